// Asks a sense or a search for leads. One that fails is reported, and gets a cooldown.

import type { Context } from '../../kernel.ts';
import { normaliseUrl, parseHttpUrl } from '../../lib/address.ts';
import { createCooldowns } from '../../lib/cooldowns.ts';
import { codeOf, Fault, messageOf } from '../../lib/fault.ts';
import { backoff } from '../../lib/math.ts';
import { cut, oneLine } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';
import { HOUR, MINUTE } from '../../lib/units.ts';
import { asList, asText, valueAt } from '../../lib/validate.ts';
import type { ReadingList } from './reading-list.ts';
import type { Lead } from './state.ts';

interface LeadSource {
  name: string;
  label?: string;
}

/** The leads after this many are ignored. */
const MAX_OFFERED = 200;
/** A sense that had nothing new is not asked again for this long. */
export const EMPTY_SENSE_PAUSE_MS = HOUR;

/** Returns no lead for an entry without a web address or a title. */
function toLead(offered: unknown): Lead[] {
  const url = parseHttpUrl(asText(valueAt(offered, 'url')))?.href;
  const title = cut(oneLine(asText(valueAt(offered, 'title'))), 160);
  const summary = cut(oneLine(asText(valueAt(offered, 'summary'))), 300) || undefined;
  return url && title ? [{ url, title, summary }] : [];
}

const isFileLead = (offered: unknown) => /^file:/i.test(asText(valueAt(offered, 'url')));
const OFFERS_FILES = t`offers file: addresses, which are never read. Use "hh follow FOLDER".`;

/** One lead for each page, however its address is spelled. */
export function withoutDuplicates<T extends Lead>(leads: T[]): T[] {
  return [...new Map(leads.map((lead) => [normaliseUrl(lead.url), lead])).values()];
}

/** The valid leads in what a sense or a search gave. */
export function leadsIn(offered: unknown): Lead[] {
  return withoutDuplicates(asList(offered).slice(0, MAX_OFFERED).flatMap(toLead));
}

/** How long a source rests after this many failures in a row. */
export function pauseAfter(error: unknown, failures: number): number {
  const requestedMs = error instanceof Fault ? (error.details.retryAfterMs ?? 0) : 0;
  return Math.max(requestedMs, backoff(failures, 15 * MINUTE, 6 * HOUR));
}

export function createLeadClient(ctx: Context, kind: 'sense' | 'search', readingList: ReadingList) {
  const { config, time, health, net } = ctx;
  const cooldowns = createCooldowns<string>(time.now);

  function reportFailure({ name, label = name }: LeadSource, error: unknown) {
    cooldowns.failed(name, (count) => pauseAfter(error, count));

    const subject = `${kind} ${name}`;
    const cause = net.scrub(t`${label} is failing: ${messageOf(error)}`);
    const plugin = config.defined.get(`${kind}:${name}`) ?? '';

    if (config.pluginFiles.has(plugin)) health.reportPlugin(plugin, subject, cause);
    else health.report(subject, cause);
  }

  /** Resolves to the leads that are new, or to undefined after a failure. */
  async function ask(source: LeadSource, getLeads: () => unknown, includeSeen = false) {
    const subject = `${kind} ${source.name}`;
    try {
      const offered = asList(await time.unlessStuck(subject, getLeads()));
      cooldowns.clear(source.name);
      if (!offered.some(isFileLead)) health.clear(subject);
      else health.report(subject, t`The ${subject} ${OFFERS_FILES}`);

      return leadsIn(offered).filter(({ url }) => includeSeen || !readingList.hasSeen(url));
    } catch (error) {
      if (time.stopping.aborted || codeOf(error) === 'disk') throw error;
      if (codeOf(error) !== 'budget') reportFailure(source, error);
    }
  }

  const isReady = ({ name }: LeadSource) => config.web.enabled && !cooldowns.isCoolingDown(name);

  return { ask, isReady, pause: cooldowns.pause };
}
