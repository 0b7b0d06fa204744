// Finds the answer in what a model wrote, and holds it to its schema.
import type { Schema } from '../lib/schema.ts';
import { cut } from '../lib/text.ts';
import { type Checked, isRecord, parseJson, validate } from '../lib/validate.ts';
import type { BackendReply } from './types.ts';

/** Text that reached its limit is taken back to its last whole sentence. */
function shorten(text: string, limit: number): string {
  // A server that enforces the limit stops in mid-sentence, and trimming may take off a space.
  if (text.length < limit - 1) return text;

  const kept = cut(text, limit - 1);
  return /^.*(?:[.!?](?=\s)|[。！？])/s.exec(kept)?.[0] ?? kept;
}

/** Saying too much is not worth a second call: the excess is dropped. */
function trim(schema: Schema, value: unknown): unknown {
  if (typeof value === 'string') return shorten(value.trim(), schema.maxLength ?? Infinity);
  if (Array.isArray(value)) {
    return value.slice(0, schema.maxItems).map((item) => trim(schema.items ?? {}, item));
  }
  if (!isRecord(value)) return value;

  const entries = Object.entries(schema.properties ?? {}).map(([key, inner]) => [
    key,
    trim(inner, value[key]),
  ]);
  return { ...value, ...Object.fromEntries(entries) };
}

export function readAnswer<T>(
  schema: Schema<T>,
  reply: BackendReply,
): Pick<Checked<T>, 'value' | 'errors'> {
  // Reasoning, a code fence or a preamble may surround the object.
  const text = reply.text.replace(/^\s*<think>.*?(?:<\/think>|$)/s, '');
  const found = parseJson(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  if (found !== undefined) return validate(schema, trim(schema, found));

  const error = reply.truncated ? 'it was too long and was cut off' : 'it was not a JSON object';
  return { value: undefined as T, errors: [error] };
}
