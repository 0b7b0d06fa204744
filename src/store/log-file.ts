// Reads and appends to a JSON Lines file. Reads go one block at a time, from the end or from an
// offset, so they do not slow down as the file grows. A line that does not parse is skipped.
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { readIfExists, writeText } from '../lib/files.ts';
import { isRecord, parseJson } from '../lib/validate.ts';

const BLOCK_BYTES = 32 * 1024;
const NEWLINE = 0x0a;

export interface Dated {
  at: string;
}

export function sizeOf(path: string): number {
  return readIfExists(path, () => statSync(path, { throwIfNoEntry: false })?.size) ?? 0;
}

function readBytes(path: string, start: number, end: number): Buffer {
  const bytes = Buffer.allocUnsafe(end - start);
  const length = readIfExists(path, () => {
    const file = openSync(path, 'r');
    try {
      return readSync(file, bytes, 0, bytes.length, start);
    } finally {
      closeSync(file);
    }
  });
  return bytes.subarray(0, length ?? 0);
}

function parseLine<T>(line: Buffer): T | undefined {
  if (line.length === 0) return undefined;

  const record = parseJson(line.toString().trim());
  return isRecord(record) && typeof record.at === 'string' ? (record as T) : undefined;
}

/** Yields the records from a byte offset onward, each with the offset of the next line. */
export function* forwards<T extends Dated>(path: string, offset = 0): Generator<[T, number]> {
  const size = sizeOf(path);
  let rest: Buffer = Buffer.alloc(0);

  for (let start = offset; start < size; start += BLOCK_BYTES) {
    const end = Math.min(size, start + BLOCK_BYTES);
    rest = Buffer.concat([rest, readBytes(path, start, end)]);

    for (let newline = rest.indexOf(NEWLINE); newline >= 0; newline = rest.indexOf(NEWLINE)) {
      const record = parseLine<T>(rest.subarray(0, newline));
      rest = rest.subarray(newline + 1);
      if (record) yield [record, end - rest.length];
    }
  }

  const last = parseLine<T>(rest);
  if (last) yield [last, size];
}

/** Tests the JSON text of one line, or of many at once. It must pass many if it would pass one of them. */
export type LineFilter = (text: string) => boolean;

/** Yields the records, newest first. A block of lines that fails the filter is skipped unparsed. */
export function* backwards<T extends Dated>(path: string, filter?: LineFilter): Generator<T> {
  const parse = (line: Buffer) =>
    !filter || filter(line.toString()) ? parseLine<T>(line) : undefined;
  let rest: Buffer = Buffer.alloc(0);

  for (let end = sizeOf(path); end > 0; end -= BLOCK_BYTES) {
    rest = Buffer.concat([readBytes(path, Math.max(0, end - BLOCK_BYTES), end), rest]);

    const firstNewline = rest.indexOf(NEWLINE);
    if (filter && firstNewline >= 0 && !filter(rest.toString())) {
      rest = rest.subarray(0, firstNewline);
    }

    for (
      let newline = rest.lastIndexOf(NEWLINE);
      newline >= 0;
      newline = rest.lastIndexOf(NEWLINE)
    ) {
      const record = parse(rest.subarray(newline + 1));
      rest = rest.subarray(0, newline);
      if (record) yield record;
    }
  }

  const first = parse(rest);
  if (first) yield first;
}

/** Returns an offset at most one block before the first record dated `time` or later. */
export function seek(path: string, time: number): number {
  let low = 0;
  let high = sizeOf(path);

  while (high - low > BLOCK_BYTES) {
    const middle = Math.floor((low + high) / 2);
    const [first] = forwards(path, middle);
    if (first && Date.parse(first[0].at) < time) low = middle;
    else high = middle;
  }
  return low;
}

/** Appends complete lines. If the file's last line is incomplete, adds a newline first. */
export function appendLines(path: string, lines: string, durable: boolean): void {
  const size = sizeOf(path);
  const isLastLineIncomplete = size > 0 && readBytes(path, size - 1, size)[0] !== NEWLINE;
  writeText(path, isLastLineIncomplete ? `\n${lines}` : lines, 'a', durable);
}

export function toLine(record: Dated): string {
  return `${JSON.stringify(record)}\n`;
}
