// Reading that a person asked for: a link, or a look-up. It is as private as the request. It leaves
// only episodes for that audience, and moves no belief, interest, trust, bet or reading list.

import type { Context } from '../../kernel.ts';
import { codeOf, isFatal } from '../../lib/fault.ts';
import { termCoverage } from '../../lib/similarity.ts';
import { fitLine } from '../../lib/story-line.ts';
import { withoutUrls } from '../../lib/text.ts';
import type { Act, Outcome } from '../../loop/acts.ts';
import type { Finding } from '../intentions/keeping.ts';
import type { Intention } from '../intentions/state.ts';
import { createPagePrompts } from './page-prompts.ts';
import { titleFromAddress } from './reading-list.ts';
import { reasonFor } from './request-kinds.ts';
import type { ListedLead } from './state.ts';
import { chooseLeads } from './triage.ts';
import type { Page } from './web/readers.ts';

/** A look-up reads at most this many pages, and tries at most this many. */
const LOOK_UP = { pages: 2, tries: 4 };
/** A reading for someone is remembered well, because they may come back to it. */
const SALIENCE = 0.7;

type Reading = Finding & { story: string };

function createRequestedReading(ctx: Context) {
  const { world, intentions } = ctx;
  const say = ctx.persona.locale.story;
  const prompts = createPagePrompts(ctx);

  /** Resolves to the reading, or to the error of a page that cannot be fetched. It changes nothing. */
  async function fetchAndRead(
    lead: ListedLead,
    isPasted: boolean,
  ): Promise<Reading | { error: unknown }> {
    const { expect } = await prompts.bet(lead);

    let page: Page;
    try {
      page = await world.read(lead.url);
    } catch (error) {
      if (isFatal(error)) throw error;
      return { error };
    }

    const titled = { ...lead, title: (isPasted && page.title) || lead.title };
    const { title, found, storyAfter } = await prompts.understand(titled, expect, page);
    const story = storyAfter(isPasted ? say.openedAsAsked(title) : say.opened(title));
    return { url: lead.url, title, text: page.text, found, story };
  }

  /** As `fetchAndRead`. A page that the model's provider refuses cannot be read either. */
  const readPage = (lead: ListedLead, isPasted: boolean) =>
    fetchAndRead(lead, isPasted).catch((error: unknown) => {
      if (codeOf(error) !== 'filtered') throw error;
      return { error };
    });

  /** The episodes, the story and the report are one commit. */
  async function report(intention: Intention, readings: Reading[], opening?: string) {
    const message = await intentions.report(intention, readings);
    if (!intentions.isCurrent(intention)) return;

    if (opening) ctx.story.tell('search', opening);
    for (const { url, title, found, story } of readings) {
      const text = say.learned(title, found);
      ctx.memory.remember({ text, url, origin: 'web', salience: SALIENCE, from: [intention] });
      ctx.story.tell('read', fitLine(say.join, story));
    }
    intentions.keep(intention, message);
  }

  async function read(intention: Intention) {
    const { url = '' } = intention;
    const locale = intentions.localeOf(intention);

    const result = await readPage({ url, title: titleFromAddress(url) }, true);
    if ('found' in result) return report(intention, [result]);

    const reason = ctx.net.scrub(reasonFor(result.error, intention, locale));
    intentions.drop(intention, locale.intentions.couldNotRead(url, reason));
  }

  async function lookUp(intention: Intention) {
    const query = withoutUrls(intention.about);
    const words = intentions.localeOf(intention).intentions;

    const leads = await world.search(query, { includeSeen: true });
    if (!leads) return intentions.drop(intention, words.couldNotSearch(query));

    // The other results are tried only if none of the chosen ones can be read.
    const { kept } = await chooseLeads(ctx, leads, query, 'request');
    const others = leads.filter(
      ({ title, summary = '' }) => termCoverage(query, `${title} ${summary}`) > 0,
    );
    const candidates = [...new Set([...kept, ...others])];
    const readings: Reading[] = [];

    for (const lead of candidates.slice(0, LOOK_UP.tries)) {
      if (readings.length >= (kept.includes(lead) ? LOOK_UP.pages : 1)) break;

      const result = await readPage(lead, false);
      if ('found' in result) readings.push(result);
    }

    if (readings.length > 0) return report(intention, readings, say.lookedUp(query));
    intentions.keep(
      intention,
      candidates.length > 0 ? words.noneReadable(query) : words.noResults(query),
    );
  }

  return { read, look_up: lookUp };
}

/** Makes an act keep the intentions of one kind before it does its own work. */
export function withRequests(ctx: Context, kind: 'read' | 'look_up', act: Act): Act {
  const keep = createRequestedReading(ctx)[kind];
  const next = () => ctx.intentions.ready(kind)[0];

  async function run(): Promise<Outcome> {
    const intention = next();
    if (!intention) return act.run();

    await ctx.intentions.attempt(intention, () => keep(intention));
    const details = { intention: intention.id };
    return { ok: true, details, satisfies: { curiosity: 0.35, connection: 0.15 } };
  }

  const urgency = () => Number(next() !== undefined);

  return { ...act, run, urgency, affordance: () => urgency() || (act.affordance?.() ?? 1) };
}
