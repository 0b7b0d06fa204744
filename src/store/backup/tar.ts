// The part of the tar format that a backup needs: plain files, with a pax header for a name that is
// long or not ASCII. Packing and unpacking both stream, so memory use does not grow with the life.

import { Fault } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';

export interface Entry {
  name: string;
  size: number;
  mode: number;
  modifiedMs: number;
  content: Iterable<Buffer> | AsyncIterable<Buffer>;
}

const BLOCK_BYTES = 512;
/** The offset and the length of each field of a header. */
const FIELDS = {
  name: [0, 100],
  mode: [100, 8],
  size: [124, 12],
  time: [136, 12],
  checksum: [148, 8],
  type: [156, 1],
  magic: [257, 8],
  prefix: [345, 155],
} as const;
const TYPES = { file: '0', folder: '5', pax: 'x' };
const MAGIC = 'ustar';
const FITS_HEADER = /^[ -~]{1,100}$/;
/** Far more than the longest path needs. */
const MAX_PAX_BYTES = 64 * 1024;

type Field = keyof typeof FIELDS;

const paddingOf = (size: number) => (BLOCK_BYTES - (size % BLOCK_BYTES)) % BLOCK_BYTES;

/** The sum of a header's bytes. The checksum field itself counts as spaces. */
function checksumOf(block: Buffer): number {
  const [start, length] = FIELDS.checksum;
  const blanked = Buffer.from(block).fill(' ', start, start + length);
  return blanked.reduce((sum, byte) => sum + byte, 0);
}

function encodeHeader({ name, size, mode, modifiedMs }: Entry, type: string): Buffer {
  const block = Buffer.alloc(BLOCK_BYTES);
  const put = (field: Field, text: string) => block.write(text, FIELDS[field][0], FIELDS[field][1]);
  const putNumber = (field: Field, value: number) =>
    put(field, value.toString(8).padStart(FIELDS[field][1] - 1, '0'));

  put('name', name);
  putNumber('mode', mode);
  putNumber('size', size);
  putNumber('time', Math.max(0, Math.floor(modifiedMs / 1000)));
  put('type', type);
  put('magic', `${MAGIC}\u000000`);
  putNumber('checksum', checksumOf(block));
  return block;
}

function decodeHeader(block: Buffer) {
  function text(field: Field) {
    const [start, length] = FIELDS[field];
    return block.toString('utf8', start, start + length).split('\0')[0] ?? '';
  }

  const number = (field: Field) => Number.parseInt(text(field), 8);
  const size = number('size');

  const isValid =
    text('magic').startsWith(MAGIC) && number('checksum') === checksumOf(block) && size >= 0;
  if (!isValid) throw new Fault('foreign', t`it is damaged, or no tar archive`);

  return {
    name: [text('prefix'), text('name')].filter(Boolean).join('/'),
    type: text('type'),
    size,
    mode: number('mode'),
    modifiedMs: number('time') * 1000,
  };
}

/** A pax record starts with its own length, which includes the digits of that length. */
function paxRecord(name: string): Buffer {
  const text = ` path=${name}\n`;
  const bytes = Buffer.byteLength(text);
  const digitsOf = (length: number) => `${length}`.length;

  // Adding the digits can make the length one digit longer.
  const length = bytes + digitsOf(bytes + digitsOf(bytes));
  return Buffer.from(`${length}${text}`);
}

export async function* pack(entries: Entry[]): AsyncGenerator<Buffer> {
  for (const entry of entries) {
    if (!FITS_HEADER.test(entry.name)) {
      const record = paxRecord(entry.name);
      const header = encodeHeader({ ...entry, name: 'PaxHeader', size: record.length }, TYPES.pax);
      yield Buffer.concat([header, record, Buffer.alloc(paddingOf(record.length))]);
    }

    yield encodeHeader(entry, TYPES.file);
    yield* entry.content;
    yield Buffer.alloc(paddingOf(entry.size));
  }

  // Two empty blocks end an archive.
  yield Buffer.alloc(2 * BLOCK_BYTES);
}

/** Reads exact numbers of bytes from a stream. */
function createReader(source: AsyncIterable<Buffer>) {
  const chunks = source[Symbol.asyncIterator]();
  let buffered: Buffer = Buffer.alloc(0);

  async function* stream(bytes: number): AsyncGenerator<Buffer> {
    for (let remaining = bytes; remaining > 0; ) {
      if (buffered.length === 0) {
        const next = await chunks.next();
        if (next.done) throw new Fault('cut-off', t`it is cut off`);
        buffered = next.value;
      }

      const chunk = buffered.subarray(0, remaining);
      buffered = buffered.subarray(chunk.length);
      remaining -= chunk.length;
      yield chunk;
    }
  }

  async function read(bytes: number): Promise<Buffer> {
    const parts: Buffer[] = [];
    for await (const chunk of stream(bytes)) parts.push(chunk);
    return Buffer.concat(parts);
  }

  async function drain() {
    while (!(await chunks.next()).done);
  }

  return { stream, read, drain };
}

/** The files of an archive. The caller must read each file's content before it asks for the next. */
export async function* unpack(source: AsyncIterable<Buffer>): AsyncGenerator<Entry> {
  const reader = createReader(source);
  let paxName: string | undefined;

  for (let block = await reader.read(BLOCK_BYTES); block.some(Boolean); ) {
    const { type, size, ...header } = decodeHeader(block);
    const name = paxName ?? header.name;
    paxName = undefined;

    if (type === TYPES.pax && size <= MAX_PAX_BYTES) {
      paxName = /^\d+ path=(.*)$/m.exec(`${await reader.read(size)}`)?.[1];
    } else if (type === TYPES.file) {
      yield { ...header, name, size, content: reader.stream(size) };
    } else if (type !== TYPES.folder) {
      throw new Fault('foreign', t`"${name}" in it is not a plain file`);
    }

    await reader.read(paddingOf(size));
    block = await reader.read(BLOCK_BYTES);
  }

  // Reads to the end, because that is where a compressed stream has its checksum.
  await reader.drain();
}
