// Finds new leads, from senses and from searches.
import type { Context } from '../../kernel.ts';
import type { Registry } from '../../lib/registry.ts';
import { HOUR } from '../../lib/units.ts';
import { createLeadClient, withoutDuplicates } from './lead-source.ts';
import type { ReadingList } from './reading-list.ts';
import type { Lead } from './state.ts';

/** A place that offers leads without a query, such as a feed. */
export interface Sense {
  name: string;
  /** Its name in the story. */
  label?: string;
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
}

const MAX_SENSES_PER_SKIM = 3;
const MAX_LEADS = 12;
/** A sense that had nothing new is not asked again for this long. */
const EMPTY_SENSE_PAUSE_MS = HOUR;

export function createSkimming(ctx: Context, senses: Registry<Sense>, readingList: ReadingList) {
  const { ask, pause, isReady } = createLeadClient(ctx, 'sense', readingList);

  async function skim(): Promise<Skim> {
    const chosen = senses.all().filter(isReady);
    while (chosen.length > MAX_SENSES_PER_SKIM) {
      chosen.splice(chosen.indexOf(ctx.dice.pick(chosen)), 1);
    }

    const places = new Set<string>();
    const leads: Lead[] = [];

    for (const sense of chosen) {
      const found = await ask(sense, () => sense.pull());
      if (!found) continue;

      if (found.length === 0) pause(sense.name, EMPTY_SENSE_PAUSE_MS);
      places.add(sense.label ?? sense.name);
      leads.push(...found.slice(0, MAX_LEADS / chosen.length));
    }
    return { places: [...places], leads: withoutDuplicates(leads) };
  }

  return { skim, canSkim: () => senses.all().some(isReady) };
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
