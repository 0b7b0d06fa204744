// Scores entries and sessions with BM25. A term also counts, with less weight, for the entries
// around its own, so that a reply can be found by the words of its question.
import { type Accumulator, createAccumulator, finishTerm, recordFrequency } from './accumulator.ts';
import {
  countOf,
  FLAGS,
  type InvertedIndex,
  lengthOf,
  positionOf,
  type Session,
} from './inverted-index.ts';
import type { Query, QueryTerm } from './query.ts';

export interface Matches {
  /** Scores by position. */
  entries: Accumulator;
  /** Scores by session id: how well each session as a whole covers the query. */
  sessions: Accumulator;
  /** By position: one of the three kinds below. */
  kinds: Uint8Array;
}

/** Any score that the entry has comes from its neighbours. */
export const NO_MATCH = 0;
/** The entry contains a query term. */
export const TERM_MATCH = 1;
/** The entry has no score from terms, but is from a day that the query refers to. */
export const DATE_MATCH = 2;

/** BM25's b. It is low because a longer episode usually has more content, not more padding. */
const LENGTH_PENALTY = 0.3;

/** The number of neighbours on each side of an entry. */
export const NEIGHBOUR_RADIUS = 2;
/** The weight of a term for each entry, from two before its own to two after it. */
const NEIGHBOUR_WEIGHTS = [0.15, 0.25, 1, 0.35, 0.35];
/** The same for a term in a question, which counts equally for the answer. */
const QUESTION_NEIGHBOUR_WEIGHTS = [0.15, 0.25, 0.8, 0.8, 0.35];

/** A rambling cue matches something in most entries, so what neighbours add to each other is mostly noise. */
function neighbourWeightsAt(focus: number) {
  const scale = (weights: number[]) =>
    weights.map((weight, place) => (place === NEIGHBOUR_RADIUS ? weight : weight * focus));

  return { statement: scale(NEIGHBOUR_WEIGHTS), question: scale(QUESTION_NEIGHBOUR_WEIGHTS) };
}

function recordPostings(
  { entries, sessionIds, totalLength, sessions }: InvertedIndex,
  { postings, isSpeakerName }: QueryTerm,
  { statement, question }: ReturnType<typeof neighbourWeightsAt>,
  matches: Matches,
  accepts: (position: number) => boolean,
) {
  const meanLength = totalLength / entries.length;

  for (const posting of postings) {
    const position = positionOf(posting);
    if (matches.kinds[position] === NO_MATCH && !accepts(position)) continue;

    const facts = entries[position] as number;
    const sessionId = sessionIds[position] as number;
    const frequency = countOf(posting) / (1 + LENGTH_PENALTY * (lengthOf(facts) / meanLength - 1));
    matches.kinds[position] = TERM_MATCH;

    if (isSpeakerName) {
      recordFrequency(matches.entries, position, frequency);
      continue;
    }

    recordFrequency(matches.sessions, sessionId, frequency);

    const session = sessions[sessionId] as Session;
    const first = Math.max(position - NEIGHBOUR_RADIUS, session.first);
    const last = Math.min(position + NEIGHBOUR_RADIUS, session.last);
    const weights = facts & FLAGS.isQuestion ? question : statement;

    for (let neighbour = first; neighbour <= last; neighbour++) {
      const weight = weights[neighbour - position + NEIGHBOUR_RADIUS] as number;
      recordFrequency(matches.entries, neighbour, frequency * weight);
    }
  }
}

export function matchTerms(
  index: InvertedIndex,
  { terms, focus }: Query,
  accepts: (position: number) => boolean,
): Matches {
  const matches = {
    entries: createAccumulator(index.entries.length),
    sessions: createAccumulator(index.sessions.length),
    kinds: new Uint8Array(index.entries.length),
  };

  const neighbourWeights = neighbourWeightsAt(focus);

  for (const term of terms) {
    recordPostings(index, term, neighbourWeights, matches, accepts);
    finishTerm(matches.entries, term.weight);
    finishTerm(matches.sessions, term.weight);
  }
  return matches;
}
