// Extracts the JSON answer from a model's reply and validates it against the schema. A string with
// a `maxLength` is treated as prose that a person may read, so it must not leak the model's
// internals (see lib/leaks.ts).
import { leakIn, meansSilence } from '../lib/leaks.ts';
import type { Schema } from '../lib/schema.ts';
import { simplestValue } from '../lib/simplest-value.ts';
import { cut, plain, wellFormed } from '../lib/text.ts';
import { type Checked, isRecord, parseJson, validate } from '../lib/validate.ts';
import type { BackendReply, Prompt } from './types.ts';

type Expected<T> = Pick<Prompt<T>, 'schema' | 'uncut' | 'mayOmit' | 'maySayNothing'>;

/** Removes a leading <think> block. Its opening tag or its closing tag may be missing. */
export function withoutReasoning(text: string): string {
  return text.replace(/^\s*<think>.*?(?:<\/think>|$)|^[^{]*?<\/think>/s, '');
}

/** Cuts text that reached its length limit back to the last complete sentence. */
function shorten(text: string, limit = Infinity): string {
  // A server that enforces the limit stops mid-sentence. The -1 allows for a trimmed space.
  if (text.length < limit - 1) return text;

  const truncated = cut(text, limit - 1);
  return /^.*(?:[.!?](?=\s)|[。！？])/s.exec(truncated)?.[0] ?? truncated;
}

/** Whether a field is missing, or is none of the values that it may have. */
function isOmitted({ enum: options }: Schema, value: unknown): boolean {
  return value === undefined || value === null || options?.includes(value) === false;
}

const neutralValue = (schema: Schema) =>
  schema.type === 'string' && !schema.enum ? '' : simplestValue(schema);

/**
 * Trims strings, cuts overlong strings and arrays, and fills in omitted fields, which is cheaper than
 * a second model call. It changes the value in place, and lists each leak.
 */
function normalise(expected: Expected<unknown>, answer: unknown) {
  const { schema, uncut = [], mayOmit = [], maySayNothing } = expected;
  const leaks: string[] = [];

  function visitText(field: Schema, text: string, key: string): string {
    const isUncut = uncut.includes(key);
    if (!isUncut && field.maxLength === undefined) return field.enum ? text.trim() : text;
    if (isUncut && maySayNothing && meansSilence(text)) return '';

    const leak = leakIn(text);
    if (leak) leaks.push(`"${key}" must be plain words, with no ${leak.replace(/^a /, '')} in it`);
    return shorten(plain(text).trim(), field.maxLength);
  }

  function visit(field: Schema, value: unknown, key: string): unknown {
    if (typeof value === 'string') return visitText(field, wellFormed(value), key);
    if (Array.isArray(value)) {
      return value.slice(0, field.maxItems).map((item) => visit(field.items ?? {}, item, key));
    }
    if (!isRecord(value)) return value;

    for (const [name, property] of Object.entries(field.properties ?? {})) {
      const given = visit(property, value[name], name);
      const isFilledIn = mayOmit.includes(name) && isOmitted(property, given);
      value[name] = isFilledIn ? neutralValue(property) : given;
    }
    return value;
  }

  return { value: visit(schema, answer, ''), leaks };
}

export function parseAnswer<T>(
  expected: Expected<T>,
  reply: BackendReply,
): Pick<Checked<T>, 'value' | 'errors'> & { hasLeaked?: boolean } {
  // A code fence or a preamble may surround the object.
  const text = withoutReasoning(reply.text);
  const parsed = parseJson(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));

  if (parsed === undefined) {
    const error = reply.truncated ? 'it was too long and was cut off' : 'it was not a JSON object';
    return { value: undefined as T, errors: [error] };
  }

  const { value: normalised, leaks } = normalise(expected, parsed);
  const { value, errors } = validate(expected.schema, normalised);
  return { value, errors: [...leaks, ...errors], hasLeaked: leaks.length > 0 };
}
