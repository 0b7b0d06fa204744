// Goes through every file of the state, declared or not, and takes out what an erasure matches. So a
// new file, or a plugin's, is covered without a line of code.
import { basename } from 'node:path';
import { DAY } from '../../lib/units.ts';
import { isRecord, parseJson } from '../../lib/validate.ts';
import {
  documentShapeOf,
  type LogFile,
  type MailboxFile,
  type StateFile,
} from '../declarations.ts';
import { isLitter } from '../format.ts';
import { SPARES } from '../state.ts';
import type { Store } from '../types.ts';
import { REMOVED, type Redaction, redactText, redactValue } from './redact.ts';

export interface Matcher {
  ids: ReadonlySet<string>;
  /** Whether a text has the very words that were asked for. */
  isNamed(text: string): boolean;
  /** Whether a text repeats something erased. Nothing written before `since` does. */
  isEcho(text: string): boolean;
  since: number;
  /** Whether a line was written together with an erased record, and quotes it. */
  isCopy(text: string, time: number): boolean;
}

const MARK = '[…]';
/** A heading that is only a date or a time holds the diary together. */
const DATE_HEADING = /^(#+ [\d:-]+\r?\n)/m;

/** The declarations of a file. A rotated half has its log's, and a file in a folder has the folder's. */
function declarationsOf(files: readonly StateFile[], name: string): StateFile[] {
  const own = files.filter(({ file }) => file === name.replace(/\.1\.jsonl$/, '.jsonl'));
  return own.length > 0 ? own : files.filter(({ file }) => name.startsWith(`${file}/`));
}

function sweepFile(name: string, declared: StateFile[], matcher: Matcher, passages: string[]) {
  const [first] = declared;

  function redactionAt(time: number, mark = MARK): Redaction {
    const hasEchoes = first?.erasure !== 'source' && !(time < matcher.since);
    return {
      matches: (text) => matcher.isNamed(text) || (hasEchoes && matcher.isEcho(text)),
      isErasedId: (id) => matcher.ids.has(id),
      onPassage: (passage) => void passages.push(passage),
      mark,
    };
  }

  const anyTime = redactionAt(Infinity);

  /** A file that is named after a day may also have the night after it. */
  const byFileName = redactionAt(
    Date.parse(basename(name).slice(0, 10).replace(/^\D.*/, '')) + 2 * DAY,
  );

  function sweepText(text: string): string {
    const parts = text.split(DATE_HEADING);
    return parts.map((part, index) => (index % 2 ? part : redactText(part, byFileName))).join('');
  }

  function sweepDocument(text: string): string {
    const value = parseJson(text);
    if (value === undefined) return sweepText(text);

    const shapes = declared.flatMap((one) => (one.kind === 'document' ? documentShapeOf(one) : []));
    const shape = shapes.length > 0 ? Object.assign({}, ...shapes) : undefined;
    const redacted = redactValue(value, shape, anyTime);

    const isSame = JSON.stringify(redacted) === JSON.stringify(value);
    return isSame ? text : `${JSON.stringify(redacted, null, 1)}\n`;
  }

  function sweepLine(
    line: string,
    { shape = {}, isLandmark }: LogFile | MailboxFile,
  ): string | undefined {
    const record = parseJson(line);
    if (!isRecord(record)) return anyTime.matches(line) ? undefined : line;

    const time = Date.parse(`${record.at}`);
    const text = typeof record.text === 'string' ? record.text : undefined;
    const mayGo = !isLandmark?.(record);
    if (text && mayGo && first?.erasure !== 'source' && matcher.isCopy(text, time))
      return undefined;

    const redacted = redactValue(record, shape, redactionAt(time));
    if (!isRecord(redacted)) return undefined;
    if (mayGo && redacted.text !== text && !/[\p{L}\p{N}]/u.test(`${redacted.text}`))
      return undefined;

    const json = JSON.stringify(redacted);
    return json === JSON.stringify(record) ? line : json;
  }

  /** A plugin may keep byte offsets into its own file, so each line keeps its place and its length. */
  function sweepUndeclaredLine(line: string): string {
    const record = parseJson(line);
    const redaction = redactionAt(Infinity, '');
    const redacted =
      record === undefined ? REMOVED : redactValue(record, undefined, redaction, true);

    const isSame =
      redacted === REMOVED
        ? !redaction.matches(line)
        : JSON.stringify(redacted) === JSON.stringify(record);
    if (isSame) return line;

    const json = redacted === REMOVED ? '' : JSON.stringify(redacted);
    return json + ' '.repeat(Math.max(0, Buffer.byteLength(line) - Buffer.byteLength(json)));
  }

  /** Returns the new text, or undefined if the file must go. */
  return function sweep(text: string): string | undefined {
    if (first?.kind === 'folder' && first.hasWordsInNames) {
      const words = basename(name).replace(/^[\d-]+|\.\w+$/g, '');
      if (byFileName.matches(words)) return void passages.push(basename(name));
    }

    if (name.endsWith('.json')) return sweepDocument(text);
    if (!name.endsWith('.jsonl')) return text.includes('\0') ? text : sweepText(text);

    const isDeclared = first?.kind === 'log' || first?.kind === 'mailbox';
    const sweepOne = (line: string) =>
      isDeclared ? sweepLine(line, first) : sweepUndeclaredLine(line);
    return text
      .split('\n')
      .flatMap((line) => (line && sweepOne(line)) ?? [])
      .join('\n');
  };
}

/** Returns the passages that match, by file. With `isWriting` it also takes them out, uncommitted. */
export function sweep(store: Store, matcher: Matcher, isWriting: boolean): Map<string, string[]> {
  const found = new Map<string, string[]>();
  const sparePrefix = `${SPARES.file}/`;
  const isSpare = (name: string) => name.startsWith(sparePrefix);

  function visit(name: string) {
    const original = isSpare(name) ? name.slice(sparePrefix.length) : name;
    const declared = declarationsOf(store.files, original);
    const { kind, erasure } = declared[0] ?? {};

    if (isLitter(name) || erasure === 'remove') return isWriting && store.write(name, undefined);
    if (kind === 'lock' || erasure === 'skip' || name.endsWith('.lock')) return;

    const { text, save } = store.edit(name);
    const passages: string[] = [];

    // A spare follows its document, unless that is damaged.
    const current = isSpare(name) ? store.read(original) : undefined;
    const isCopied = isRecord(parseJson(current ?? ''));
    const swept = isCopied ? current : sweepFile(name, declared, matcher, passages)(text);

    if (passages.length > 0) found.set(name, passages);
    if (!isWriting || swept === text) return;

    if (swept === undefined) store.write(name, undefined);
    else save(swept);
  }

  const names = store.walk();
  for (const name of [...names.filter((one) => !isSpare(one)), ...names.filter(isSpare)])
    visit(name);
  return found;
}
