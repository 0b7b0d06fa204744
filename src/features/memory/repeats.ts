// Merges episodes that say the same thing, and caps an episode's list of repeats.
import { wordingOf } from '../../lib/similarity.ts';
import { sentences } from '../../lib/text.ts';
import type { Store } from '../../store/types.ts';
import { type Episodes, withChanges } from './episodes.ts';
import { recordDropped } from './eraser.ts';
import { type Episode, MAX_REPEATS } from './state.ts';

const wordingsOf = ({ text }: Episode) => `\n${sentences(text).map(wordingOf).join('\n')}\n`;

/** Whether `whole` contains every sentence of `part`, with the same speaker, origin and audience. */
export function covers(whole: Episode, part: Episode): boolean {
  return (
    whole.who === part.who &&
    whole.origin === part.origin &&
    whole.audience === part.audience &&
    (whole.text === part.text || wordingsOf(whole).includes(wordingsOf(part)))
  );
}

/** Returns `whole` with `part` as a repeat, which keeps its id, time and address. */
export function merge(whole: Episode, part: Episode): Episode {
  const from = [...new Set([...(whole.from ?? []), ...(part.from ?? [])])];
  const times = [whole, part].map(({ at, usedAt = at }) => usedAt);

  return withChanges(whole, {
    ...(from.length > 0 && { from }),
    ...(part.isConfidential && { isConfidential: true }),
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

/** Caps each episode's list of repeats, which would otherwise grow by one each day. */
export function capRepeats(store: Store, episodes: Episodes): void {
  if (!episodes.all().some(({ repeats = [] }) => repeats.length > MAX_REPEATS.above)) return;

  const mergedIdOf = (id: string) => episodes.get(id)?.id ?? id;

  episodes.rewrite((episode) => {
    const { from, repeats } = episode;
    recordDropped(store, episode, repeats?.slice(0, -MAX_REPEATS.kept) ?? []);

    return withChanges(episode, {
      ...(from && { from: [...new Set(from.map(mergedIdOf))] }),
      ...(repeats && { repeats: repeats.slice(-MAX_REPEATS.kept) }),
    });
  });
}
