// What a night does to the episodes: it keeps what mattered, merges what repeats, and lets go of
// what has faded. It writes no new words, so no fact can be bent on the way.
import { top } from '../../lib/math.ts';
import { amended, covers, type Episode, merge, strengthOf } from './episode.ts';
import type { Episodes } from './episodes.ts';

export interface Consolidation {
  kept: number;
  merged: number;
  forgotten: number;
}

/** An episode this weak is let go. */
const FADED = 0.05;
/** Being kept by a dream counts as this many uses. */
const USES_OF_KEEPING = 2;
/** So that a long absence does not empty it in one night, no more go than this, or this share. */
const NIGHTLY = { count: 100, share: 0.1 };
/** How many of the episodes nearest in wording are looked at for a repeat. */
const NEAREST = 5;

export function consolidate(
  episodes: Episodes,
  keep: readonly string[],
  time: { now(): number; iso(): string },
): Consolidation {
  const current = new Map(episodes.all().map((episode) => [episode.id, episode]));
  const fresh = [...current.values()].filter(({ dreamt }) => !dreamt);
  const counts = { kept: 0, merged: 0, forgotten: 0 };

  for (const episode of fresh) {
    const isKept = keep.includes(episode.id);
    const used = isKept && { uses: (episode.uses ?? 0) + USES_OF_KEEPING, usedAt: time.iso() };
    current.set(episode.id, amended(episode, { dreamt: true, ...used }));
    if (isKept) counts.kept++;
  }

  function mergeIfCovered(whole: Episode | undefined, part: Episode | undefined) {
    if (!whole || !part || whole === part || !covers(whole, part)) return;

    current.set(whole.id, merge(whole, part));
    current.delete(part.id);
    counts.merged++;
  }

  // Most repeats are exact, and those need no search.
  const byText = new Map([...current.values()].reverse().map(({ id, text }) => [text, id]));
  for (const { id, text } of fresh) {
    mergeIfCovered(current.get(byText.get(text) ?? ''), current.get(id));
  }

  for (const { id, text, audience } of fresh.toReversed()) {
    if (!current.has(id)) continue;

    for (const other of episodes.search(text, NEAREST, audience)) {
      mergeIfCovered(current.get(id), current.get(other.id));
      mergeIfCovered(current.get(other.id), current.get(id));
    }
  }

  const now = time.now();
  const faded = [...current.values()].filter((episode) => strengthOf(episode, now) < FADED);
  const most = Math.max(NIGHTLY.count, NIGHTLY.share * current.size);
  for (const { id } of top(faded, most, (episode) => -strengthOf(episode, now))) {
    current.delete(id);
    counts.forgotten++;
  }

  episodes.rewrite(({ id }) => current.get(id));
  return counts;
}
