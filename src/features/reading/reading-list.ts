// The reading list: the leads kept for reading, the links not yet followed, and the addresses seen.

import { unescape as unescapePath } from 'node:querystring';
import type { Context } from '../../kernel.ts';
import { normaliseUrl } from '../../lib/address.ts';
import { hash } from '../../lib/dice.ts';
import { clamp } from '../../lib/math.ts';
import { cut, oneLine } from '../../lib/text.ts';
import {
  type Lead,
  type ListedLead,
  MAX_LINKS,
  MAX_LISTED,
  MAX_SEEN,
  READING_LIST,
  SEEN,
} from './state.ts';

export interface ReadingList {
  /** The leads that wait to be read, oldest first. */
  all(): readonly ListedLead[];
  /** From 0 to 1. */
  fullness(): number;
  /** Adds a lead, or replaces the one with the same address. */
  keep(lead: ListedLead): void;
  remove(url: string): void;
  /** The links found in pages that were read, and not yet followed. */
  links(): readonly ListedLead[];
  /** Adds a page's first new links. `via` is that page's title, and `episode` the id of its reading. */
  addLinks(via: string, urls: readonly string[], episode: string): void;
  hasSeen(url: string): boolean;
  /** These pages will not be offered again. */
  markSeen(leads: readonly Pick<Lead, 'url'>[]): void;
  /** Removes the leads that came from these records. It cancels every bet, since any may be based on them. */
  dropFrom(ids: ReadonlySet<string>): void;
}

/** An article's first links are usually the closest to its subject. */
const LINKS_PER_PAGE = 3;

const hashOf = (url: string) => hash(normaliseUrl(url));

const without = <T extends Lead>(leads: T[], url: string) => leads.filter((one) => one.url !== url);

/** Makes a title for a link from the words in its path. */
export function titleFromAddress(url: string): string {
  const { host, pathname } = new URL(url);
  return cut(oneLine(unescapePath(pathname).replace(/\.\w+$|[/_+-]+/g, ' ')), 120) || host;
}

export function createReadingList({ store }: Context): ReadingList {
  const list = store.open(READING_LIST);
  const seen = store.open(SEEN);
  const seenHashes = store.derived(() => new Set(seen.get().marks));
  const hasSeen = (url: string) => seenHashes().has(hashOf(url));

  function keep(given: ListedLead) {
    const bet = given.bet && {
      ...given.bet,
      hunch: clamp(given.bet.hunch),
      chance: clamp(given.bet.chance),
    };
    const lead = { ...given, ...(bet && { bet }) };
    list.update((state) => {
      state.kept = [...without(state.kept, lead.url), lead].slice(-MAX_LISTED);
    });
  }

  function addLinks(via: string, urls: readonly string[], episode: string) {
    const unseen = urls.filter((url) => !hasSeen(url)).slice(0, LINKS_PER_PAGE);

    list.update((state) => {
      for (const url of unseen) {
        const link = {
          url,
          title: titleFromAddress(url),
          via,
          trailOf: episode,
          mark: hashOf(url),
        };
        state.trails = [...without(state.trails, url), link];
      }
      state.trails = state.trails.slice(-MAX_LINKS);
    });
  }

  function markSeen(leads: readonly Pick<Lead, 'url'>[]) {
    seen.update(({ marks }) => {
      for (const mark of leads.map(({ url }) => hashOf(url))) {
        if (!seenHashes().has(mark)) marks.push(mark);
        seenHashes().add(mark);
      }
      while (marks.length > MAX_SEEN) seenHashes().delete(marks.shift() as number);
    });

    list.update((state) => {
      state.trails = state.trails.filter(({ mark }) => !seenHashes().has(mark));
    });
  }

  function dropFrom(ids: ReadonlySet<string>) {
    const isKept = ({ trailOf = '', sought = '' }: ListedLead) =>
      !ids.has(trailOf) && !ids.has(sought);

    list.update((state) => {
      state.kept = state.kept.filter(isKept).map((lead) => ({ ...lead, bet: undefined }));
      state.trails = state.trails.filter(isKept);
    });
  }

  return {
    all: () => list.get().kept,
    fullness: () => list.get().kept.length / MAX_LISTED,
    keep,
    remove: (url) => list.update((state) => (state.kept = without(state.kept, url))),
    links: () => list.get().trails,
    addLinks,
    hasSeen,
    markSeen,
    dropFrom,
  };
}
