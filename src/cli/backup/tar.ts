// As much of the tar format as a backup needs: plain files, with a pax header for any name that is
// long or not ASCII. Both ways it streams, so the size of a life costs no memory.
import { Fault } from '../../lib/fault.ts';

export interface Entry {
  name: string;
  size: number;
  mode: number;
  modifiedMs: number;
  content: Iterable<Buffer> | AsyncIterable<Buffer>;
}

const BLOCK = 512;
/** Where each field of a header starts, and its length. */
const FIELDS = {
  name: [0, 100],
  mode: [100, 8],
  size: [124, 12],
  time: [136, 12],
  sum: [148, 8],
  type: [156, 1],
  magic: [257, 8],
  prefix: [345, 155],
} as const;
const TYPES = { file: '0', folder: '5', pax: 'x' };
const MAGIC = 'ustar';
const FITS_HEADER = /^[ -~]{1,100}$/;
/** Far more than the longest path. */
const MOST_PAX_BYTES = 64 * 1024;

type Field = keyof typeof FIELDS;

const paddingOf = (size: number) => (BLOCK - (size % BLOCK)) % BLOCK;

/** The sum of a header's bytes, in which those of the sum itself count as spaces. */
function sumOf(block: Buffer): number {
  const [start, length] = FIELDS.sum;
  const blanked = Buffer.from(block).fill(' ', start, start + length);
  return blanked.reduce((sum, byte) => sum + byte, 0);
}

function header({ name, size, mode, modifiedMs }: Entry, type: string): Buffer {
  const block = Buffer.alloc(BLOCK);
  const put = (field: Field, text: string) => block.write(text, FIELDS[field][0], FIELDS[field][1]);
  const putNumber = (field: Field, value: number) =>
    put(field, value.toString(8).padStart(FIELDS[field][1] - 1, '0'));

  put('name', name);
  putNumber('mode', mode);
  putNumber('size', size);
  putNumber('time', Math.max(0, Math.floor(modifiedMs / 1000)));
  put('type', type);
  put('magic', `${MAGIC}\u000000`);
  putNumber('sum', sumOf(block));
  return block;
}

/** A pax record opens with its own length, the digits of that length included. */
function paxRecord(name: string): Buffer {
  const text = ` path=${name}\n`;
  const bytes = Buffer.byteLength(text);
  return Buffer.from(`${bytes + `${bytes + `${bytes}`.length}`.length}${text}`);
}

export async function* pack(entries: Entry[]): AsyncGenerator<Buffer> {
  for (const entry of entries) {
    if (!FITS_HEADER.test(entry.name)) {
      const record = paxRecord(entry.name);
      const pax = header({ ...entry, name: 'PaxHeader', size: record.length }, TYPES.pax);
      yield Buffer.concat([pax, record, Buffer.alloc(paddingOf(record.length))]);
    }
    yield header(entry, TYPES.file);
    yield* entry.content;
    yield Buffer.alloc(paddingOf(entry.size));
  }
  yield Buffer.alloc(2 * BLOCK);
}

/** Hands out a stream's bytes by count. */
function createReader(stream: AsyncIterable<Buffer>) {
  const chunks = stream[Symbol.asyncIterator]();
  let rest: Buffer = Buffer.alloc(0);

  async function* pieces(count: number): AsyncGenerator<Buffer> {
    for (let left = count; left > 0; ) {
      if (rest.length === 0) {
        const next = await chunks.next();
        if (next.done) throw new Fault('cut-off', 'it is cut off');
        rest = next.value;
      }
      const piece = rest.subarray(0, left);
      rest = rest.subarray(piece.length);
      left -= piece.length;
      yield piece;
    }
  }

  async function take(count: number): Promise<Buffer> {
    const taken: Buffer[] = [];
    for await (const piece of pieces(count)) taken.push(piece);
    return Buffer.concat(taken);
  }

  async function drain() {
    while (!(await chunks.next()).done);
  }

  return { pieces, take, drain };
}

/** The files of an archive. Each one's content must be read before the next is asked for. */
export async function* unpack(stream: AsyncIterable<Buffer>): AsyncGenerator<Entry> {
  const reader = createReader(stream);
  let longName: string | undefined;

  for (let block = await reader.take(BLOCK); block.some(Boolean); ) {
    const text = (field: Field) => {
      const [start, length] = FIELDS[field];
      return block.toString('utf8', start, start + length).split('\0')[0] ?? '';
    };
    const number = (field: Field) => Number.parseInt(text(field), 8);
    const [type, size] = [text('type'), number('size')];
    const name = longName ?? [text('prefix'), text('name')].filter(Boolean).join('/');

    if (!text('magic').startsWith(MAGIC) || number('sum') !== sumOf(block) || !(size >= 0)) {
      throw new Fault('foreign', 'it is damaged, or no tar archive');
    }

    longName = undefined;
    if (type === TYPES.pax && size <= MOST_PAX_BYTES) {
      longName = /^\d+ path=(.*)$/m.exec(`${await reader.take(size)}`)?.[1];
    } else if (type === TYPES.file) {
      const modifiedMs = number('time') * 1000;
      yield { name, size, mode: number('mode'), modifiedMs, content: reader.pieces(size) };
    } else if (type !== TYPES.folder) {
      throw new Fault('foreign', `"${name}" in it is not a plain file`);
    }

    await reader.take(paddingOf(size));
    block = await reader.take(BLOCK);
  }

  // The checksum of a compressed stream comes at its very end.
  await reader.drain();
}
