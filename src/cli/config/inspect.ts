// Finds all that a start would object to in a text of config.json. A start stops at the first wrong
// section, so the plugins are loaded, read-only, with those parts of the text that are right.

import { messageOf } from '../../lib/fault.ts';
import type { Schema } from '../../lib/schema.ts';
import { didYouMean } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';
import { isRecord, validate, valueAt } from '../../lib/validate.ts';
import { type Config, loadConfig, type PluginFacts, settingsFrom } from '../../runtime/config.ts';
import { SETTINGS } from '../../runtime/config-schema.ts';
import type { Paths } from '../../runtime/paths.ts';
import { bootLife } from '../open.ts';
import { jsonIn, valuesIn } from './file.ts';

export interface Plugins extends PluginFacts {
  /** A sentence for each name that nothing defines: a plugin, a backend, a channel, or an entry of `disable`. */
  unmatched: string[];
  /** Why each plugin failed, by its name. */
  failures: Map<string, string>;
  /** Why no plugin could be loaded. */
  error?: string;
}

const NAMING_KEYS = {
  'engine.backend': 'backend',
  'engine.fallback.backend': 'backend',
  'outbound.toOwner.channel': 'channel',
  'outbound.toWorld.channel': 'channel',
};

export const noPlugins = (): Plugins => ({
  optionSchemas: new Map(),
  outside: [],
  unmatched: [],
  failures: new Map(),
});

const withoutFile = (paths: Paths, line: string) => line.replace(`${paths.config}: `, '');

/** The value without its wrong and unknown keys, or undefined if that is still wrong. */
function rightPartOf(schema: Schema, value: unknown): unknown {
  const parts = (isRecord(value) ? Object.entries(schema.properties ?? {}) : []).map(
    ([key, property]) => [key, rightPartOf(property, valueAt(value, key))],
  );
  const part = parts.length > 0 ? Object.fromEntries(parts) : value;
  return validate(schema, part).errors.length === 0 ? part : undefined;
}

/** A plugin that lacks its token defines nothing, so a plugin's own name counts as known. */
function undefinedNames(config: Config, plugins: string[], examples: string[]): string[] {
  return Object.entries(NAMING_KEYS).flatMap(([key, kind]) => {
    const name = valueAt(config, ...key.split('.'));
    const known = [...config.defined.keys(), 'channel:cli']
      .filter((id) => id.startsWith(`${kind}:`))
      .map((id) => id.slice(kind.length + 1));

    if (typeof name !== 'string' || [...known, ...plugins].includes(name)) return [];
    if (config.disables(kind, name)) return [];
    return t`"${key}" is "${name}", which no plugin defines.${didYouMean(name, [...known, ...examples])}`;
  });
}

export async function loadPlugins(paths: Paths, text: string): Promise<Plugins> {
  const found = noPlugins();
  const usable = JSON.stringify(rightPartOf(SETTINGS, valuesIn(text)));
  const addUnmatched = (line: string) => found.unmatched.push(withoutFile(paths, line));

  try {
    const { ctx, plugins } = await bootLife({
      home: paths.home,
      readOnly: true,
      isLenient: true,
      warn: () => {},
      loadConfig(real, warn, expand) {
        const config = loadConfig(real, warn, expand, usable);
        found.optionSchemas = config.optionSchemas;
        const warnOfUnmatched = (names: string[]) => config.warnOfUnmatched(names, addUnmatched);
        return { ...config, warnOfUnmatched, holdCeilingsInOptions() {} };
      },
    });

    const { examplePlugins } = await import('../../plugin-loader/files.ts');
    const { configKeyOf } = await import('../../plugin-loader/loader.ts');
    const outside = plugins.filter(({ file }) => file);
    const outsideNames = outside.map(({ name }) => name);

    found.outside = outside.map(configKeyOf);
    found.unmatched.push(...undefinedNames(ctx.config, outsideNames, examplePlugins()));
    for (const { name, status, reason = '' } of plugins) {
      if (status === 'failed') found.failures.set(name, reason);
    }
    await ctx.dispose();
  } catch (error) {
    found.error = messageOf(error);
  }
  return found;
}

/**
 * `errors` would stop a start. `config` is what a start would take, if there are none. `lateError` is
 * one that is found only once the rest is right, such as a ceiling that is not a number.
 */
export function inspect(paths: Paths, text: string, plugins: Plugins) {
  const values = valuesIn(text);
  const checks = [validate<unknown>(SETTINGS, values)];
  for (const [name, schema] of plugins.optionSchemas) {
    checks.push(validate(schema, valueAt(values, 'plugins', name) ?? {}, `plugins.${name}`));
  }

  const errors = checks.flatMap((check) => check.errors).map((error) => `${error}.`);
  const unknown = [...checks.flatMap((check) => check.warnings()), ...plugins.unmatched];
  const warnings: string[] = [];
  if (errors.length > 0) return { errors, unknown, warnings: unknown };

  try {
    const warn = (line: string) => warnings.push(withoutFile(paths, line));
    const config = settingsFrom(paths, jsonIn(text), plugins, warn);
    return { errors, unknown, warnings: [...warnings, ...plugins.unmatched], config };
  } catch (error) {
    const lateError = withoutFile(paths, messageOf(error));
    return { errors: [lateError], lateError, unknown, warnings: unknown };
  }
}
