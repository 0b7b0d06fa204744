// Weighs a match by what surrounds its words: who said them, on which day, and amid what.
import { decay } from '../../../lib/math.ts';
import type { Catalogue, Sitting } from './catalogue.ts';
import { BY_DATE, type Matches } from './match.ts';
import type { Query } from './query.ts';
import type { Span } from './spans.ts';
import { TELLS_OF_SELF, TELLS_TIME } from './traits.ts';

// Each lift is a share added to the score, so none can make a match out of nothing.

/** Asked about someone, their own words are the likeliest source. */
const SPEAKER_LIFT = 0.8;
/** A day that is named rules out more than a name does. */
const DATE_LIFT = 1.5;
/** More so for each sign that they are telling of their own life: an "I", and a time. */
const TELLING_LIFT = 0.15;
/** For the sitting that covers the query best, as a subject is spread over a conversation. */
const TOPIC_LIFT = 0.8;
/** For an entry that says when, if the query asks when. */
const TIME_LIFT = 0.3;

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

function ownLift({ named, asksWhen, focus }: Query, speakerId: number, traits: number) {
  let factor = asksWhen && traits & TELLS_TIME ? 1 + TIME_LIFT * focus : 1;
  if (!named[speakerId]) return factor;

  if (traits & TELLS_OF_SELF) factor *= 1 + TELLING_LIFT * focus;
  if (traits & TELLS_TIME) factor *= 1 + TELLING_LIFT * focus;
  return factor * (1 + SPEAKER_LIFT * focus);
}

/** Changes the matches in place. */
export function lift(
  { sittings, speakerIds, traits }: Catalogue,
  query: Query,
  { entries: { scores }, grounds, topics }: Matches,
  accepts: (position: number) => boolean,
) {
  const bestTopic = topics.scores.reduce((best, topic) => Math.max(best, topic), 0) || 1;

  for (let id = 0; id < sittings.length; id++) {
    const { day, first, last } = sittings[id] as Sitting;
    const near = nearness(day, query.spans);
    const topic = (topics.scores[id] as number) / bestTopic;
    const shared = (1 + DATE_LIFT * query.focus * near) * (1 + TOPIC_LIFT * topic);

    for (let position = first; position <= last; position++) {
      let score = scores[position] as number;

      if (near === 1 && accepts(position)) {
        if (score === 0) grounds[position] = BY_DATE;
        score += DATE_SCORE * query.focus;
      }
      if (score === 0) continue;

      const own = ownLift(query, speakerIds[position] as number, traits[position] as number);
      scores[position] = score * shared * own;
    }
  }
}
