// Validates a value against a schema, fills in defaults, and describes each error.

import { hintFor, type UnknownKey } from './key-hints.ts';
import type { Schema } from './schema.ts';
import { cut } from './text.ts';
import { t } from './translate.ts';

export interface Checked<T> {
  /** Valid only if there are no errors. Unknown keys are removed. */
  value: T;
  errors: string[];
  /** One for each unknown key. They are built on demand, because suggesting a key is slow. */
  warnings(): string[];
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** As `typeof`, but with JSON's own names for null and for a list. */
export function jsonTypeOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

/** The nested property at `path` in a value of unknown type, or undefined. */
export function valueAt(value: unknown, ...path: (string | number)[]): unknown {
  return path.reduce((inner, key) => (inner as Record<string, unknown> | null)?.[key], value);
}

export const asText = (value: unknown) => (typeof value === 'string' ? value : '');
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const asNonNegative = (value: unknown) =>
  typeof value === 'number' && Number.isFinite(value) && value >= 0 ? value : undefined;

/** The parsed value, or undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function inRange(size: number, low = -Infinity, high = Infinity) {
  return size >= low && size <= high;
}

/** Whether the value matches the schema, without checking its properties or items. */
function matchesShallowly(schema: Schema, value: unknown): boolean {
  if (schema.anyOf) return schema.anyOf.some((one) => validate(one, value).errors.length === 0);
  if (schema.enum) return schema.enum.includes(value);

  switch (schema.type) {
    case 'object':
      return isRecord(value);
    case 'array':
      return Array.isArray(value) && inRange(value.length, schema.minItems, schema.maxItems);
    case 'boolean':
      return typeof value === 'boolean';
    case 'number':
      return Number.isFinite(value) && inRange(value as number, schema.minimum, schema.maximum);
    case 'integer':
      return Number.isInteger(value) && inRange(value as number, schema.minimum, schema.maximum);
    case 'string':
      return (
        typeof value === 'string' &&
        inRange(value.trim().length, schema.minLength, schema.maxLength) &&
        (!schema.pattern || new RegExp(schema.pattern).test(value))
      );
    default:
      return true;
  }
}

/** Describes what a schema requires, to complete "must be …". */
export function describeSchema(schema: Schema): string {
  if (schema.enum) {
    return t`one of ${schema.enum.map((option) => JSON.stringify(option)).join(', ')}`;
  }
  if (schema.type === 'number' || schema.type === 'integer') {
    const { minimum, maximum } = schema;
    const kind = schema.type === 'integer' ? t`a whole number` : t`a number`;
    if (minimum === undefined) return kind;
    return maximum === undefined
      ? t`${kind}, ${minimum} or more`
      : t`${kind} from ${minimum} to ${maximum}`;
  }
  if (schema.description) return schema.description;

  const kinds = {
    object: t`an object in { }`,
    array: t`a list in [ ]`,
    string: t`text in quotes`,
    boolean: t`true or false`,
  };
  return schema.type ? kinds[schema.type] : t`a value`;
}

export function validate<T>(schema: Schema<T>, input: unknown, rootPath = ''): Checked<T> {
  const errors: string[] = [];
  const unknownKeys: UnknownKey[] = [];

  function visitObject(subschema: Schema, value: Record<string, unknown>, path: string) {
    const { properties = {}, required = [], additionalProperties } = subschema;
    const pathOf = (key: string) => (path ? `${path}.${key}` : key);
    const known: Record<string, unknown> = {};
    const additional: [string, unknown][] = [];

    for (const key of Object.keys(properties)) {
      const property = properties[key] as Schema;
      const given = value[key] === undefined ? property.default : value[key];
      if (given !== undefined) known[key] = visit(property, given, pathOf(key));
      else if (required.includes(key)) {
        errors.push(t`"${pathOf(key)}" is missing; it must be ${describeSchema(property)}`);
      }
    }

    for (const key of Object.keys(value).filter((key) => !Object.hasOwn(properties, key))) {
      if (additionalProperties || !subschema.properties) {
        additional.push([key, visit(additionalProperties || {}, value[key], pathOf(key))]);
      } else {
        unknownKeys.push({ key, parent: path, siblings: Object.keys(properties) });
      }
    }
    // An input key may be "__proto__", so these keys are copied without assignment.
    return additional.length > 0 ? { ...known, ...Object.fromEntries(additional) } : known;
  }

  function visit(subschema: Schema, value: unknown, path: string): unknown {
    if (!matchesShallowly(subschema, value)) {
      const found = cut(
        typeof value === 'number' ? `${value}` : (JSON.stringify(value) ?? 'nothing'),
        40,
      );
      errors.push(
        t`${path ? `"${path}"` : t`it`} must be ${describeSchema(subschema)}, not ${found}`,
      );
      return value;
    }
    if (subschema.type === 'object' && isRecord(value)) return visitObject(subschema, value, path);
    if (subschema.type === 'array' && Array.isArray(value)) {
      return value.map((item, index) => visit(subschema.items ?? {}, item, `${path}[${index}]`));
    }
    return value;
  }

  const warnings = () =>
    unknownKeys.map((unknown) => {
      const path = unknown.parent ? `${unknown.parent}.${unknown.key}` : unknown.key;
      return t`"${path}" is not a known key.${hintFor(unknown, schema, rootPath)}`;
    });

  return { value: visit(schema, input, rootPath) as T, errors, warnings };
}

/** The schema without its descriptions, at any depth. */
export function withoutDescriptions({
  description: _,
  properties,
  items,
  ...rest
}: Schema): Schema {
  const bare = ([key, property]: [string, Schema]) => [key, withoutDescriptions(property)];

  return {
    ...rest,
    ...(properties && { properties: Object.fromEntries(Object.entries(properties).map(bare)) }),
    ...(items && { items: withoutDescriptions(items) }),
  };
}

const LIMIT_KEYWORDS = ['minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems'];

/** The schema without its limits on numbers, lengths and counts, at any depth. */
export function withoutLimits(schema: Schema): Schema {
  // A property may have the name of a keyword, but its value is then a schema and not a number.
  const dropLimit = (key: string, value: unknown) =>
    LIMIT_KEYWORDS.includes(key) && typeof value === 'number' ? undefined : value;
  return JSON.parse(JSON.stringify(schema, dropLimit));
}
