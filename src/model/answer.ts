// Extracts the JSON answer from a model's reply and validates it against the schema. A string with
// a `maxLength` is treated as prose that a person may read, so it must not leak the model's
// internals (see lib/leaks.ts).
import { leakIn } from '../lib/leaks.ts';
import type { Schema } from '../lib/schema.ts';
import { cut, plain } from '../lib/text.ts';
import { type Checked, isRecord, parseJson, validate } from '../lib/validate.ts';
import type { BackendReply } from './types.ts';

/** Removes a leading <think> block. Its opening tag or its closing tag may be missing. */
export function withoutReasoning(text: string): string {
  return text.replace(/^\s*<think>.*?(?:<\/think>|$)|^[^{]*?<\/think>/s, '');
}

/** Cuts text that reached its length limit back to the last complete sentence. */
function shorten(text: string, limit: number): string {
  // A server that enforces the limit stops mid-sentence. The -1 allows for a trimmed space.
  if (text.length < limit - 1) return text;

  const truncated = cut(text, limit - 1);
  return /^.*(?:[.!?](?=\s)|[。！？])/s.exec(truncated)?.[0] ?? truncated;
}

/**
 * Trims strings and cuts overlong strings and arrays, in place, which is cheaper than a second
 * model call. Adds an entry to `errors` for each leak.
 */
function normalise(schema: Schema, value: unknown, key: string, errors: string[]): unknown {
  if (typeof value === 'string') {
    if (schema.maxLength === undefined) return schema.enum ? value.trim() : value;

    const leak = leakIn(value);
    if (leak) errors.push(`"${key}" must be plain words, with no ${leak.replace(/^a /, '')} in it`);
    return shorten(plain(value).trim(), schema.maxLength);
  }
  if (Array.isArray(value)) {
    return value
      .slice(0, schema.maxItems)
      .map((item) => normalise(schema.items ?? {}, item, key, errors));
  }
  if (!isRecord(value)) return value;

  for (const [property, propertySchema] of Object.entries(schema.properties ?? {})) {
    value[property] = normalise(propertySchema, value[property], property, errors);
  }
  return value;
}

export function parseAnswer<T>(
  schema: Schema<T>,
  reply: BackendReply,
): Pick<Checked<T>, 'value' | 'errors'> & { hasLeaked?: boolean } {
  // A code fence or a preamble may surround the object.
  const text = withoutReasoning(reply.text);
  const parsed = parseJson(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));

  if (parsed === undefined) {
    const error = reply.truncated ? 'it was too long and was cut off' : 'it was not a JSON object';
    return { value: undefined as T, errors: [error] };
  }

  const leaks: string[] = [];
  const { value, errors } = validate(schema, normalise(schema, parsed, '', leaks));
  return { value, errors: [...leaks, ...errors], hasLeaked: leaks.length > 0 };
}
