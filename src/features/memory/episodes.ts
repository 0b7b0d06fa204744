// The episodes as they are kept: a file that grows by day and is compacted by night, and an index
// that is built when first asked and follows from then on.
import type { Context } from '../../kernel.ts';
import { type Audience, mayHear } from '../../lib/audience.ts';
import { amended, type Episode, strengthOf } from './episode.ts';
import { createIndex } from './search/index.ts';

const FILE = 'episodes.jsonl';
/** The uses since the file was last compacted, which would otherwise rewrite it at each one. */
const USES_FILE = 'uses.json';

type Uses = Record<string, Pick<Episode, 'uses' | 'usedAt'>>;

/** Of an episode that has happened on more days, only the latest can be asked for by date. */
const MOST_DAYS = 6;

function shelve(episodes: readonly Episode[]) {
  const slotOf = new Map<string, number>();
  for (const [slot, { id, repeats = [] }] of episodes.entries()) {
    slotOf.set(id, slot);
    for (const repeat of repeats) slotOf.set(repeat.id, slot);
  }

  return {
    /** An episode that has gone leaves a hole. */
    slots: [...episodes] as (Episode | undefined)[],
    slotOf,
    index: createIndex(),
    /** The slot behind each position of the index, and how many slots have been entered. */
    slotAt: [] as number[],
    indexed: 0,
  };
}

export type Episodes = ReturnType<typeof createEpisodes>;

export function createEpisodes({ store, time }: Context) {
  const log = store.log<Episode>(FILE);
  const uses = store.doc<Uses>(USES_FILE, {});

  const state = store.derived(() =>
    shelve(
      [...log.since(-Infinity)]
        .filter(({ id, text }) => typeof id === 'string' && typeof text === 'string')
        .map((episode) => Object.assign(episode, uses.get()[episode.id])),
    ),
  );

  const all = () => state().slots.filter((episode) => episode !== undefined);

  /** The id of a repeat finds the episode that it was merged into. */
  function get(id: string) {
    const { slots, slotOf } = state();
    return slots[slotOf.get(id) ?? -1];
  }

  function add(episode: Episode) {
    store.claim();
    const { slots, slotOf } = state();
    slotOf.set(episode.id, slots.push(episode) - 1);
    log.append(episode);
  }

  /** An episode is entered under each day on which it happened. */
  function enter(slot: number, times: readonly { at: string }[]) {
    const { slots, index, slotAt } = state();
    const { text = '', who } = slots[slot] ?? {};
    const days = new Map(times.map(({ at }) => [at.slice(0, 10), at]));

    for (const at of [...days.values()].slice(-MOST_DAYS)) {
      index.add({ text, who, at });
      slotAt.push(slot);
    }
  }

  function search(query: string, limit: number, listener: Audience): Episode[] {
    const now = time.now();
    const kept = state();
    const episodeAt = (position: number) => kept.slots[kept.slotAt[position] as number];

    for (; kept.indexed < kept.slots.length; kept.indexed++) {
      const episode = kept.slots[kept.indexed];
      if (episode) enter(kept.indexed, [...(episode.repeats ?? []), episode]);
    }

    const hits = kept.index.search(query, {
      limit: limit * MOST_DAYS,
      today: time.date(),
      accepts(position) {
        const episode = episodeAt(position);
        return episode !== undefined && mayHear(listener, episode.audience);
      },
      strength: (position) => strengthOf(episodeAt(position) as Episode, now),
    });
    return [...new Set(hits.map(({ position }) => episodeAt(position) as Episode))].slice(0, limit);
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
    const { slots, slotOf } = state();

    for (const id of new Set(ids)) {
      const slot = slotOf.get(id) ?? -1;
      const episode = slots[slot];
      if (episode?.id !== id) continue;

      const used = { uses: (episode.uses ?? 0) + 1, usedAt: time.iso() };
      slots[slot] = amended(episode, used);
      uses.update((pending) => (pending[id] = used));
    }
  }

  /** Replaces each episode by what `change` makes of it, which keeps its text, or by nothing. */
  function rewrite(change: (episode: Episode) => Episode | undefined) {
    store.claim();
    const kept = state();
    const before = kept.slots;
    kept.slots = before.map((episode) => episode && change(episode));

    for (const [slot, episode] of kept.slots.entries()) {
      if (!episode?.repeats || episode === before[slot]) continue;

      const added = episode.repeats.slice(before[slot]?.repeats?.length ?? 0);
      for (const { id } of added) kept.slotOf.set(id, slot);
      if (slot < kept.indexed) enter(slot, added);
    }

    const left = all();
    store.write(FILE, () => left.map((episode) => `${JSON.stringify(episode)}\n`).join(''));
    store.write(USES_FILE, undefined);

    const isMostlyHoles = left.length < kept.slots.length / 2;
    if (isMostlyHoles) Object.assign(kept, shelve(left));
  }

  return { all, get, add, search, recent, use, rewrite };
}
