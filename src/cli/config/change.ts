// Plans the new text of config.json for `hh config set` and `unset`, and refuses a wrong change.

import { withoutCredentials } from '../../lib/credentials.ts';
import { Fault } from '../../lib/fault.ts';
import { withoutKey, withValue } from '../../lib/json-edit.ts';
import { t } from '../../lib/translate.ts';
import { isRecord, valueAt } from '../../lib/validate.ts';
import type { Paths } from '../../runtime/paths.ts';
import { refuseCredential } from './credentials.ts';
import { valuesIn } from './file.ts';
import { inspect, loadPlugins, type Plugins } from './inspect.ts';
import { pathInFile, resolveKey, valueFrom } from './keys.ts';

export interface Change {
  path: string[];
  text: string;
  plugins: Plugins;
}

const isAbout = (line: string, key: string) =>
  ['"', '.', '['].some((next) => line.startsWith(`"${key}${next}`));

/** How to get past a key that cannot be set or removed alone. */
function hintFor(errors: string[], text: string, isSet: boolean): string[] {
  const paths = errors.map((line) => /^"([\w.-]+)"/.exec(line)?.[1]?.split('.') ?? []);
  const missing = paths.find((path) => valueAt(valuesIn(text), ...path) === undefined);
  const section = missing?.slice(0, -1).join('.');
  if (!section) return [];

  return isSet
    ? [t`Set that first, or set them together: hh config set ${section} '{"KEY": VALUE, …}'`]
    : [t`To remove the whole section: hh config unset ${section}`];
}

/** What was already wrong in another key does not count, so that a broken file can be repaired in steps. */
async function check(paths: Paths, before: string, change: Change, isSet: boolean) {
  const objectionsTo = (text: string, plugins: Plugins) => {
    const { errors, unknown } = inspect(paths, text, plugins);
    return isSet ? [...errors, ...unknown] : errors;
  };

  const all = objectionsTo(change.text, change.plugins);
  if (all.length === 0) return;

  const isOwn = (line: string) => isAbout(line, change.path.join('.'));
  const earlier = objectionsTo(before, await loadPlugins(paths, before));
  const { lateError } = inspect(paths, change.text, change.plugins);
  const isOld = (line: string) => earlier.includes(line) || line === lateError;

  const added = all.filter((line) => (isSet && isOwn(line)) || !isOld(line));
  if (added.length === 0) return;

  const lines = [...added, ...hintFor(added, change.text, isSet), t`Nothing was saved.`];
  throw new Fault('usage', withoutCredentials(lines.join('\n')));
}

function checkSections(values: unknown, path: string[]) {
  for (let length = 1; length < path.length; length++) {
    const section = valueAt(values, ...path.slice(0, length));
    if (section === undefined || isRecord(section)) continue;

    const key = path.slice(0, length).join('.');
    throw new Fault('usage', t`"${key}" is not an object. Remove it first: hh config unset ${key}`);
  }
}

export async function planSet(paths: Paths, before: string, key: string, words: string[]) {
  const values = valuesIn(before);
  refuseCredential(key, words, values);

  function edit(optionSchemas: Plugins['optionSchemas']) {
    const { path, schema } = resolveKey(key, optionSchemas);
    checkSections(values, path);
    return { path, text: withValue(before, path, valueFrom(words, schema)) };
  }

  // A plugin declares its options when it loads, and the change may be what loads it.
  const guess = edit(new Map());
  const loaded = await loadPlugins(paths, guess.text);
  const { path, text } = edit(loaded.optionSchemas);
  const plugins = text === guess.text ? loaded : await loadPlugins(paths, text);

  if (plugins.error && path[0] === 'plugins') {
    const message = t`The plugins cannot be loaded to check their options. ${plugins.error}`;
    throw new Fault('setup', t`${message}\nNothing was saved.`);
  }
  await check(paths, before, { path, text, plugins }, true);
  return { path, text, plugins };
}

/** It also removes a key that is not known. Resolves to undefined if a known key is not in the file. */
export async function planUnset(paths: Paths, before: string, key: string) {
  const path = pathInFile(valuesIn(before), key);
  const text = path ? withoutKey(before, path) : before;
  const plugins = await loadPlugins(paths, text);

  if (!path) {
    // This throws if the key is not known either.
    resolveKey(key, plugins.optionSchemas);
    return undefined;
  }

  await check(paths, before, { path, text, plugins }, false);
  return { path, text, plugins };
}
