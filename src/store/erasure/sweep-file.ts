// Takes what an erasure matches out of one file: a text, a JSON document, or JSON lines.
import { basename } from 'node:path';
import { DAY } from '../../lib/units.ts';
import { isRecord, parseJson } from '../../lib/validate.ts';
import {
  documentShapeOf,
  type LogFile,
  type MailboxFile,
  type StateFile,
} from '../declarations.ts';
import { REMOVED, type Redaction, redactText, redactValue } from './redact.ts';
import type { Matcher } from './types.ts';

export interface SweptFile {
  name: string;
  declared: readonly StateFile[];
  matcher: Matcher;
  /** Gets each passage that is taken out. */
  onPassage(passage: string): void;
}

const MARK = '[…]';
/** A heading that is only a date or a time holds the diary together. */
const DATE_HEADING = /^(#+ [\d:-]+\r?\n)/m;
/** The copy of a damaged file has a time after its name. */
const EXTENSION = /\.(jsonl?)(?:\.\d+)?$/;

const isSource = ({ declared }: SweptFile) => declared[0]?.erasure === 'source';
const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** For words that were written at that time, or at an unknown one. */
function redactionOf(file: SweptFile, time = Number.NaN, mark = MARK): Redaction {
  const { matcher, onPassage } = file;
  const repeats = time < matcher.since ? matcher.hasAddress : matcher.isEcho;

  return {
    matches: (text) => matcher.isNamed(text) || (!isSource(file) && repeats(text)),
    matchesExactly: (text) =>
      matcher.isNamed(text) || (!isSource(file) && matcher.hasAddress(text)),
    isErasedId: (id) => matcher.ids.has(id),
    onPassage,
    mark,
  };
}

/** A file that is named after a day may also have the night after it. */
function lastWrittenAt({ name }: SweptFile): number {
  const [day = ''] = /^\d{4}-\d\d-\d\d/.exec(basename(name)) ?? [];
  return Date.parse(day) + 2 * DAY;
}

function sweepText(file: SweptFile, text: string): string {
  const redaction = redactionOf(file, lastWrittenAt(file));
  const parts = text.split(DATE_HEADING);
  return parts.map((part, index) => (index % 2 ? part : redactText(part, redaction))).join('');
}

function sweepDocument(file: SweptFile, text: string): string {
  const value = parseJson(text);
  if (value === undefined) return sweepText(file, text);

  const shapes = file.declared.flatMap((one) =>
    one.kind === 'document' ? documentShapeOf(one) : [],
  );
  const shape = shapes.length > 0 ? Object.assign({}, ...shapes) : undefined;
  const redacted = redactValue(value, shape, redactionOf(file));

  return isSame(redacted, value) ? text : `${JSON.stringify(redacted, null, 1)}\n`;
}

/** Returns the new line, or undefined if it must go. */
function sweepLine(
  file: SweptFile,
  line: string,
  { shape = {}, isLandmark }: LogFile | MailboxFile,
) {
  const record = parseJson(line);
  if (!isRecord(record)) return redactionOf(file).matches(line) ? undefined : line;

  const time = Date.parse(`${record.at}`);
  const text = typeof record.text === 'string' ? record.text : undefined;
  const mayGo = !isLandmark?.(record);
  if (text && mayGo && !isSource(file) && file.matcher.isCopy(text, time)) return undefined;

  const redacted = redactValue(record, shape, redactionOf(file, time));
  if (!isRecord(redacted)) return undefined;

  const isEmptied = redacted.text !== text && !/[\p{L}\p{N}]/u.test(`${redacted.text}`);
  if (mayGo && isEmptied) return undefined;

  return isSame(redacted, record) ? line : JSON.stringify(redacted);
}

/** A plugin may keep byte offsets into its own file, so each line keeps its place and its length. */
function sweepUndeclaredLine(file: SweptFile, line: string): string {
  const padded = (text: string) =>
    text + ' '.repeat(Math.max(0, Buffer.byteLength(line) - Buffer.byteLength(text)));

  const record = parseJson(line);
  const redaction = redactionOf(file, Number.NaN, '');
  if (record === undefined) return redaction.matches(line) ? padded('') : line;

  const redacted = redactValue(record, undefined, redaction, true);
  if (redacted === REMOVED) return padded('');

  return isSame(redacted, record) ? line : padded(JSON.stringify(redacted));
}

function sweepLines(file: SweptFile, text: string): string {
  const [first] = file.declared;
  const sweepOne = (line: string) =>
    first?.kind === 'log' || first?.kind === 'mailbox'
      ? sweepLine(file, line, first)
      : sweepUndeclaredLine(file, line);

  return text
    .split('\n')
    .flatMap((line) => (line && sweepOne(line)) ?? [])
    .join('\n');
}

function hasMatchingName(file: SweptFile): boolean {
  const [first] = file.declared;
  if (first?.kind !== 'folder' || !first.hasWordsInNames) return false;

  const words = basename(file.name).replace(/^[\d-]+|\.\w+$/g, '');
  return redactionOf(file, lastWrittenAt(file)).matches(words);
}

/** Returns the new text, or undefined if the file must go. */
export function sweepFile(file: SweptFile, text: string): string | undefined {
  if (hasMatchingName(file)) {
    file.onPassage(basename(file.name));
    return undefined;
  }

  const [, extension] = EXTENSION.exec(file.name) ?? [];
  if (extension === 'json') return sweepDocument(file, text);
  if (extension === 'jsonl') return sweepLines(file, text);

  const isBinary = text.includes('\0');
  return isBinary ? text : sweepText(file, text);
}
