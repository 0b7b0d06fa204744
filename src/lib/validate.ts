// Checks a value against a schema, fills in defaults, and says in words what is wrong.
import type { Schema } from './schema.ts';
import { cut, didYouMean } from './text.ts';

export interface Checked<T> {
  /** Only to be trusted when there are no errors. Unknown keys are left out. */
  value: T;
  errors: string[];
  /** Worded only when asked for, as finding the nearest key is slow. */
  warnings(): string[];
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A property deep inside a value of unknown shape, or undefined. */
export function valueAt(value: unknown, ...path: (string | number)[]): unknown {
  return path.reduce((inner, key) => (inner as Record<string, unknown> | null)?.[key], value);
}

export const asText = (value: unknown) => (typeof value === 'string' ? value : '');
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const asAmount = (value: unknown) =>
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

/** Whether the value itself fits, leaving aside what is inside it. */
function fits(schema: Schema, value: unknown): boolean {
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

/** What a schema asks for, as in "must be …". */
export function expectation(schema: Schema): string {
  if (schema.enum) {
    return `one of ${schema.enum.map((option) => JSON.stringify(option)).join(', ')}`;
  }
  if (schema.type === 'number' || schema.type === 'integer') {
    const { minimum, maximum } = schema;
    const kind = schema.type === 'integer' ? 'a whole number' : 'a number';
    if (minimum === undefined) return kind;
    return maximum === undefined
      ? `${kind}, ${minimum} or more`
      : `${kind} from ${minimum} to ${maximum}`;
  }
  if (schema.description) return schema.description;

  const kinds = {
    object: 'an object in { }',
    array: 'a list in [ ]',
    string: 'text in quotes',
    boolean: 'true or false',
  };
  return schema.type ? kinds[schema.type] : 'a value';
}

export function validate<T>(schema: Schema<T>, input: unknown, rootPath = ''): Checked<T> {
  const errors: string[] = [];
  const unknown: { key: string; known(): string[] }[] = [];

  function visitObject(shape: Schema, value: Record<string, unknown>, path: string) {
    const { properties = {}, required = [], additionalProperties } = shape;
    const inside = (key: string) => (path ? `${path}.${key}` : key);
    const known: Record<string, unknown> = {};
    const others: [string, unknown][] = [];

    for (const key of Object.keys(properties)) {
      const property = properties[key] as Schema;
      const given = value[key] === undefined ? property.default : value[key];
      if (given !== undefined) known[key] = visit(property, given, inside(key));
      else if (required.includes(key)) {
        errors.push(`"${inside(key)}" is missing; it must be ${expectation(property)}`);
      }
    }

    for (const key of Object.keys(value).filter((key) => !Object.hasOwn(properties, key))) {
      if (additionalProperties || !shape.properties) {
        others.push([key, visit(additionalProperties || {}, value[key], inside(key))]);
      } else {
        unknown.push({ key: inside(key), known: () => Object.keys(properties).map(inside) });
      }
    }
    // Another's key may be "__proto__", which must not be assigned.
    return others.length > 0 ? { ...known, ...Object.fromEntries(others) } : known;
  }

  function visit(shape: Schema, value: unknown, path: string): unknown {
    if (!fits(shape, value)) {
      const found = cut(
        typeof value === 'number' ? `${value}` : (JSON.stringify(value) ?? 'nothing'),
        40,
      );
      errors.push(`${path ? `"${path}"` : 'it'} must be ${expectation(shape)}, not ${found}`);
      return value;
    }
    if (shape.type === 'object' && isRecord(value)) return visitObject(shape, value, path);
    if (shape.type === 'array' && Array.isArray(value)) {
      return value.map((item, index) => visit(shape.items ?? {}, item, `${path}[${index}]`));
    }
    return value;
  }

  const warnings = () =>
    unknown.map(({ key, known }) => `"${key}" is not a known key.${didYouMean(key, known())}`);

  return { value: visit(schema, input, rootPath) as T, errors, warnings };
}
