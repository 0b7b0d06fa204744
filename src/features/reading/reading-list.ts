// What it has kept to read, and what it has seen and need not be offered again.
import { unescape as unescapePath } from 'node:querystring';
import { normaliseUrl } from '../../lib/address.ts';
import { hash } from '../../lib/dice.ts';
import { cut, oneLine } from '../../lib/text.ts';
import type { Store } from '../../store/store.ts';

/** Something that a sense offers. */
export interface Lead {
  url: string;
  title: string;
  summary?: string;
}

export interface Bet {
  /** What it expects the page to say. */
  expect: string;
  /** How likely the page is to be worth reading, from 0 to 1: as the model felt, and as staked. */
  hunch: number;
  chance: number;
}

export interface Kept extends Lead {
  /** The title of the page that linked here. Until it is read, its own is only a guess. */
  via?: string;
  /** The id of the reading that linked here, and of the question that it hopes to answer. */
  trailOf?: string;
  sought?: string;
  bet?: Bet;
}

/** Past these, the oldest go. */
const MAX_KEPT = 12;
const MAX_TRAILS = 24;
const MAX_SEEN = 5000;

/** An article's first links are the nearest to its subject. */
const TRAILS_A_PAGE = 3;

const markOf = (url: string) => hash(normaliseUrl(url));

/** The words in an address's path, which are all that it knows of a link. */
function wordsIn(url: string): string {
  const { host, pathname } = new URL(url);
  return cut(oneLine(unescapePath(pathname).replace(/\.\w+$|[/_+-]+/g, ' ')), 120) || host;
}

export type Shelf = ReturnType<typeof createShelf>;

export function createShelf(store: Store) {
  const shelf = store.doc('shelf.json', {
    kept: [] as Kept[],
    trails: [] as (Kept & { mark: number })[],
  });
  const seen = store.doc('seen.json', { marks: [] as number[] });
  const without = <T extends Kept>(kept: T[], url: string) =>
    kept.filter((item) => item.url !== url);
  const marked = store.derived(() => new Set(seen.get().marks));
  const hasSeen = (url: string) => marked().has(markOf(url));

  return {
    all: (): readonly Kept[] => shelf.get().kept,
    /** From 0 to 1. */
    fullness: () => shelf.get().kept.length / MAX_KEPT,
    hasSeen,

    /** Links out of what it has read, which it has not followed. */
    trails: (): readonly Kept[] => shelf.get().trails,

    addTrails(via: string, links: readonly string[], trailOf: string) {
      const fresh = links.filter((url) => !hasSeen(url)).slice(0, TRAILS_A_PAGE);
      shelf.update((state) => {
        for (const url of fresh) {
          const trail = { url, title: wordsIn(url), via, trailOf, mark: markOf(url) };
          state.trails = [...without(state.trails, url), trail];
        }
        state.trails = state.trails.slice(-MAX_TRAILS);
      });
    },

    markSeen(leads: readonly Pick<Lead, 'url'>[]) {
      seen.update(({ marks }) => {
        for (const mark of leads.map((lead) => markOf(lead.url))) {
          if (!marked().has(mark)) marks.push(mark);
          marked().add(mark);
        }
        while (marks.length > MAX_SEEN) marked().delete(marks.shift() as number);
      });
      shelf.update(
        (state) => (state.trails = state.trails.filter(({ mark }) => !marked().has(mark))),
      );
    },

    /** Adds an item, or replaces the one with its address. */
    keep(item: Kept) {
      shelf.update(
        (state) => (state.kept = [...without(state.kept, item.url), item].slice(-MAX_KEPT)),
      );
    },

    /** Drops what was found by way of these records. Any bet may have rested on them, and is off. */
    dropFrom(gone: ReadonlySet<string>) {
      const stays = ({ trailOf = '', sought = '' }: Kept) =>
        !gone.has(trailOf) && !gone.has(sought);
      shelf.update((state) => {
        state.kept = state.kept.filter(stays).map((item) => ({ ...item, bet: undefined }));
        state.trails = state.trails.filter(stays);
      });
    },

    remove(url: string) {
      shelf.update((state) => (state.kept = without(state.kept, url)));
    },
  };
}
