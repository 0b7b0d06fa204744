// Weighs a match by what surrounds its words: who said them, on which day, and amid what.
import { decay } from '../../lib/math.ts';
import { type Catalogue, TELLS_TIME } from './catalogue.ts';
import type { Span } from './dates.ts';
import { K } from './k.ts';
import type { Matches } from './match.ts';
import type { Query } from './query.ts';

/** From 1 for a day that is named, fading over the days after it, when it may still be told of. */
function nearness(day: number, spans: Span[]): number {
  let gap = Infinity;
  for (const [first, last] of spans) if (day >= first) gap = Math.min(gap, day - last);
  return gap > K.late * 3 ? 0 : decay(gap, K.late);
}

/** Changes the scores in place. */
export function lift(
  { sittings, speakerIds, lengths, totalLength, traits }: Catalogue,
  query: Query,
  { scores, direct, topics }: Matches,
  accepts: (position: number) => boolean,
) {
  const bestTopic = topics.reduce((best, topic) => Math.max(best, topic), 0) || 1;
  const usualLength = totalLength / lengths.length || 1;

  for (const [id, { day, first, last }] of sittings.entries()) {
    const near = nearness(day, query.spans);
    const shared = (1 + (K.date - 1) * near) * (1 + K.sit * ((topics[id] as number) / bestTopic));

    for (let position = first; position <= last; position++) {
      let score = scores[position] as number;

      if (near === 1 && accepts(position)) {
        direct[position] = 1;
        score += K.dw;
      }
      if (score === 0) continue;

      const length = lengths[position] as number;
      score *= shared * (1 + (K.len * length) / (length + usualLength));
      if (query.speakerIds.has(speakerIds[position] as number)) score *= K.who;
      if (query.asksWhen && (traits[position] as number) & TELLS_TIME) score *= K.when;
      if (position === first) score *= K.open;
      scores[position] = score;
    }
  }
}
