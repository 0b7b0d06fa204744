// The full-text index behind recall. It grows an entry at a time, and keeps none of their texts.
import { createCatalogue, type Entry, record } from './catalogue.ts';
import { lift } from './lifts.ts';
import { type Matches, match } from './match.ts';
import { readQuery } from './query.ts';
import { type Hit, rank } from './rank.ts';

export type { Entry, Hit };

export interface Search {
  limit: number;
  /** YYYY-MM-DD in the persona's zone, from which "yesterday" and the like are counted. */
  today: string;
  /** An entry that is refused is not returned, and lends nothing to its neighbours. */
  accepts?(position: number): boolean;
  /** From 0 to 1. It settles near-ties; of exact ties the later entry comes first. */
  strength?(position: number): number;
}

export interface Index {
  /** Positions count from 0 in the order of adding. */
  add(entry: Entry): void;
  search(query: string, search: Search): Hit[];
}

const everything = () => true;

export function createIndex(): Index {
  const catalogue = createCatalogue();
  let matches: Matches | undefined;

  return {
    add: (entry) => record(catalogue, entry),

    search(text, { limit, today, accepts = everything, strength }) {
      const query = readQuery(catalogue, text, today);
      if (!(limit >= 1) || query.clues.length + query.spans.length === 0) return [];

      matches = match(catalogue, query.clues, accepts, matches);
      lift(catalogue, query, matches, accepts);
      return rank(catalogue, matches, { limit: Math.floor(limit), accepts, strength });
    },
  };
}
