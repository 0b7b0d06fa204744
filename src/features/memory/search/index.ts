// The full-text index behind recall. Entries are added one at a time. Their text is not stored.
import { postingsIn, takePostings } from './blocks.ts';
import { applyBoosts } from './boosts.ts';
import {
  addEntry,
  addFacts,
  createInvertedIndex,
  type Described,
  type Entry,
  type Session,
  sessionAt,
} from './inverted-index.ts';
import { matchTerms } from './match.ts';
import { parseQuery } from './query.ts';
import { type Hit, topHits } from './rank.ts';

export { BLOCK_ENTRIES } from './blocks.ts';
export type { Described, Entry, Hit };

export interface SearchOptions {
  limit: number;
  /** YYYY-MM-DD in the persona's time zone. Relative dates such as "yesterday" count from it. */
  today: string;
  /** A filter. A rejected entry is not returned, and its terms do not count for its neighbours. */
  accepts?(position: number): boolean;
  /** From 0 to 1. Breaks near-ties. In an exact tie, the later entry comes first. */
  strength?(position: number): number;
  /** The speaker whom "I" in the query means. */
  asker?: string;
}

export interface Index {
  /** Adds an entry at the next position. Positions start at 0. */
  add(entry: Entry): Described;
  search(query: string, options: SearchOptions): Hit[];
  /** The conversation that an entry is part of. */
  sessionAt(position: number): Readonly<Session>;
  /** Takes the postings out of memory, as the next block. Call it after every `BLOCK_ENTRIES` entries. */
  takeBlock(first: number): Uint8Array;
  /** Adds an entry whose postings are in a block. */
  restore(entry: Described): void;
}

const acceptAll = () => true;

/** `readBlocks` gives the blocks that were taken, in order. Each is needed only until the next. */
export function createIndex(readBlocks: () => Iterable<Uint8Array> = () => []): Index {
  const index = createInvertedIndex();

  function postingsOf(terms: readonly string[]): number[][] {
    return postingsIn(readBlocks(), terms).map((stored, slot) => {
      const inMemory = index.postings.get(terms[slot] as string) ?? [];
      return stored.length > 0 ? stored.concat(inMemory) : inMemory;
    });
  }

  return {
    add: (entry) => addEntry(index, entry),
    restore: (entry) => addFacts(index, entry),
    takeBlock: (first) => takePostings(index, first),
    sessionAt: (position) => sessionAt(index, position),

    search(text, { limit, today, accepts = acceptAll, strength, asker }) {
      const query = parseQuery(index, text, { today, asker, postingsOf });
      const isEmpty = query.terms.length === 0 && query.spans.length === 0;
      if (isEmpty || !(limit >= 1)) return [];

      const matches = matchTerms(index, query, accepts);
      applyBoosts(index, query, matches, accepts);
      return topHits(index, matches, { limit: Math.floor(limit), accepts, strength });
    },
  };
}
