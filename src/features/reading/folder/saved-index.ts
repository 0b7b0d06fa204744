// The index of the followed folders, as one file of the cache: its length of JSON, a row of JSON for
// each note, and then all their keywords.
import { isRecord, parseJson } from '../../../lib/validate.ts';
import type { Store } from '../../../store/types.ts';
import type { Keywords } from './keywords.ts';
import { FOLDER_INDEX, type SkipCause } from './state.ts';

export interface Indexed extends Keywords {
  path: string;
  /** Its size and times. While they stay the same, the file is not opened again. */
  stamp: string;
  /** Hashes of its path and of its content. The second is empty if there is nothing to read. */
  id: string;
  mark: string;
  skipped: SkipCause | '';
}

type Row = [string, string, string, string, Indexed['skipped'], number, number, number];

const FILE = 'notes.bin';
const VERSION = 1;
const ROW_TYPES = ['string', 'string', 'string', 'string', 'string', 'number', 'number', 'number'];
const WORD = Uint32Array.BYTES_PER_ELEMENT;

const isRow = (row: unknown): row is Row =>
  Array.isArray(row) && ROW_TYPES.every((type, at) => typeof row[at] === type);

/** By path. It is empty if the file is missing or damaged. */
export function loadIndex(store: Store): Map<string, Indexed> {
  const index = new Map<string, Indexed>();
  const bytes = store.cache(FOLDER_INDEX).read(FILE);
  if (!bytes || bytes.length < WORD) return index;

  const end = WORD + bytes.readUInt32LE(0);
  const head = parseJson(bytes.toString('utf8', WORD, end));
  const rows = isRecord(head) && head.version === VERSION ? head.rows : undefined;
  if (!Array.isArray(rows) || !rows.every(isRow) || (bytes.length - end) % WORD) return index;

  const all = new Uint32Array(new Uint8Array(bytes.subarray(end)).buffer);
  let offset = 0;

  for (const [path, stamp, id, mark, skipped, titleCount, nameCount, count] of rows) {
    const terms = all.subarray(offset, offset + count);
    index.set(path, { path, stamp, id, mark, skipped, titleCount, nameCount, terms });
    offset += count;
  }
  return offset === all.length ? index : new Map();
}

export function saveIndex(store: Store, notes: readonly Indexed[]) {
  const rows = notes.map(
    ({ path, stamp, id, mark, skipped, titleCount, nameCount, terms }): Row => [
      path,
      stamp,
      id,
      mark,
      skipped,
      titleCount,
      nameCount,
      terms.length,
    ],
  );
  const head = Buffer.from(JSON.stringify({ version: VERSION, rows }));
  const length = Buffer.alloc(WORD);
  length.writeUInt32LE(head.length);

  const terms = notes.map(
    ({ terms }) => new Uint8Array(terms.buffer, terms.byteOffset, terms.byteLength),
  );
  store.cache(FOLDER_INDEX).write(FILE, Buffer.concat([length, head, ...terms]));
}
