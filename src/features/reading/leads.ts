// Finds new leads, from senses and from searches.
import type { Context } from '../../kernel.ts';
import type { Registry } from '../../lib/registry.ts';
import type { Feeds } from './following/feeds.ts';
import { createLeadClient, EMPTY_SENSE_PAUSE_MS, withoutDuplicates } from './lead-source.ts';
import type { ReadingList } from './reading-list.ts';
import type { Lead } from './state.ts';

/** A place that offers leads without a query, such as a feed. */
export interface Sense {
  name: string;
  /** Its name in the story. */
  label?: string;
  /** The address of the feed that it pulls, newest entry first. It is then swept with all other feeds. */
  feed?: string;
  pull(): Lead[] | Promise<Lead[]>;
}

export interface Search {
  name: string;
  /** Its name in error messages. */
  label?: string;
  find(query: string): Lead[] | Promise<Lead[]>;
}

export interface Skim {
  /** The labels of the senses that answered. */
  places: string[];
  leads: Lead[];
  /** By the address of a lead, the label of the sense that offered it. */
  offeredBy?: ReadonlyMap<string, string>;
}

const MAX_SENSES_PER_SKIM = 3;
export const MAX_LEADS = 12;

export function createSkimming(
  ctx: Context,
  senses: Registry<Sense>,
  readingList: ReadingList,
  feeds: Pick<Feeds, 'canSkim' | 'skim'>,
) {
  const { ask, pause, isReady } = createLeadClient(ctx, 'sense', readingList);
  const readySenses = () => senses.all().filter((sense) => !sense.feed && isReady(sense));

  /** All feeds together count as one sense. */
  async function skim(): Promise<Skim> {
    const feedCount = Number(feeds.canSkim());
    const chosen = readySenses();
    while (chosen.length + feedCount > MAX_SENSES_PER_SKIM) {
      chosen.splice(chosen.indexOf(ctx.dice.pick(chosen)), 1);
    }

    const share = MAX_LEADS / (chosen.length + feedCount);
    const fromFeeds = feedCount > 0 ? await feeds.skim(share) : undefined;
    const places = new Set(fromFeeds?.places);
    const leads = [...(fromFeeds?.leads ?? [])];
    const offeredBy = new Map(fromFeeds?.offeredBy);

    for (const sense of chosen) {
      const found = await ask(sense, () => sense.pull());
      if (!found) continue;

      if (found.length === 0) pause(sense.name, EMPTY_SENSE_PAUSE_MS);
      places.add(sense.label ?? sense.name);

      for (const lead of found.slice(0, share)) {
        leads.push(lead);
        offeredBy.set(lead.url, sense.label ?? sense.name);
      }
    }
    return { places: [...places], leads: withoutDuplicates(leads), offeredBy };
  }

  return { skim, canSkim: () => readySenses().length > 0 || feeds.canSkim() };
}

export function createSearching(
  ctx: Context,
  searches: Registry<Search>,
  readingList: ReadingList,
) {
  const { ask, isReady } = createLeadClient(ctx, 'search', readingList);

  async function search(query: string, { includeSeen = false } = {}): Promise<Lead[] | undefined> {
    for (const one of searches.all().filter(isReady).reverse()) {
      const found = await ask(one, () => one.find(query), includeSeen);
      if (found) return found.slice(0, MAX_LEADS);
    }
  }

  return { search, canSearch: () => searches.all().some(isReady) };
}
