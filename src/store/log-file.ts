// A file with a JSON record on each line. It is read from the end or by seeking, a block at a
// time, so its age costs nothing. A line that does not parse costs only that line.
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { ifPresent, writeText } from '../lib/files.ts';
import { isRecord, parseJson } from '../lib/validate.ts';

const BLOCK_BYTES = 32 * 1024;
const NEWLINE = 0x0a;

export interface Dated {
  at: string;
}

export function sizeOf(path: string): number {
  return ifPresent(path, () => statSync(path, { throwIfNoEntry: false })?.size) ?? 0;
}

function readBytes(path: string, start: number, end: number): Buffer {
  const bytes = Buffer.allocUnsafe(end - start);
  const length = ifPresent(path, () => {
    const file = openSync(path, 'r');
    try {
      return readSync(file, bytes, 0, bytes.length, start);
    } finally {
      closeSync(file);
    }
  });
  return bytes.subarray(0, length ?? 0);
}

function parse<T>(line: Buffer): T | undefined {
  if (line.length === 0) return undefined;

  const record = parseJson(line.toString().trim());
  return isRecord(record) && typeof record.at === 'string' ? (record as T) : undefined;
}

/** The records from a byte offset on, each with the offset just past it. */
export function* forwards<T extends Dated>(path: string, offset = 0): Generator<[T, number]> {
  const size = sizeOf(path);
  let rest: Buffer = Buffer.alloc(0);

  for (let start = offset; start < size; start += BLOCK_BYTES) {
    const end = Math.min(size, start + BLOCK_BYTES);
    rest = Buffer.concat([rest, readBytes(path, start, end)]);

    for (let stop = rest.indexOf(NEWLINE); stop >= 0; stop = rest.indexOf(NEWLINE)) {
      const record = parse<T>(rest.subarray(0, stop));
      rest = rest.subarray(stop + 1);
      if (record) yield [record, end - rest.length];
    }
  }

  const unended = parse<T>(rest);
  if (unended) yield [unended, size];
}

/** The records, newest first. */
export function* backwards<T extends Dated>(path: string): Generator<T> {
  let rest: Buffer = Buffer.alloc(0);

  for (let end = sizeOf(path); end > 0; end -= BLOCK_BYTES) {
    rest = Buffer.concat([readBytes(path, Math.max(0, end - BLOCK_BYTES), end), rest]);

    for (let stop = rest.lastIndexOf(NEWLINE); stop >= 0; stop = rest.lastIndexOf(NEWLINE)) {
      const record = parse<T>(rest.subarray(stop + 1));
      rest = rest.subarray(0, stop);
      if (record) yield record;
    }
  }

  const first = parse<T>(rest);
  if (first) yield first;
}

/** An offset at most a block before the first record dated `time` or later. */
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

/** Appends whole lines. After a torn last line they start on a fresh one. */
export function appendLines(path: string, lines: string, durable: boolean): void {
  const size = sizeOf(path);
  const torn = size > 0 && readBytes(path, size - 1, size)[0] !== NEWLINE;
  writeText(path, torn ? `\n${lines}` : lines, 'a', durable);
}

export function toLine(record: Dated): string {
  return `${JSON.stringify(record)}\n`;
}
