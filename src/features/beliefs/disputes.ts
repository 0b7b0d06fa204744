// Turns the evidence for a belief and for its rivals into votes. Each voice has one vote, however many
// sites and pages it has.
import { decay, mean } from '../../lib/math.ts';
import { DAY } from '../../lib/units.ts';
import type { LivedTime } from '../../loop/queries.ts';
import type { Belief, Evidence } from './state.ts';
import { type AlikeOf, voicesOf } from './voices.ts';

export interface Vote {
  belief: Belief;
  sites: string[];
  /** Of its latest page, in lived time, where now is 0. */
  time: number;
  force: number;
  /** From 0 to 1. A site whose pages disagree splits its vote between the sides. */
  share: number;
}

/** A belief, its rivals, and the votes for any of them. */
export interface Dispute {
  belief: Belief;
  rivals: readonly Belief[];
  votes: readonly Vote[];
}

/** When a site splits its vote, a page counts half after this long, since the site may have corrected it. */
export const PAGE_HALF_LIFE_MS = 14 * DAY;

export function disputesOf(
  beliefs: readonly Belief[],
  rivalsOf: (one: Belief) => Belief[],
  { lived, alikeOf }: { lived: LivedTime; alikeOf: AlikeOf },
) {
  const timeOf = ({ at }: Evidence) => -lived.since(Date.parse(at));

  /** Each side is part of several disputes, so this is worked out once. */
  const prepared = new Map<Belief, { piece: Evidence; time: number; pages: number }[][]>();

  function voicesFor(side: Belief) {
    const known = prepared.get(side);
    if (known) return known;

    const voices = voicesOf(side.evidence, alikeOf).map(({ evidence }) =>
      evidence.map((piece) => {
        const time = timeOf(piece);
        // A floor keeps a site's only page from vanishing with age.
        const pages = (piece.pages ?? 1) * Math.max(1e-9, decay(-time, PAGE_HALF_LIFE_MS));
        return { piece, time, pages };
      }),
    );
    prepared.set(side, voices);
    return voices;
  }

  return beliefs.map((belief): Dispute => {
    const rivals = rivalsOf(belief);
    const sides = [belief, ...rivals];
    const pagesBySite = new Map<string, number>();

    for (const { piece, pages } of sides.flatMap(voicesFor).flat()) {
      pagesBySite.set(piece.site, (pagesBySite.get(piece.site) ?? 0) + pages);
    }

    const votes = sides.flatMap((side) =>
      voicesFor(side).map((members) => ({
        belief: side,
        sites: members.map(({ piece }) => piece.site),
        time: Math.max(...members.map(({ time }) => time)),
        force: mean(members.map(({ piece }) => piece.force)),
        share: Math.max(
          ...members.map(({ piece, pages }) => pages / (pagesBySite.get(piece.site) as number)),
        ),
      })),
    );
    return { belief, rivals, votes };
  });
}
