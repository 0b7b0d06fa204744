// Skims the senses for leads that it has not seen. One that fails rests, and the others go on.
import type { Context } from '../kernel.ts';
import { normalise, webUrl } from '../lib/address.ts';
import { within } from '../lib/deadline.ts';
import { messageOf } from '../lib/fault.ts';
import { backoff } from '../lib/math.ts';
import type { Registry } from '../lib/registry.ts';
import { cut, oneLine } from '../lib/text.ts';
import { HOUR, MINUTE } from '../lib/units.ts';
import { asList, asText, dig } from '../lib/validate.ts';
import type { Lead, Shelf } from './shelf.ts';

export interface Sense {
  name: string;
  /** What the story calls it. */
  label?: string;
  pull(): Lead[] | Promise<Lead[]>;
}

export interface Skim {
  /** The labels of the senses that answered. */
  places: string[];
  leads: Lead[];
}

const MAX_SENSES_A_SKIM = 3;
const MAX_LEADS_A_SKIM = 12;
const PULL_DEADLINE = 2 * MINUTE;
/** How long a sense with nothing new is left alone. */
const QUIET_REST = HOUR;

function leadOf(offered: unknown): Lead[] {
  const url = webUrl(asText(dig(offered, 'url')))?.href;
  const title = cut(oneLine(asText(dig(offered, 'title'))), 160);
  const summary = cut(oneLine(asText(dig(offered, 'summary'))), 300) || undefined;
  return url && title ? [{ url, title, summary }] : [];
}

export function createSkimmer(
  { config, time, dice, health }: Context,
  senses: Registry<Sense>,
  shelf: Shelf,
) {
  const rests = new Map<string, { failures: number; until: number }>();

  function ready(): Sense[] {
    if (!config.web.enabled) return [];
    return senses.all().filter((sense) => (rests.get(sense.name)?.until ?? 0) <= time.now());
  }

  async function pull(sense: Sense): Promise<Lead[] | undefined> {
    const subject = `sense ${sense.name}`;
    try {
      const offered = await within(PULL_DEADLINE, subject, sense.pull());
      const leads = asList(offered)
        .flatMap(leadOf)
        .filter((lead) => !shelf.hasSeen(lead.url));

      rests.set(sense.name, { failures: 0, until: leads.length > 0 ? 0 : time.now() + QUIET_REST });
      health.clear(subject);
      return leads;
    } catch (error) {
      if (time.stopping.aborted) throw error;

      const failures = (rests.get(sense.name)?.failures ?? 0) + 1;
      rests.set(sense.name, {
        failures,
        until: time.now() + backoff(failures, 15 * MINUTE, 6 * HOUR),
      });
      health.report(
        subject,
        `${sense.label ?? sense.name} failed, and will be tried later: ${messageOf(error)}`,
      );
    }
  }

  async function skim(): Promise<Skim> {
    const chosen = ready();
    while (chosen.length > MAX_SENSES_A_SKIM) chosen.splice(chosen.indexOf(dice.pick(chosen)), 1);

    const places = new Set<string>();
    const leads = new Map<string, Lead>();

    for (const sense of chosen) {
      const found = await pull(sense);
      if (found) places.add(sense.label ?? sense.name);
      for (const lead of found?.slice(0, MAX_LEADS_A_SKIM / chosen.length) ?? [])
        leads.set(normalise(lead.url), lead);
    }
    return { places: [...places], leads: [...leads.values()] };
  }

  return { skim, canSkim: () => ready().length > 0 };
}
