// Asks a sense or a search for leads. One that fails is left alone for a while, and is reported.
import type { Context } from '../../kernel.ts';
import { normaliseUrl, webUrl } from '../../lib/address.ts';
import { createCooldowns } from '../../lib/cooldowns.ts';
import { codeOf, Fault, messageOf } from '../../lib/fault.ts';
import { backoff } from '../../lib/math.ts';
import { cut, oneLine } from '../../lib/text.ts';
import { HOUR, MINUTE } from '../../lib/units.ts';
import { asList, asText, valueAt } from '../../lib/validate.ts';
import type { Lead, Shelf } from './reading-list.ts';

interface Named {
  name: string;
  label?: string;
}

const MAX_OFFERED = 200;

function leadOf(offered: unknown): Lead[] {
  const url = webUrl(asText(valueAt(offered, 'url')))?.href;
  const title = cut(oneLine(asText(valueAt(offered, 'title'))), 160);
  const summary = cut(oneLine(asText(valueAt(offered, 'summary'))), 300) || undefined;
  return url && title ? [{ url, title, summary }] : [];
}

/** One lead for each page, however its address is spelled. */
export function distinct(leads: Lead[]): Lead[] {
  return [...new Map(leads.map((lead) => [normaliseUrl(lead.url), lead])).values()];
}

export function createAsker(
  { config, time, health, net }: Context,
  kind: 'sense' | 'search',
  shelf: Shelf,
) {
  const rests = createCooldowns<string>(time.now);

  /** Resolves to the leads that it has not seen, or to undefined after a failure. */
  async function ask(
    { name, label = name }: Named,
    offer: () => unknown,
  ): Promise<Lead[] | undefined> {
    const subject = `${kind} ${name}`;
    try {
      const offered = asList(await time.unlessStuck(subject, offer())).slice(0, MAX_OFFERED);
      rests.clear(name);
      health.clear(subject);
      return distinct(offered.flatMap(leadOf)).filter((lead) => !shelf.hasSeen(lead.url));
    } catch (error) {
      if (time.stopping.aborted || codeOf(error) === 'disk') throw error;
      if (codeOf(error) === 'budget') return undefined;

      const asked = error instanceof Fault ? (error.details.retryAfterMs ?? 0) : 0;
      rests.failed(name, (failures) => Math.max(asked, backoff(failures, 15 * MINUTE, 6 * HOUR)));

      const owner = config.defined.get(`${kind}:${name}`) ?? '';
      const blamed = config.pluginFiles.has(owner) ? `${config.blame(owner)}: ` : '';
      health.report(subject, net.scrub(`${blamed}${label} is failing: ${messageOf(error)}`));
    }
  }

  const isReady = ({ name }: Named) => config.web.enabled && !rests.isCoolingDown(name);

  return { ask, rest: rests.pause, isReady };
}
