// Turns the dotted key and the words on a command line into a path and a value.

import { Fault } from '../../lib/fault.ts';
import { bareKey } from '../../lib/key-hints.ts';
import type { Schema } from '../../lib/schema.ts';
import { cut, editDistance } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';
import { isRecord, parseJson, validate } from '../../lib/validate.ts';
import { leavesOf } from '../../runtime/config-changes.ts';
import { SETTINGS } from '../../runtime/config-schema.ts';

type OptionSchemas = ReadonlyMap<string, Schema>;

const MAX_KEY_CHARS = 200;
const NUMBER = /^-?(?:\d+\.?\d*|\.\d+)$/;

/** The schema of the whole file, with the options that plugins have declared. */
function schemaWith(options: OptionSchemas): Schema {
  const plugins: Schema = {
    type: 'object',
    properties: Object.fromEntries(options),
    additionalProperties: {},
  };
  return { ...SETTINGS, properties: { ...SETTINGS.properties, plugins } };
}

function follow(schema: Schema, parts: string[]): { path: string[]; schema: Schema } | undefined {
  const [first, ...rest] = parts;
  if (first === undefined) return { path: [], schema };

  const { properties, additionalProperties: others, type = 'object' } = schema;
  if (type !== 'object' || schema.anyOf || !first) return undefined;

  // The name of an entry, such as a model's, may have dots. It ends before a key of the entry.
  const fields = !properties && others ? others.properties : undefined;
  if (fields && rest[0] !== undefined && !Object.hasOwn(fields, rest[0])) {
    return follow(schema, [`${first}.${rest[0]}`, ...rest.slice(1)]);
  }

  const declared = properties && Object.hasOwn(properties, first) ? properties[first] : undefined;
  const inner = declared ?? (others || (properties ? undefined : {}));
  const found = inner && follow(inner, rest);
  return found && { path: [first, ...found.path], schema: found.schema };
}

/** The key may lack its section, or be in the wrong one. */
function unknownKey(key: string, schema: Schema): Fault {
  const [whole, last] = [bareKey(key), bareKey(key.slice(key.lastIndexOf('.') + 1))];

  const [nearest] = leavesOf(schema)
    .flatMap(([path]) => path.map((_, end) => path.slice(0, end + 1)))
    .map((path) => ({
      key: path.join('.'),
      distance: Math.min(
        editDistance(whole, bareKey(path.join(''))),
        2 * editDistance(last, bareKey(path.at(-1) ?? '')) + 2,
      ),
    }))
    .sort((a, b) => a.distance - b.distance);

  const message = t`"${cut(key, 80)}" is not a known key. Did you mean "${nearest?.key}"?`;
  return new Fault('usage', message);
}

export function resolveKey(key: string, options: OptionSchemas) {
  const schema = schemaWith(options);
  const found = key.length <= MAX_KEY_CHARS && follow(schema, key.split('.'));
  if (!found) throw unknownKey(key, schema);
  return found;
}

/** The path of a key that the file has, known or not. A key in the file may itself have dots. */
export function pathInFile(values: unknown, key: string): string[] | undefined {
  if (!isRecord(values)) return undefined;

  for (const name of Object.keys(values).filter((name) => key.startsWith(`${name}.`))) {
    const rest = pathInFile(values[name], key.slice(name.length + 1));
    if (rest) return [name, ...rest];
  }
  return Object.hasOwn(values, key) ? [key] : undefined;
}

/** A long number, such as an account's id, would lose digits, so it stays text. */
function literalOf(word: string): unknown {
  const value = NUMBER.test(word) ? Number(word) : parseJson(word);
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) return word;
  if (value !== undefined) return value;
  if (!/^\s*[[{]\s*(?:"|[^\d:\s])/.test(word)) return word;

  throw new Fault(
    'usage',
    t`The value is not valid JSON. Put it in single quotes, as in '["a", "b"]'.`,
  );
}

/** The reading of the words that the schema accepts: JSON, plain text, or the items of a list. */
export function valueFrom(words: string[], schema: Schema): unknown {
  const [word = ''] = words;
  const list = [schema, ...(schema.anyOf ?? [])].find(({ type }) => type === 'array');
  const asList = (items: string[]) => items.map((item) => valueFrom([item], list?.items ?? {}));
  if (words.length > 1) return asList(words);

  const literal = literalOf(word);
  const readings = [literal];
  const isPlain = typeof literal !== 'object';
  if (isPlain) readings.push(word);

  if (isPlain && list) {
    const items = word.includes('://') ? [word] : word.split(',').map((item) => item.trim());
    readings.push(asList(items.filter(Boolean)));
  }
  return readings.find((one) => validate(schema, one).errors.length === 0) ?? literal;
}
