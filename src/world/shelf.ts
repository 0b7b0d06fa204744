// What it has kept to read, and what it has seen and need not be offered again.
import type { Store } from '../ground/store.ts';
import { normalise } from '../lib/address.ts';
import { hash } from '../lib/dice.ts';

/** Something that a sense offers. */
export interface Lead {
  url: string;
  title: string;
  summary?: string;
}

export interface Bet {
  /** What it expects the page to say. */
  expect: string;
  /** How likely the page is to be worth reading, from 0 to 1. */
  chance: number;
}

export interface Kept extends Lead {
  bet?: Bet;
}

/** Past these, the oldest go. */
const MAX_KEPT = 12;
const MAX_SEEN = 5000;

const markOf = (url: string) => hash(normalise(url));

export type Shelf = ReturnType<typeof createShelf>;

export function createShelf(store: Store) {
  const shelf = store.doc('shelf.json', { kept: [] as Kept[] });
  const seen = store.doc('seen.json', { marks: [] as number[] });
  const without = (kept: Kept[], url: string) => kept.filter((item) => item.url !== url);

  return {
    all: (): readonly Kept[] => shelf.get().kept,
    /** From 0 to 1. */
    fullness: () => shelf.get().kept.length / MAX_KEPT,
    hasSeen: (url: string) => seen.get().marks.includes(markOf(url)),

    markSeen(leads: readonly Lead[]) {
      seen.update(({ marks }) => {
        marks.push(...leads.map((lead) => markOf(lead.url)));
        marks.splice(0, marks.length - MAX_SEEN);
      });
    },

    /** Adds an item, or replaces the one with its address. */
    keep(item: Kept) {
      shelf.update(
        (state) => (state.kept = [...without(state.kept, item.url), item].slice(-MAX_KEPT)),
      );
    },

    remove(url: string) {
      shelf.update((state) => (state.kept = without(state.kept, url)));
    },
  };
}
