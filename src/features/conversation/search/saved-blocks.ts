// The blocks of the conversation's index, as files. Each has its postings in NUMBER.bin, and all else in
// NUMBER.json, which is written last.
import { parseJson } from '../../../lib/validate.ts';
import type { Cache } from '../../../store/cache.ts';
import type { Described } from '../../memory/search/index.ts';

/** How far one of the two logs has been indexed. */
export interface Progress {
  /** The offset of the next line. */
  end: number;
  /** The last line's offset and id. If that line is no longer there, the log was rewritten. */
  last?: { offset: number; id: string };
}

export interface SavedBlock {
  entries: Described[];
  /** Where each entry's line is. */
  places: number[];
  progress: Progress[];
  /** The ids of the lines that its own lines replace. */
  outdated?: string[];
}

/** Raise it when the terms of a text or the layout of a block change. */
const VERSION = 1;

/** `size` and `checksum` are those of its postings. */
type Header = SavedBlock & { version: number; size: number; checksum: number };

function checksumOf(bytes: Uint8Array): number {
  let sum = 0;
  for (let index = 0; index < bytes.length; index++)
    sum = (Math.imul(sum, 31) + (bytes[index] as number)) | 0;
  return sum;
}

export function openBlocks(cache: Cache) {
  /** By block. A search checks only this, since a checksum would take longer than the search. */
  const sizes: number[] = [];

  function save(number: number, block: SavedBlock, postings: Uint8Array) {
    const header: Header = {
      version: VERSION,
      size: postings.length,
      checksum: checksumOf(postings),
      ...block,
    };
    sizes[number] = header.size;
    cache.write(`${number}.bin`, postings);
    cache.write(`${number}.json`, JSON.stringify(header));
  }

  /** The blocks in order, up to the first that is missing, damaged or of another version. */
  function* load(): Generator<SavedBlock> {
    for (let number = 0; ; number++) {
      const header = parseJson(cache.read(`${number}.json`)?.toString() ?? '') as
        | Header
        | undefined;
      const postings = header?.version === VERSION && cache.read(`${number}.bin`);
      if (!postings || checksumOf(postings) !== header.checksum) return;

      sizes[number] = header.size;
      yield header;
    }
  }

  /** Undefined if the file is no longer as it was. */
  function postingsOf(number: number): Uint8Array | undefined {
    const postings = cache.read(`${number}.bin`);
    return postings?.length === sizes[number] ? postings : undefined;
  }

  return {
    save,
    load,
    postingsOf,
    clear: cache.clear,
  };
}
