// The episodes as they are kept: a file that grows by day and is compacted by night, and an index
// that is built when first asked and follows from then on.
import type { Context } from '../kernel.ts';
import { type Audience, mayHear } from '../lib/audience.ts';
import { type Episode, strengthOf } from './episode.ts';
import { createIndex } from './recall/index.ts';

const FILE = 'episodes.jsonl';
/** The uses since the file was last compacted, which would otherwise rewrite it at each one. */
const USES_FILE = 'uses.json';

type Uses = Record<string, Pick<Episode, 'uses' | 'usedAt'>>;

export type Episodes = ReturnType<typeof createEpisodes>;

export function createEpisodes({ store, time }: Context) {
  const log = store.log<Episode>(FILE);
  const uses = store.doc<Uses>(USES_FILE, {});

  const state = store.derived(() => ({
    /** By position in the index. One that has gone leaves a hole. */
    slots: [...log.since(-Infinity)]
      .filter(({ id, text }) => typeof id === 'string' && typeof text === 'string')
      .map((episode): Episode | undefined => ({ ...episode, ...uses.get()[episode.id] })),
    index: createIndex(),
    indexed: 0,
  }));

  const all = () => state().slots.filter((episode) => episode !== undefined);

  const get = (id: string) => state().slots.findLast((episode) => episode?.id === id);

  function add(episode: Episode) {
    store.claim();
    state().slots.push(episode);
    log.append(episode);
  }

  function search(query: string, limit: number, listener: Audience): Episode[] {
    const now = time.now();
    const kept = state();
    const { slots, index } = kept;

    for (; kept.indexed < slots.length; kept.indexed++) {
      index.add(slots[kept.indexed] ?? { text: '', at: time.iso() });
    }

    const hits = index.search(query, {
      limit,
      today: time.date(),
      accepts(position) {
        const episode = slots[position];
        return episode !== undefined && mayHear(listener, episode.audience);
      },
      strength: (position) => strengthOf(slots[position] as Episode, now),
    });
    return hits.map(({ position }) => slots[position] as Episode);
  }

  function recent(count: number, listener: Audience): Episode[] {
    const { slots } = state();
    const found: Episode[] = [];

    for (let position = slots.length - 1; position >= 0 && found.length < count; position--) {
      const episode = slots[position];
      if (episode && mayHear(listener, episode.audience)) found.push(episode);
    }
    return found.reverse();
  }

  function use(ids: readonly string[]) {
    store.claim();
    const { slots } = state();

    for (const id of new Set(ids)) {
      const position = slots.findLastIndex((episode) => episode?.id === id);
      const episode = slots[position];
      if (!episode) continue;

      const used = { uses: (episode.uses ?? 0) + 1, usedAt: time.iso() };
      slots[position] = { ...episode, ...used };
      uses.update((pending) => (pending[id] = used));
    }
  }

  /** Replaces each episode by what `change` makes of it, which keeps its text, or by nothing. */
  function rewrite(change: (episode: Episode) => Episode | undefined) {
    store.claim();
    const kept = state();
    kept.slots = kept.slots.map((episode) => episode && change(episode));

    const left = all();
    store.write(FILE, () => left.map((episode) => `${JSON.stringify(episode)}\n`).join(''));
    store.write(USES_FILE, undefined);

    const isMostlyHoles = left.length < kept.slots.length / 2;
    if (isMostlyHoles) Object.assign(kept, { slots: [...left], index: createIndex(), indexed: 0 });
  }

  return { all, get, add, search, recent, use, rewrite };
}
