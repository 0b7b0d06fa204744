// Reads and validates the files that users edit. Each error says what to fix.

import { readFileSync, statSync } from 'node:fs';
import { faultFrom, messageOf } from '../lib/fault.ts';
import { readIfExists } from '../lib/files.ts';
import type { Schema } from '../lib/schema.ts';
import { oneLine } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import { validate } from '../lib/validate.ts';

export const MAX_BYTES = 1_000_000;

export type Warn = (message: string) => void;

export function readUserFile(path: string): string | undefined {
  const size = readIfExists(path, () => statSync(path).size);
  if (size === undefined) return undefined;
  if (size > MAX_BYTES) {
    throw faultFrom('setup', {
      message: t`${path} is over the limit of 1 MB.`,
      fix: t`Shorten it.`,
    });
  }

  const bytes = readIfExists(path, () => readFileSync(path));
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    const fix = t`Save it again with the encoding UTF-8.`;
    throw faultFrom('setup', { message: t`${path} is not UTF-8 text.`, fix });
  }
}

export function readUserJson(path: string): unknown {
  return parseUserJson(path, readUserFile(path));
}

export function parseUserJson(path: string, text: string | undefined): unknown {
  if (text === undefined) return undefined;

  try {
    return JSON.parse(text);
  } catch (error) {
    const [, cause = messageOf(error), position] =
      /^(.*) (?:in|after) JSON at position (\d+)/.exec(messageOf(error)) ?? [];
    const line = position ? t`, line ${text.slice(0, Number(position)).split('\n').length}` : '';
    const fix = t`JSON takes straight double quotes, no comments, and no comma before } or ].`;
    const message = t`${path}${line} is not valid JSON: ${oneLine(cause)}.`;
    throw faultFrom('setup', { message, fix });
  }
}

/** Returns the value with defaults, or throws a Fault naming the file, each wrong key and its fix. */
export function validateUserFile<T>(
  path: string,
  schema: Schema<T>,
  input: unknown,
  warn: Warn,
  key?: string,
): T {
  const { value, errors, warnings } = validate(schema, input, key);
  for (const warning of warnings()) warn(`${path}: ${warning}`);
  if (errors.length > 0) {
    throw faultFrom('setup', ...errors.map((error) => ({ message: `${path}: ${error}.` })));
  }
  return value;
}
