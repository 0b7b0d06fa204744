// Finds the answer in what a model wrote, and holds it to its schema. A string with a `maxLength`
// is taken for words that a person may read, and none of the model's workings may be in it.
import { leakIn } from '../lib/leaks.ts';
import type { Schema } from '../lib/schema.ts';
import { cut, plain } from '../lib/text.ts';
import { type Checked, isRecord, parseJson, validate } from '../lib/validate.ts';
import type { BackendReply } from './types.ts';

/** Reasoning may come first, with or without the tag that opens it, and may never end. */
export function withoutReasoning(text: string): string {
  return text.replace(/^\s*<think>.*?(?:<\/think>|$)|^[^{]*?<\/think>/s, '');
}

/** Text that reached its limit is taken back to its last whole sentence. */
function shorten(text: string, limit: number): string {
  // A server that enforces the limit stops in mid-sentence, and trimming may take off a space.
  if (text.length < limit - 1) return text;

  const kept = cut(text, limit - 1);
  return /^.*(?:[.!?](?=\s)|[。！？])/s.exec(kept)?.[0] ?? kept;
}

/** Saying too much is not worth a second call: the excess is dropped, in place. Leaks go to `errors`. */
function tidy(schema: Schema, value: unknown, key: string, errors: string[]): unknown {
  if (typeof value === 'string') {
    if (schema.maxLength === undefined) return schema.enum ? value.trim() : value;

    const leak = leakIn(value);
    if (leak) errors.push(`"${key}" must be plain words, with no ${leak.replace(/^a /, '')} in it`);
    return shorten(plain(value).trim(), schema.maxLength);
  }
  if (Array.isArray(value)) {
    return value
      .slice(0, schema.maxItems)
      .map((item) => tidy(schema.items ?? {}, item, key, errors));
  }
  if (!isRecord(value)) return value;

  for (const [inside, inner] of Object.entries(schema.properties ?? {})) {
    value[inside] = tidy(inner, value[inside], inside, errors);
  }
  return value;
}

export function readAnswer<T>(
  schema: Schema<T>,
  reply: BackendReply,
): Pick<Checked<T>, 'value' | 'errors'> & { hasLeaked?: boolean } {
  // A code fence or a preamble may surround the object.
  const text = withoutReasoning(reply.text);
  const found = parseJson(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));

  if (found === undefined) {
    const error = reply.truncated ? 'it was too long and was cut off' : 'it was not a JSON object';
    return { value: undefined as T, errors: [error] };
  }

  const leaks: string[] = [];
  const { value, errors } = validate(schema, tidy(schema, found, '', leaks));
  return { value, errors: [...leaks, ...errors], hasLeaked: leaks.length > 0 };
}
