// Boosts the scores of entries by their context: the speaker, the day and the session.
import { decay } from '../../../lib/math.ts';
import type { DaySpan } from './day-spans.ts';
import { FLAGS, type InvertedIndex, type Session, speakerOf } from './inverted-index.ts';
import { DATE_MATCH, type Matches } from './match.ts';
import type { Query } from './query.ts';

// Each boost multiplies a score by 1 + its value, so a boost alone never creates a match.

/** For an entry by a speaker whom the query names. Their own words are the likeliest source. */
const SPEAKER_BOOST = 0.8;
/** Added for each sign that this speaker describes their own life: the first person, and a time. */
const SELF_REPORT_BOOST = 0.15;
/** For an entry from a day that the query refers to. A date narrows a search more than a name. */
const DATE_BOOST = 1.5;
/** For the session that covers the query best, because a subject is spread over a conversation. */
const SESSION_BOOST = 0.8;
/** For an entry that mentions a time, if the query asks when. */
const TIME_BOOST = 0.3;

/** The score for just being from a day that the query refers to: about that of a common word. */
const DATE_MATCH_SCORE = 1;

/** People often mention an event days later, so the date boost fades instead of ending. */
const DATE_HALF_LIFE_DAYS = 7;
const MAX_DAYS_AFTER = 3 * DATE_HALF_LIFE_DAYS;

/** 1 for a day inside a span, less for the days after one, and otherwise 0. */
function dateProximity(day: number, spans: DaySpan[]): number {
  let daysAfter = Infinity;
  for (const span of spans) {
    if (day >= span[0]) daysAfter = Math.min(daysAfter, day - span[1]);
  }

  if (daysAfter <= 0) return 1;
  if (daysAfter > MAX_DAYS_AFTER) return 0;
  return decay(daysAfter + DATE_HALF_LIFE_DAYS / 2, DATE_HALF_LIFE_DAYS);
}

/** The product of the boosts that depend on the entry itself. */
function entryFactor(query: Query, facts: number): number {
  const mentionsTime = facts & FLAGS.mentionsTime;
  const { namedSpeakers, asksWhen, boostScale } = query;

  let factor = asksWhen && mentionsTime ? 1 + TIME_BOOST * boostScale : 1;
  if (!namedSpeakers.has(speakerOf(facts))) return factor;

  if (facts & FLAGS.isFirstPerson) factor *= 1 + SELF_REPORT_BOOST * boostScale;
  if (mentionsTime) factor *= 1 + SELF_REPORT_BOOST * boostScale;
  return factor * (1 + SPEAKER_BOOST * boostScale);
}

function highest(scores: Float64Array): number {
  let best = 0;
  for (let id = 0; id < scores.length; id++) best = Math.max(best, scores[id] as number);
  return best;
}

/** Updates `matches` in place. */
export function applyBoosts(
  { sessions, entries }: InvertedIndex,
  query: Query,
  matches: Matches,
  accepts: (position: number) => boolean,
) {
  const { scores } = matches.entries;
  const bestSessionScore = highest(matches.sessions.scores) || 1;

  for (let id = 0; id < sessions.length; id++) {
    const { day, first, last } = sessions[id] as Session;
    const proximity = dateProximity(day, query.spans);
    const relevance = (matches.sessions.scores[id] as number) / bestSessionScore;
    const sessionFactor =
      (1 + DATE_BOOST * query.boostScale * proximity) * (1 + SESSION_BOOST * relevance);

    for (let position = first; position <= last; position++) {
      let score = scores[position] as number;

      if (proximity === 1 && accepts(position)) {
        if (score === 0) matches.kinds[position] = DATE_MATCH;
        score += DATE_MATCH_SCORE * query.boostScale;
      }
      if (score === 0) continue;

      const factor = entryFactor(query, entries[position] as number);
      scores[position] = score * sessionFactor * factor;
    }
  }
}
