// Something that happens every day would otherwise carry a list of all those days for life.

import type { Held } from '../../store/erasure.ts';
import { amended, type Episode } from './episode.ts';
import type { Episodes } from './episodes.ts';

const KEPT_REPEATS = 12;
/** Finding what is cited reads every holder, so that waits until an episode has this many. */
const TOO_MANY = 3 * KEPT_REPEATS;

const citedBy = ({ from = [], restsOn = [], names = [] }: Held) => [...from, ...restsOn, ...names];

/** Drops the older repeats, but for those by which `forget` finds one of the `others`. */
export function thinRepeats(episodes: Episodes, others: () => Held[]): void {
  if (!episodes.all().some(({ repeats = [] }) => repeats.length > TOO_MANY)) return;

  const cited = new Set(others().flatMap(citedBy));
  const wholeOf = (id: string) => episodes.get(id)?.id ?? id;

  function thinned(episode: Episode): Episode {
    const { from, repeats } = episode;
    const isKept = ({ id }: { id: string }, index: number, all: unknown[]) =>
      cited.has(id) || index >= all.length - KEPT_REPEATS;

    return amended(episode, {
      ...(from && { from: [...new Set(from.map(wholeOf))] }),
      ...(repeats && { repeats: repeats.filter(isKept) }),
    });
  }
  episodes.rewrite(thinned);
}
