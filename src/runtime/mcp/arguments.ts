// Checks a call's arguments against the tool's JSON Schema. A server wrote that schema, so it may be
// malformed, refer to itself, or have a pattern that never ends.

import { isDeepStrictEqual } from 'node:util';
import { runInNewContext } from 'node:vm';
import { cut } from '../../lib/text.ts';
import { asList, isRecord, jsonTypeOf, valueAt } from '../../lib/validate.ts';

type Keywords = Record<string, unknown>;

const MAX_BYTES = 8000;
const TIMEOUT_MS = 500;

function hasType(value: unknown, type: unknown): boolean {
  if (type === 'integer') return Number.isInteger(value);
  if (type === 'number') return Number.isFinite(value);
  return type === jsonTypeOf(value);
}

function matches(pattern: string, text: string): boolean {
  try {
    return new RegExp(pattern, 'u').test(text);
  } catch {
    return new RegExp(pattern).test(text);
  }
}

/** The first of the keywords on the value itself that it breaks. */
function brokenKeyword(schema: Keywords, value: unknown): string | undefined {
  const number = typeof value === 'number' ? value : Number.NaN;
  const length = typeof value === 'string' ? [...value].length : Number.NaN;
  const count = Array.isArray(value) ? value.length : Number.NaN;
  const limit = (keyword: string) =>
    typeof schema[keyword] === 'number' ? schema[keyword] : Number.NaN;

  const isBroken: Record<string, () => boolean> = {
    type: () => ![schema.type].flat().some((type) => hasType(value, type)),
    enum: () => !asList(schema.enum).some((option) => isDeepStrictEqual(option, value)),
    const: () => !isDeepStrictEqual(schema.const, value),
    minimum: () => number < limit('minimum'),
    maximum: () => number > limit('maximum'),
    exclusiveMinimum: () => number <= limit('exclusiveMinimum'),
    exclusiveMaximum: () => number >= limit('exclusiveMaximum'),
    minLength: () => length < limit('minLength'),
    maxLength: () => length > limit('maxLength'),
    minItems: () => count < limit('minItems'),
    maxItems: () => count > limit('maxItems'),
    pattern: () => typeof value === 'string' && !matches(`${schema.pattern}`, value),
  };
  return Object.keys(isBroken).find((keyword) => keyword in schema && isBroken[keyword]?.());
}

function errorsIn(root: unknown, schema: unknown, value: unknown, path: string): string[] {
  if (schema === false) return [`${path} is not allowed`];
  if (!isRecord(schema)) return [];

  const broken = brokenKeyword(schema, value);
  if (broken) return [`${path} must fit ${cut(JSON.stringify({ [broken]: schema[broken] }), 200)}`];

  const against = (other: unknown) => errorsIn(root, other, value, path);
  const errors = asList(schema.allOf).flatMap(against);

  if (typeof schema.$ref === 'string') {
    const [origin, ...keys] = schema.$ref.split('/');
    errors.push(...against((origin === '#' && valueAt(root, ...keys)) ?? false));
  }
  for (const forms of [schema.anyOf, schema.oneOf].filter(Array.isArray)) {
    if (forms.every((form) => against(form).length > 0))
      errors.push(`${path} fits no allowed form`);
  }

  if (Array.isArray(value)) {
    const check = (item: unknown, at: number) =>
      errorsIn(root, schema.items, item, `${path}[${at}]`);
    return [...errors, ...value.flatMap(check)];
  }
  return isRecord(value) ? [...errors, ...errorsInObject(root, schema, value, path)] : errors;
}

function errorsInObject(root: unknown, schema: Keywords, value: Keywords, path: string): string[] {
  const properties = isRecord(schema.properties) ? schema.properties : {};
  const missing = asList(schema.required).filter((key) => !Object.hasOwn(value, `${key}`));

  return [
    ...missing.map((key) => `${path}.${key} is missing`),
    ...Object.entries(value).flatMap(([key, inner]) => {
      const own = Object.hasOwn(properties, key) ? properties[key] : schema.additionalProperties;
      return errorsIn(root, own, inner, `${path}.${key}`);
    }),
  ];
}

/** What is wrong with the arguments, as a sentence, or undefined if they fit. */
export function checkArguments(schema: unknown, args: unknown): string | undefined {
  if (!isRecord(args)) return 'The arguments must be a JSON object.';

  try {
    if (Buffer.byteLength(JSON.stringify(args)) > MAX_BYTES) {
      return `The arguments are over the limit of ${MAX_BYTES} bytes.`;
    }

    const check = () => errorsIn(schema, schema, args, 'arguments')[0];
    const error: string | undefined = runInNewContext(
      'check()',
      { check },
      { timeout: TIMEOUT_MS },
    );
    return error && `${cut(error, 300)}.`;
  } catch {
    return "The tool's schema cannot be checked.";
  }
}
