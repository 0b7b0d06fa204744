// What an episode is, how it fades, and when one only repeats another.

import { clamp, decay } from '../../lib/math.ts';
import type { Stamp } from '../../lib/origin.ts';
import { wordingOf } from '../../lib/similarity.ts';
import { sentences } from '../../lib/text.ts';
import { DAY } from '../../lib/units.ts';

export interface Episode extends Stamp {
  id: string;
  at: string;
  text: string;
  who?: string;
  /** How deep a mark it left, from 0 to 1. */
  salience: number;
  /** The page that it came from. */
  url?: string;
  /** The id of the belief that this reading spoke for. */
  belief?: string;
  /** How often it has been of use, and when last. */
  uses?: number;
  usedAt?: string;
  /** The latest other times that the same thing happened, which a dream has merged into this one. */
  repeats?: { id: string; at: string; url?: string }[];
  /** Whether a dream has gone over it. */
  dreamt?: boolean;
}

/** Of an episode that was never used. Each use adds as much again, up to a limit. */
const HALF_LIFE = 14 * DAY;
const MOST_USES = 24;
/** What each use adds to the depth of the mark. */
const DEEPENING = 0.05;

/** From 0 to 1. */
export function strengthOf({ at, salience, uses = 0, usedAt = at }: Episode, now: number): number {
  const counted = Math.min(uses, MOST_USES);
  const age = now - Date.parse(usedAt);
  return clamp(salience + DEEPENING * counted) * decay(age, HALF_LIFE * (1 + counted));
}

/** A changed copy. A spread would give each its own shape in V8, and slow every pass over them. */
export function amended(episode: Episode, changes: Partial<Episode>): Episode {
  return Object.assign({}, episode, changes);
}

const wordingsOf = ({ text }: Episode) => `\n${sentences(text).map(wordingOf).join('\n')}\n`;

/** Whether `whole` says, word for word and to the same people, all that `part` says. */
export function covers(whole: Episode, part: Episode): boolean {
  return (
    whole.who === part.who &&
    whole.origin === part.origin &&
    whole.audience === part.audience &&
    (whole.text === part.text || wordingsOf(whole).includes(wordingsOf(part)))
  );
}

/** One episode for the two, which keeps the time and the address of each. */
export function merge(whole: Episode, part: Episode): Episode {
  const from = [...new Set([...(whole.from ?? []), ...(part.from ?? [])])];
  const times = [whole, part].map(({ at, usedAt = at }) => usedAt);

  return amended(whole, {
    ...(from.length > 0 && { from }),
    salience: Math.max(whole.salience, part.salience),
    uses: (whole.uses ?? 0) + (part.uses ?? 0) + 1,
    usedAt: times.reduce((a, b) => (Date.parse(a) > Date.parse(b) ? a : b)),
    repeats: [
      ...(whole.repeats ?? []),
      ...(part.repeats ?? []),
      { id: part.id, at: part.at, url: part.url },
    ],
  });
}
