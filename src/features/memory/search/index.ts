// The full-text index behind recall. Entries are added one at a time. Their text is not stored.
import { termsOf } from '../../../lib/terms.ts';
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
  /** Several searches, with one reading of the blocks. */
  searchEach(queries: readonly string[], options: SearchOptions): Hit[][];
  /** The conversation that an entry is part of. */
  sessionAt(position: number): Readonly<Session>;
  /** Takes the postings out of memory, as the next block. Call it after every `BLOCK_ENTRIES` entries. */
  takeBlock(first: number): Uint8Array;
  /** Adds an entry whose postings are in a block. */
  restore(entry: Described): void;
}

const acceptAll = () => true;

/**
 * Limits the time of a query, whose commonest terms are dropped to fit. An index with blocks grows without
 * end, so its limit is one that a few thousand exchanges already reach.
 */
const MAX_POSTINGS = { inMemory: 200_000, withBlocks: 15_000 };

/** `readBlocks` gives the blocks that were taken, in order. Each is needed only until the next. */
export function createIndex(readBlocks?: () => Iterable<Uint8Array>): Index {
  const index = createInvertedIndex();
  const maxPostings = readBlocks ? MAX_POSTINGS.withBlocks : MAX_POSTINGS.inMemory;

  /** Gives the postings of any term of these queries. A term that is over the limit by itself has none. */
  function readPostings(queries: readonly string[]): (term: string) => number[] {
    if (!readBlocks) return (term) => index.postings.get(term) ?? [];

    const terms = [...new Set(queries.flatMap(termsOf))];
    const lists = postingsIn(readBlocks(), terms, maxPostings);
    const stored = new Map(terms.map((term, slot) => [term, lists[slot] as number[]]));

    return (term) => {
      const list = stored.get(term) ?? [];
      return list.length > maxPostings ? [] : list.concat(index.postings.get(term) ?? []);
    };
  }

  function searchEach(queries: readonly string[], options: SearchOptions): Hit[][] {
    const { limit, today, accepts = acceptAll, strength, asker } = options;
    const postingsOf = readPostings(queries);

    return queries.map((text) => {
      const query = parseQuery(index, text, { today, asker, maxPostings, postingsOf });
      const isEmpty = query.terms.length === 0 && query.spans.length === 0;
      if (isEmpty || !(limit >= 1)) return [];

      const matches = matchTerms(index, query, accepts);
      applyBoosts(index, query, matches, accepts);
      return topHits(index, matches, { limit: Math.floor(limit), accepts, strength });
    });
  }

  return {
    add: (entry) => addEntry(index, entry),
    restore: (entry) => addFacts(index, entry),
    takeBlock: (first) => takePostings(index, first),
    sessionAt: (position) => sessionAt(index, position),
    search: (query, options) => searchEach([query], options)[0] ?? [],
    searchEach,
  };
}
