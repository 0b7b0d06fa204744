// BM25, in which an entry borrows terms from its neighbours, as a reply does from its question.
import { type Catalogue, COUNT_BITS, MAX_COUNT, type Sitting } from './catalogue.ts';
import type { Clue } from './query.ts';
import { emptyTally, offer, settle, type Tally } from './tally.ts';
import { ASKS } from './traits.ts';

export interface Matches {
  /** By position. */
  entries: Tally;
  /** By position: BY_TERM, BY_DATE, or 0 if any score that the entry has is borrowed. */
  grounds: Uint8Array;
  /** By sitting: how much of the query it covers as a whole. */
  topics: Tally;
}

export const BY_TERM = 1;
export const BY_DATE = 2;

/** BM25's b. It is low because a longer episode mostly has more to say, not more padding. */
const LENGTH_PENALTY = 0.3;

/** How many entries to either side are neighbours. */
export const REACH = 2;
/** What a term counts for, from two entries before its own to two after it. */
const SHARES = [0.15, 0.25, 1, 0.35, 0.35];
/** The terms of a question belong as much to its answer. */
const SHARES_OF_QUESTION = [0.15, 0.25, 0.8, 0.8, 0.35];

function countTerm(
  { lengths, totalLength, sittings, sittingIds, traits }: Catalogue,
  { postings, isName }: Clue,
  { entries, grounds, topics }: Matches,
  accepts: (position: number) => boolean,
) {
  const usualLength = totalLength / lengths.length;

  for (let index = 0; index < postings.length; index++) {
    const posting = postings[index] as number;
    const position = posting >> COUNT_BITS;
    if (!grounds[position] && !accepts(position)) continue;

    const length = (lengths[position] as number) / usualLength;
    const count = (posting & MAX_COUNT) / (1 + LENGTH_PENALTY * (length - 1));
    grounds[position] = BY_TERM;

    if (isName) {
      offer(entries, position, count);
      continue;
    }

    const sittingId = sittingIds[position] as number;
    const { first, last } = sittings[sittingId] as Sitting;
    const shares = (traits[position] as number) & ASKS ? SHARES_OF_QUESTION : SHARES;
    const end = Math.min(position + REACH, last);

    offer(topics, sittingId, count);
    for (let other = Math.max(position - REACH, first); other <= end; other++) {
      offer(entries, other, count * (shares[other - position + REACH] as number));
    }
  }
}

/** Given the matches of an earlier search, it writes over them. */
export function match(
  catalogue: Catalogue,
  clues: Clue[],
  accepts: (position: number) => boolean,
  spent?: Matches,
): Matches {
  const matches = {
    entries: emptyTally(catalogue.lengths.length, spent?.entries),
    topics: emptyTally(catalogue.sittings.length, spent?.topics),
    grounds: new Uint8Array(catalogue.lengths.length),
  };

  for (const clue of clues) {
    countTerm(catalogue, clue, matches, accepts);
    settle(matches.entries, clue.weight);
    settle(matches.topics, clue.weight);
  }
  return matches;
}
