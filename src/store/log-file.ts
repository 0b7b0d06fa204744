// Reads and appends to a JSON Lines file. Reads go one block at a time, from the end or from an
// offset, so they do not slow down as the file grows. A line that does not parse is skipped.

import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { readIfExists, writeText } from '../lib/files.ts';
import { type Fields, flawIn, time as timeShape } from '../lib/shape.ts';
import { t } from '../lib/translate.ts';
import { isRecord, parseJson } from '../lib/validate.ts';

const BLOCK_BYTES = 32 * 1024;
/** Most lines are shorter than this. */
const LINE_BYTES = 1024;
const NEWLINE = 0x0a;

export interface Dated {
  at: string;
}

export interface Reading {
  /** A line that does not fit it is skipped. */
  shape?: Fields;
  /** Gets the flaw of each line that is skipped, with the offset of that line. */
  onFlaw?(flaw: string, offset: number): void;
  /** No process is writing to the file. */
  isSettled?: boolean;
}

export function sizeOf(path: string): number {
  return readIfExists(path, () => statSync(path, { throwIfNoEntry: false })?.size) ?? 0;
}

export function readBytes(path: string, start: number, end: number): Buffer {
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

export function flawInLine(record: unknown, shape: Fields | undefined): string | undefined {
  if (!isRecord(record)) return t`it is not a JSON object`;
  if (typeof record.at !== 'string') return t`"at" is missing`;
  return shape && flawIn(shape, record)?.slice(1);
}

function parseLine<T>(line: Buffer, start: number, { shape, onFlaw }: Reading): T | undefined {
  const text = line.toString().trim();
  if (!text) return undefined;

  const record = parseJson(text);
  const flaw = flawInLine(record, shape);
  if (!flaw) return record as T;

  onFlaw?.(flaw, start);
}

/** A last line without its newline may still be being written, and is then no damage. */
const unfinished = (reading: Reading): Reading =>
  reading.isSettled ? reading : { shape: reading.shape };

/** Yields the records from a byte offset onward, each with the offset of the next line. */
export function* forwards<T extends Dated>(
  path: string,
  offset = 0,
  reading: Reading = {},
): Generator<[T, number]> {
  const size = sizeOf(path);
  let rest: Buffer = Buffer.alloc(0);

  for (let start = offset; start < size; start += BLOCK_BYTES) {
    const end = Math.min(size, start + BLOCK_BYTES);
    rest = Buffer.concat([rest, readBytes(path, start, end)]);

    for (let newline = rest.indexOf(NEWLINE); newline >= 0; newline = rest.indexOf(NEWLINE)) {
      const record = parseLine<T>(rest.subarray(0, newline), end - rest.length, reading);
      rest = rest.subarray(newline + 1);
      if (record) yield [record, end - rest.length];
    }
  }

  const last = parseLine<T>(rest, size - rest.length, unfinished(reading));
  if (last) yield [last, size];
}

/** The first record at or after each offset. */
export function recordsAt<T extends Dated>(
  path: string,
  offsets: readonly number[],
  reading: Reading,
) {
  const size = sizeOf(path);

  return offsets.map((offset): T | undefined => {
    if (offset >= size) return undefined;

    const bytes = readBytes(path, offset, offset + LINE_BYTES);
    const line = bytes.subarray(0, bytes.indexOf(NEWLINE) + 1);
    return (
      parseLine<T>(line, offset, reading) ?? forwards<T>(path, offset, reading).next().value?.[0]
    );
  });
}

/** The start of the line that an offset is in. */
export function lineStartBefore(path: string, offset: number): number {
  for (let end = offset; end > 0; end -= BLOCK_BYTES) {
    const start = Math.max(0, end - BLOCK_BYTES);
    const newline = readBytes(path, start, end).lastIndexOf(NEWLINE);
    if (newline >= 0) return start + newline + 1;
  }
  return 0;
}

/** The number of the line that starts at each offset, from 1. The offsets must ascend. */
export function lineNumbersAt(path: string, offsets: readonly number[]): number[] {
  let line = 1;
  let start = 0;

  return offsets.map((offset) => {
    for (; start < offset; start = Math.min(offset, start + BLOCK_BYTES)) {
      const block = readBytes(path, start, Math.min(offset, start + BLOCK_BYTES));
      line += block.filter((byte) => byte === NEWLINE).length;
    }
    return line;
  });
}

/** Tests the JSON text of one line, or of many at once. It must pass many if it would pass one of them. */
export type LineFilter = (text: string) => boolean;

/** Yields the records before `end`, newest first. A block of lines that fails the filter is skipped unparsed. */
export function* backwards<T extends Dated>(
  path: string,
  {
    filter,
    end: last = Infinity,
    maxBytes = Infinity,
    ...reading
  }: Reading & { filter?: LineFilter; end?: number; maxBytes?: number } = {},
): Generator<T> {
  const size = Math.min(last, sizeOf(path));
  let rest: Buffer = Buffer.alloc(0);

  function parse(line: Buffer, start: number) {
    if (filter && !filter(line.toString())) return undefined;
    return parseLine<T>(line, start, start + line.length === size ? unfinished(reading) : reading);
  }

  for (let end = size; end > 0; end -= BLOCK_BYTES) {
    if (size - end >= maxBytes) return;

    const start = Math.max(0, end - BLOCK_BYTES);
    rest = Buffer.concat([readBytes(path, start, end), rest]);

    const firstNewline = rest.indexOf(NEWLINE);
    if (filter && firstNewline >= 0 && !filter(rest.toString())) {
      rest = rest.subarray(0, firstNewline);
    }

    for (
      let newline = rest.lastIndexOf(NEWLINE);
      newline >= 0;
      newline = rest.lastIndexOf(NEWLINE)
    ) {
      const record = parse(rest.subarray(newline + 1), start + newline + 1);
      rest = rest.subarray(0, newline);
      if (record) yield record;
    }
  }

  const first = parse(rest, 0);
  if (first) yield first;
}

/** Returns the start of a line about one block at most before the first record dated `time` or later. */
export function seek(path: string, time: number): number {
  let low = 0;
  let high = sizeOf(path);

  while (high - low > BLOCK_BYTES) {
    const middle = Math.floor((low + high) / 2);
    const [first] = forwards(path, middle, { shape: { at: timeShape } });
    if (first && Date.parse(first[0].at) < time) low = middle;
    else high = middle;
  }
  return lineStartBefore(path, low);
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
