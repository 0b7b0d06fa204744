// Holds the episodes in memory, with a search index that is built at the first search and then
// extended with each new episode.
import type { Context } from '../../kernel.ts';
import { type Audience, mayHear } from '../../lib/audience.ts';
import { livedTime } from '../../loop/queries.ts';
import { savedEpisodes, strengthOf } from './queries.ts';
import { createIndex } from './search/index.ts';
import { EPISODES, type Episode, USES } from './state.ts';

/** An episode with repeats is indexed under at most this many dates, the latest. */
const MAX_INDEXED_DAYS = 6;

/** A changed copy. A spread would give each copy its own hidden class in V8, and slow every scan. */
export function withChanges(episode: Episode, changes: Partial<Episode>): Episode {
  return Object.assign({}, episode, changes);
}

function createTable(episodes: readonly Episode[]) {
  const slotById = new Map<string, number>();
  for (const [slot, { id, repeats = [] }] of episodes.entries()) {
    slotById.set(id, slot);
    for (const repeat of repeats) slotById.set(repeat.id, slot);
  }

  return {
    /** A removed episode leaves an empty slot, so that the index stays valid. */
    slots: [...episodes] as (Episode | undefined)[],
    slotById,
    index: createIndex(),
    /** The slot of each position in the index. */
    slotByPosition: [] as number[],
    /** The slots below this one are in the index. */
    indexedSlots: 0,
  };
}

export type Episodes = ReturnType<typeof createEpisodes>;

export function createEpisodes({ store, time }: Context) {
  const table = store.derived(() => createTable(savedEpisodes(store)));
  const all = () => table().slots.filter((episode) => episode !== undefined);

  /** The id of a repeat finds the episode that it was merged into. */
  function get(id: string) {
    const { slots, slotById } = table();
    return slots[slotById.get(id) ?? -1];
  }

  function add(episode: Episode) {
    store.claim();
    const { slots, slotById } = table();
    slotById.set(episode.id, slots.push(episode) - 1);
    store.open(EPISODES).append(episode);
  }

  /** Indexes an episode once for each date on which it happened. */
  function addToIndex(slot: number, times: readonly { at: string }[]) {
    const { slots, index, slotByPosition } = table();
    const { text = '', who } = slots[slot] ?? {};
    const timeByDate = new Map(times.map(({ at }) => [at.slice(0, 10), at]));

    for (const at of [...timeByDate.values()].slice(-MAX_INDEXED_DAYS)) {
      index.add({ text, who, at });
      slotByPosition.push(slot);
    }
  }

  function updateIndex() {
    const current = table();
    for (; current.indexedSlots < current.slots.length; current.indexedSlots++) {
      const episode = current.slots[current.indexedSlots];
      if (episode) addToIndex(current.indexedSlots, [...(episode.repeats ?? []), episode]);
    }
  }

  function search(query: string, limit: number, listener: Audience): Episode[] {
    updateIndex();
    const lived = livedTime(store, time.now());
    const { slots, slotByPosition, index } = table();
    const episodeAt = (position: number) => slots[slotByPosition[position] as number];

    const hits = index.search(query, {
      limit: limit * MAX_INDEXED_DAYS,
      today: time.date(),
      accepts(position) {
        const episode = episodeAt(position);
        return episode !== undefined && mayHear(listener, episode.audience);
      },
      strength: (position) => strengthOf(episodeAt(position) as Episode, lived),
    });
    return [...new Set(hits.map(({ position }) => episodeAt(position) as Episode))].slice(0, limit);
  }

  function recent(count: number, listener: Audience): Episode[] {
    const { slots } = table();
    const found: Episode[] = [];

    for (let slot = slots.length - 1; slot >= 0 && found.length < count; slot--) {
      const episode = slots[slot];
      if (episode && mayHear(listener, episode.audience)) found.push(episode);
    }
    return found.reverse();
  }

  function strengthen(ids: readonly string[]) {
    store.claim();
    const { slots, slotById } = table();

    for (const id of new Set(ids)) {
      const slot = slotById.get(id) ?? -1;
      const episode = slots[slot];
      if (episode?.id !== id) continue;

      const used = { uses: (episode.uses ?? 0) + 1, usedAt: time.iso() };
      slots[slot] = withChanges(episode, used);
      store.open(USES).update((uses) => (uses[id] = used));
    }
  }

  /** Replaces each episode by the result of `change`, which must keep its text, or removes it. */
  function rewrite(change: (episode: Episode) => Episode | undefined) {
    store.claim();
    const current = table();
    const before = current.slots;
    current.slots = before.map((episode) => episode && change(episode));

    for (const [slot, episode] of current.slots.entries()) {
      if (!episode?.repeats || episode === before[slot]) continue;

      const newRepeats = episode.repeats.slice(before[slot]?.repeats?.length ?? 0);
      for (const { id } of newRepeats) current.slotById.set(id, slot);
      if (slot < current.indexedSlots) addToIndex(slot, newRepeats);
    }

    const remaining = all();
    store.write(EPISODES.file, () => remaining.map((one) => `${JSON.stringify(one)}\n`).join(''));
    store.write(USES.file, undefined);

    const isMostlyEmpty = remaining.length < current.slots.length / 2;
    if (isMostlyEmpty) Object.assign(current, createTable(remaining));
  }

  return { all, get, add, search, recent, strengthen, rewrite };
}
