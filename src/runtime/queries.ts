// Lists the settings, each with its value and its meaning, for `hh config` and the panel.
import { isDeepStrictEqual } from 'node:util';
import { withoutSecrets } from '../lib/config-secrets.ts';
import { secretsIn, withoutCredentials } from '../lib/credentials.ts';
import type { Schema } from '../lib/schema.ts';
import { describeSchema, isRecord, parseJson, valueAt } from '../lib/validate.ts';
import type { Meanings } from '../locales/meanings.ts';
import type { Config } from './config.ts';
import { isLive, leavesOf } from './config-changes.ts';
import { SETTINGS } from './config-schema.ts';
import { readUserJson } from './user-files.ts';

export interface Setting {
  key: string;
  /** Null if it is not set and has no default. A credential in it is hidden. */
  value: unknown;
  default: unknown;
  isDefault: boolean;
  /** Empty if none is written. */
  meaning: string;
  /** Its possible values, if they are few. */
  choices?: readonly unknown[];
  /** Whether a running life takes up a change only at its next start. */
  needsRestart: boolean;
}

/** Stands in the place of a credential. */
export const HIDDEN = '[secret]';

/** The value as it may be shown. */
export function withSecretsHidden(key: string, value: unknown, secrets = secretsIn()): unknown {
  const name = key.slice(key.lastIndexOf('.') + 1);
  const { text } = withoutSecrets(JSON.stringify({ [name]: value ?? null }), HIDDEN);
  const hidden = parseJson(withoutCredentials(text, secrets));
  return isRecord(hidden) ? Object.values(hidden)[0] : HIDDEN;
}

/** The options that each plugin declares, and those that the file gives it. */
function optionsOf(given: unknown, schemas: ReadonlyMap<string, Schema>): [string[], Schema][] {
  const saved = isRecord(given) ? given : {};
  const names = [...new Set([...Object.keys(saved), ...schemas.keys()])].sort();

  return names.flatMap((name) => {
    const options = saved[name];
    const keys = isRecord(options) ? Object.keys(options) : [];
    const properties =
      schemas.get(name)?.properties ?? Object.fromEntries(keys.map((key) => [key, {}]));

    const leaves = leavesOf({ properties }, ['plugins', name]);
    return leaves.length > 0 || options === undefined ? leaves : [[['plugins', name], {}]];
  });
}

export function meaningOf(path: string[], { settings, options }: Meanings): string | undefined {
  const textAt = (table: Record<string, string>, key: string) =>
    Object.hasOwn(table, key) ? table[key] : undefined;

  if (path[0] !== 'plugins' || path.length === 1) return textAt(settings, path.join('.'));
  return textAt(options, path.slice(1).join('.')) ?? textAt(options, path.slice(2).join('.'));
}

/** `values` is a config, or the content of config.json, which may be wrong. */
export function listSettings(
  values: unknown,
  meanings: Meanings,
  optionSchemas: ReadonlyMap<string, Schema> = new Map(),
): Setting[] {
  const options = optionsOf(valueAt(values, 'plugins'), optionSchemas);
  const secrets = secretsIn();

  return leavesOf(SETTINGS)
    .flatMap((leaf) => (leaf[0][0] === 'plugins' && options.length > 0 ? options : [leaf]))
    .map(([path, schema]) => {
      const key = path.join('.');
      const usual = schema.default ?? null;
      const value = valueAt(values, ...path) ?? usual;
      const expected = schema.type || schema.description ? describeSchema(schema) : '';

      return {
        key,
        value: withSecretsHidden(key, value, secrets),
        default: usual,
        isDefault: isDeepStrictEqual(value, usual),
        meaning: meaningOf(path, meanings) ?? (path[0] === 'plugins' ? expected : ''),
        choices: schema.type === 'boolean' ? [true, false] : schema.enum,
        needsRestart: !isLive(key),
      };
    });
}

/** The settings of a booted life: as they hold, or as they are saved if a change needs a restart. */
export function currentSettings(config: Config, meanings: Meanings): Setting[] {
  const listOf = (values: unknown) => listSettings(values, meanings, config.optionSchemas);
  const holding = listOf(config);

  return listOf(readUserJson(config.paths.config)).map(
    (saved) => holding.find(({ key }) => key === saved.key && isLive(key)) ?? saved,
  );
}
