// The full-text index behind recall. Entries are added one at a time. Their text is not stored.
import { applyBoosts } from './boosts.ts';
import { addEntry, createInvertedIndex, type Entry } from './inverted-index.ts';
import { matchTerms } from './match.ts';
import { parseQuery } from './query.ts';
import { type Hit, topHits } from './rank.ts';

export type { Entry, Hit };

export interface SearchOptions {
  limit: number;
  /** YYYY-MM-DD in the persona's time zone. Relative dates such as "yesterday" count from it. */
  today: string;
  /** A filter. A rejected entry is not returned, and its terms do not count for its neighbours. */
  accepts?(position: number): boolean;
  /** From 0 to 1. Breaks near-ties. In an exact tie, the later entry comes first. */
  strength?(position: number): number;
}

export interface Index {
  /** Adds an entry at the next position. Positions start at 0. */
  add(entry: Entry): void;
  search(query: string, options: SearchOptions): Hit[];
}

const acceptAll = () => true;

export function createIndex(): Index {
  const index = createInvertedIndex();

  return {
    add: (entry) => addEntry(index, entry),

    search(text, { limit, today, accepts = acceptAll, strength }) {
      const query = parseQuery(index, text, today);
      const isEmpty = query.terms.length === 0 && query.spans.length === 0;
      if (isEmpty || !(limit >= 1)) return [];

      const matches = matchTerms(index, query.terms, accepts);
      applyBoosts(index, query, matches, accepts);
      return topHits(index, matches, { limit: Math.floor(limit), accepts, strength });
    },
  };
}
