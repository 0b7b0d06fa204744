// Weighs a match by what surrounds its words: who said them, on which day, and amid what.
import { decay } from '../../lib/math.ts';
import { type Catalogue, TELLS_TIME } from './catalogue.ts';
import { BY_DATE, type Matches } from './match.ts';
import type { Query } from './query.ts';
import type { Span } from './spans.ts';

// Each lift is a share added to the score, so none can make a match out of nothing.

/** Asked about someone, their own words are the likeliest source. */
const SPEAKER_LIFT = 0.8;
/** A day that is named rules out more than a name does. */
const DATE_LIFT = 1.5;
/** For the sitting that covers the query best, as a subject is spread over a conversation. */
const TOPIC_LIFT = 0.8;
/** For an entry that says when, if the query asks when. */
const TIME_LIFT = 0.4;

/** What being from a named day scores by itself: about as much as a common word. */
const DATE_SCORE = 1;
/** In days. Things are often told a while after they happen, so the lift fades over this long. */
const TELLING_HALF_LIFE = 7;
const LATEST_TELLING = 3 * TELLING_HALF_LIFE;

/** 1 for a day that is named, and less for the days after it. */
function nearness(day: number, spans: Span[]): number {
  let gap = Infinity;
  for (const span of spans) if (day >= span[0]) gap = Math.min(gap, day - span[1]);

  if (gap <= 0) return 1;
  return gap > LATEST_TELLING ? 0 : decay(gap + TELLING_HALF_LIFE / 2, TELLING_HALF_LIFE);
}

/** Changes the matches in place. */
export function lift(
  { sittings, speakerIds, traits }: Catalogue,
  query: Query,
  { scores, grounds, topics }: Matches,
  accepts: (position: number) => boolean,
) {
  const { spans, focus, asksWhen } = query;
  const bestTopic = topics.reduce((best, topic) => Math.max(best, topic), 0) || 1;

  sittings.forEach(({ day, first, last }, id) => {
    const near = nearness(day, spans);
    const topic = (topics[id] as number) / bestTopic;
    const shared = (1 + DATE_LIFT * focus * near) * (1 + TOPIC_LIFT * topic);

    for (let position = first; position <= last; position++) {
      let score = scores[position] as number;

      if (near === 1 && accepts(position)) {
        if (score === 0) grounds[position] = BY_DATE;
        score += DATE_SCORE * focus;
      }
      if (score === 0) continue;

      if (query.speakerIds.has(speakerIds[position] as number)) score *= 1 + SPEAKER_LIFT * focus;
      if (asksWhen && (traits[position] as number) & TELLS_TIME) score *= 1 + TIME_LIFT * focus;
      scores[position] = score * shared;
    }
  });
}
