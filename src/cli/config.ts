// `hh config`: lists the settings, and reads or changes one. It works on a config that has wrong values.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { withoutCredentials } from '../lib/credentials.ts';
import { Fault } from '../lib/fault.ts';
import { PACKAGE_ROOT } from '../lib/package.ts';
import { didYouMean } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import { validate, valueAt } from '../lib/validate.ts';
import { loadMeanings } from '../locales/meanings.ts';
import { locateExisting, type Paths } from '../runtime/paths.ts';
import { listSettings, type Setting, withSecretsHidden } from '../runtime/queries.ts';
import type { Input } from './commands.ts';
import { planSet, planUnset } from './config/change.ts';
import { describeEffect } from './config/effect.ts';
import { readConfigText, saveConfigText, valuesIn } from './config/file.ts';
import { inspect, loadPlugins, noPlugins, type Plugins } from './config/inspect.ts';
import { resolveKey } from './config/keys.ts';
import { languageIn } from './language.ts';
import { hanging, print, printJson, show, warn } from './print.ts';

const USAGE = { list: '', get: ' KEY', set: ' KEY VALUE', unset: ' KEY' };
/** Another program may save the file while a change is checked. The change is then planned again. */
const MAX_TRIES = 5;

/** Prints what is wrong with the text. `values` has the ceilings that hold, if it would start. */
function review(paths: Paths, text: string, plugins: Plugins) {
  const { errors, warnings, config } = inspect(paths, text, plugins);
  for (const line of [...errors, ...warnings]) warn(withoutCredentials(`${paths.config}: ${line}`));
  return { isBroken: errors.length > 0, values: config ?? valuesIn(text) };
}

function render({ key, value, default: usual, isDefault, meaning }: Setting): string {
  const shown = value === null ? '' : ` = ${JSON.stringify(value)}`;
  const was = isDefault || usual === null ? '' : `  (${JSON.stringify(usual)})`;
  const line = `${isDefault ? ' ' : '*'} ${key}${shown}${was}`;
  return meaning ? `${line}\n${hanging('      ', meaning)}` : line;
}

async function list(paths: Paths, json: unknown) {
  const text = readConfigText(paths.config);
  const plugins = await loadPlugins(paths, text);
  const meanings = await loadMeanings(languageIn(paths.home));
  const settings = listSettings(
    review(paths, text, plugins).values,
    meanings,
    plugins.optionSchemas,
  );

  show(
    json,
    settings,
    () => `${settings.map(render).join('\n')}\n\n${meanings.legend(paths.config)}`,
  );
}

async function get(paths: Paths, key: string, json: unknown) {
  const text = readConfigText(paths.config);
  // Only an option, or a ceiling that may be misplaced among the options, needs the plugins.
  const needsPlugins = /^plugins|^engine$|^growth$|PerDay$/.test(key);
  const plugins = needsPlugins ? await loadPlugins(paths, text) : noPlugins();
  const { path, schema } = resolveKey(key, plugins.optionSchemas);

  const { config, errors, warnings } = inspect(paths, text, plugins);
  const isRelevant = (line: string) => line.includes(`"${key}`);
  for (const line of [...errors, ...warnings].filter(isRelevant)) warn(withoutCredentials(line));

  const given = valueAt(config ?? valuesIn(text), ...path) ?? schema.default;
  const value = withSecretsHidden(key, given && (validate(schema, given).value ?? given));
  if (json) return printJson(value);
  if (value !== null) print(typeof value === 'string' ? value : JSON.stringify(value));
}

/** With no words, it removes the key. */
async function change(paths: Paths, key: string, words: string[]) {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const before = readConfigText(paths.config);
    const isSet = words.length > 0;
    const plan = await (isSet ? planSet(paths, before, key, words) : planUnset(paths, before, key));
    if (!plan) return print(t`${key} is not set in ${paths.config}.`);
    if (!saveConfigText(paths.config, before, plan.text)) continue;

    const [was, now] = [before, plan.text].map((text) => {
      const value = valueAt(valuesIn(text), ...plan.path);
      return value === undefined ? undefined : JSON.stringify(withSecretsHidden(key, value));
    });
    const result = now ? t`is ${now}` : t`is removed`;
    const earlier = was && was !== now ? t` (it was ${was})` : '';
    print(`${key} ${result}${earlier}.`);

    const { isBroken } = review(paths, plan.text, plan.plugins);
    const [section, plugin = ''] = plan.path;
    const failure = section === 'plugins' && !isBroken && plan.plugins.failures.get(plugin);
    if (failure) warn(withoutCredentials(t`Plugin ${plugin} does not load here: ${failure}`));
    return print(await describeEffect(paths, key, isBroken));
  }
  throw new Fault('busy', t`${paths.config} keeps changing. Nothing was saved.`);
}

export async function run({ home, flags, args: [verb = 'list', key, ...words] }: Input) {
  if (flags.schema) return print(pathToFileURL(join(PACKAGE_ROOT, 'config.schema.json')).href);

  const paths = locateExisting(home);
  if (verb === 'list' && key === undefined) return list(paths, flags.json);
  if (verb === 'get' && key && words.length === 0) return get(paths, key, flags.json);
  if (verb === 'set' && key && words.length > 0) return change(paths, key, words);
  if (verb === 'unset' && key && words.length === 0) return change(paths, key, []);

  const usage = Object.entries(USAGE).find(([name]) => name === verb);
  if (usage) throw new Fault('usage', t`Usage: hh config ${usage.join('')}`);

  const hint = verb.includes('.') ? '' : didYouMean(verb, Object.keys(USAGE));
  throw new Fault('usage', t`"hh config" takes get KEY, set KEY VALUE or unset KEY.${hint}`);
}
