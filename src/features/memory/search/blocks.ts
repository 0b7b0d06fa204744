// A block is the part of an index for a run of entries, in a form that can stay on the disk. A search
// reads the postings of its terms from each block, and keeps none of them.
import { hash } from '../../../lib/dice.ts';
import { type InvertedIndex, postingOffset } from './inverted-index.ts';

/** A posting in a block has 16 bits, which allows up to 4,096 entries. */
export const BLOCK_ENTRIES = 1024;

/**
 * The layout is the number of terms, their sorted hashes, and where the postings of each start, all in
 * 32 bits. Then come the postings.
 */
function viewsOf({ buffer, byteOffset, byteLength }: Uint8Array) {
  const [count = 0] = new Uint32Array(buffer, byteOffset, 1);
  const headBytes = 4 * (2 * count + 2);

  return {
    hashes: new Uint32Array(buffer, byteOffset + 4, count),
    starts: new Uint32Array(buffer, byteOffset + 4 * (count + 1), count + 1),
    postings: new Uint16Array(buffer, byteOffset + headBytes, (byteLength - headBytes) / 2),
  };
}

/** Takes the postings that are in memory out of the index. Their entries start at the position `first`. */
export function takePostings(index: InvertedIndex, first: number): Uint8Array {
  const terms = [...index.postings].map(([term, list]) => ({ key: hash(term), list }));
  const total = terms.reduce((sum, { list }) => sum + list.length, 0);

  const bytes = new Uint8Array(4 * (2 * terms.length + 2) + 2 * total);
  new Uint32Array(bytes.buffer, 0, 1)[0] = terms.length;

  const { hashes, starts, postings } = viewsOf(bytes);
  let end = 0;

  for (const [slot, { key, list }] of terms.sort((a, b) => a.key - b.key).entries()) {
    for (const posting of list) postings[end++] = posting - postingOffset(first);
    hashes[slot] = key;
    starts[slot + 1] = end;
  }

  index.postings.clear();
  return bytes;
}

function slotOf(hashes: Uint32Array, key: number): number {
  let low = 0;
  let high = hashes.length;

  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((hashes[middle] as number) < key) low = middle + 1;
    else high = middle;
  }
  return hashes[low] === key ? low : -1;
}

/** The postings of each term in all the blocks, which come in order. A list stops soon after `limit`. */
export function postingsIn(
  blocks: Iterable<Uint8Array>,
  terms: readonly string[],
  limit: number,
): number[][] {
  const wanted = terms.map((term) => ({ key: hash(term), list: [] as number[] }));
  let first = 0;

  for (const block of blocks) {
    const { hashes, starts, postings } = viewsOf(block);

    for (const { key, list } of wanted) {
      const slot = list.length > limit ? -1 : slotOf(hashes, key);
      if (slot < 0) continue;

      for (let at = starts[slot] as number; at < (starts[slot + 1] as number); at++) {
        list.push((postings[at] as number) + postingOffset(first));
      }
    }
    first += BLOCK_ENTRIES;
  }
  return wanted.map(({ list }) => list);
}
