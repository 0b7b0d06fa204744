// The night's work on the episodes: it strengthens the important ones, merges repeats, and removes
// those that have faded. It never rewrites a text, so no fact can change.
import { top } from '../../lib/math.ts';
import type { LivedTime } from '../../loop/queries.ts';
import { type Episodes, withChanges } from './episodes.ts';
import { strengthOf } from './queries.ts';
import { covers, merge } from './repeats.ts';
import type { Episode } from './state.ts';

export interface Consolidation {
  kept: number;
  merged: number;
  forgotten: number;
}

/** A weaker episode is removed. */
const MIN_STRENGTH = 0.05;
/** Being kept by a dream counts as this many uses. */
const USES_PER_KEEP = 2;
/** One night removes at most the larger of these, so that long downtime does not empty the memory. */
const MAX_REMOVED = { count: 100, share: 0.1 };
/** How many of the most similar episodes are checked for being a repeat. */
const REPEAT_CANDIDATES = 5;

export function consolidate(
  episodes: Episodes,
  keep: readonly string[],
  time: { now(): number; iso(): string },
  lived: LivedTime,
  onFaded: (episode: Episode) => void,
): Consolidation {
  const current = new Map(episodes.all().map((episode) => [episode.id, episode]));
  const fresh = [...current.values()].filter(({ dreamt }) => !dreamt);
  const counts = { kept: 0, merged: 0, forgotten: 0 };

  for (const episode of fresh) {
    const isKept = keep.includes(episode.id);
    const used = isKept && { uses: (episode.uses ?? 0) + USES_PER_KEEP, usedAt: time.iso() };
    current.set(episode.id, withChanges(episode, { dreamt: true, ...used }));
    if (isKept) counts.kept++;
  }

  function mergeIfCovered(whole: Episode | undefined, part: Episode | undefined) {
    if (!whole || !part || whole === part || !covers(whole, part)) return;

    current.set(whole.id, merge(whole, part));
    current.delete(part.id);
    counts.merged++;
  }

  // Exact repeats are merged first, because they need no search.
  const idByText = new Map([...current.values()].reverse().map(({ id, text }) => [text, id]));
  for (const { id, text } of fresh) {
    mergeIfCovered(current.get(idByText.get(text) ?? ''), current.get(id));
  }

  for (const { id, text, audience } of fresh.toReversed()) {
    if (!current.has(id)) continue;

    for (const other of episodes.search(text, REPEAT_CANDIDATES, audience)) {
      mergeIfCovered(current.get(id), current.get(other.id));
      mergeIfCovered(current.get(other.id), current.get(id));
    }
  }

  const faded = [...current.values()].filter(
    (episode) => strengthOf(episode, lived) < MIN_STRENGTH,
  );
  const limit = Math.max(MAX_REMOVED.count, MAX_REMOVED.share * current.size);
  for (const episode of top(faded, limit, (one) => -strengthOf(one, lived))) {
    onFaded(episode);
    current.delete(episode.id);
    counts.forgotten++;
  }

  episodes.rewrite(({ id }) => current.get(id));
  return counts;
}
