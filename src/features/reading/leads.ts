// Finds leads that it has not seen: by skimming its senses, or by searching.
import type { Context } from '../../kernel.ts';
import type { Registry } from '../../lib/registry.ts';
import { HOUR } from '../../lib/units.ts';
import { createAsker, distinct } from './lead-source.ts';
import type { Lead, Shelf } from './reading-list.ts';

export interface Sense {
  name: string;
  /** What the story calls it. */
  label?: string;
  pull(): Lead[] | Promise<Lead[]>;
}

export interface Search {
  name: string;
  label?: string;
  find(query: string): Lead[] | Promise<Lead[]>;
}

export interface Skim {
  /** The labels of the senses that answered. */
  places: string[];
  leads: Lead[];
}

const MAX_SENSES = 3;
const MAX_LEADS = 12;
/** How long a sense with nothing new is left alone. */
const QUIET_REST = HOUR;

export function createSkimmer(ctx: Context, senses: Registry<Sense>, shelf: Shelf) {
  const { ask, rest, isReady } = createAsker(ctx, 'sense', shelf);

  async function skim(): Promise<Skim> {
    const chosen = senses.all().filter(isReady);
    while (chosen.length > MAX_SENSES) chosen.splice(chosen.indexOf(ctx.dice.pick(chosen)), 1);

    const places = new Set<string>();
    const leads: Lead[] = [];

    for (const sense of chosen) {
      const found = await ask(sense, () => sense.pull());
      if (!found) continue;

      if (found.length === 0) rest(sense.name, QUIET_REST);
      places.add(sense.label ?? sense.name);
      leads.push(...found.slice(0, MAX_LEADS / chosen.length));
    }
    return { places: [...places], leads: distinct(leads) };
  }

  return { skim, canSkim: () => senses.all().some(isReady) };
}

export function createSearcher(ctx: Context, searches: Registry<Search>, shelf: Shelf) {
  const { ask, isReady } = createAsker(ctx, 'search', shelf);

  async function search(query: string): Promise<Lead[] | undefined> {
    for (const one of searches.all().filter(isReady).reverse()) {
      const found = await ask(one, () => one.find(query));
      if (found) return found.slice(0, MAX_LEADS);
    }
  }

  return { search, canSearch: () => searches.all().some(isReady) };
}
