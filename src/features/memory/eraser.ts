// Lets an erasure reach every episode, those that have faded included.
import type { ErasableRecord, Eraser } from '../../store/erasure/types.ts';
import type { Store } from '../../store/types.ts';
import type { Episodes } from './episodes.ts';
import { type Episode, FADED, type Faded } from './state.ts';

type Repeat = NonNullable<Episode['repeats']>[number];

/** An episode of something that a person said lists their message, which the inbox keeps. */
const isOfMessage = ({ who, from }: Faded) => Boolean(who && from);

const fadedRepeat = ({ id: into, audience }: Episode, repeat: Repeat): Faded => ({
  ...repeat,
  audience,
  into,
});

/** Saves what erasure needs of some repeats of an episode, before they are dropped. */
export function recordDropped(store: Store, episode: Episode, repeats: readonly Repeat[]) {
  for (const repeat of repeats) store.open(FADED).append(fadedRepeat(episode, repeat));
}

/** The same for a whole episode. */
export function recordFaded(store: Store, episode: Episode) {
  const { id, at, who, url, belief, audience, from, text, repeats = [] } = episode;
  const faded = { id, at, who, url, belief, audience, from };

  store.open(FADED).append(isOfMessage(faded) ? faded : { ...faded, text });
  recordDropped(store, episode, repeats);
}

function voiceOf({ who, url, isConfidential }: Pick<Episode, 'who' | 'url' | 'isConfidential'>) {
  if (who) return 'person';
  return url || isConfidential ? 'page' : 'agent';
}

/** An episode and its repeats are erased together, whichever of their ids is named. */
function recordOf(episode: Faded & Pick<Episode, 'isConfidential'>): ErasableRecord {
  const { id, at, url, belief, audience, text = '', into, from = [] } = episode;
  if (into) return { id, at, text, from: [into], restates: [into] };

  const voice = voiceOf(episode);
  const restates = isOfMessage(episode) ? from : [];
  return { id, at, text, url, audience, voice, from, restates, partOf: belief };
}

export function episodeEraser(store: Store, episodes: Episodes): Eraser {
  return {
    name: 'episode',

    *records() {
      for (const episode of episodes.all()) {
        yield recordOf(episode);
        for (const repeat of episode.repeats ?? []) yield recordOf(fadedRepeat(episode, repeat));
      }
      for (const [faded] of store.open(FADED).from(0)) yield recordOf(faded);
    },

    remove: (erased) => episodes.rewrite((one) => (erased.has(one.id) ? undefined : one)),
  };
}
