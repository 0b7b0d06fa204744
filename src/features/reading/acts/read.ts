// read: reads a link that a person sent, or else a lead from the reading list. wander: follows a link
// from a page that was read.
import type { Context } from '../../../kernel.ts';
import { round, sum } from '../../../lib/math.ts';
import { extended } from '../../../lib/objects.ts';
import { termCoverage } from '../../../lib/similarity.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { appealOfSite } from '../pull.ts';
import { createPageReading } from '../read-page.ts';
import { withRequests } from '../requested.ts';
import type { LeadChoice, ListedLead } from '../state.ts';

/** A link is less promising than a lead that triage chose. */
const AFFORDANCE = { read: 0.9, wander: 0.4 };
/** A lead that may answer an open question is this many times more likely to be picked. */
const QUESTION_WEIGHT = 3;
/** Triage sees this many interests. A lead is on one if it has this share of its terms. */
const MAX_INTERESTS_SHOWN = 8;
const MIN_COVERAGE = 0.5;

function readingAct(
  ctx: Context,
  name: 'read' | 'wander',
  leads: () => readonly ListedLead[],
): Act {
  const readPage = createPageReading(ctx);
  const weightOf = ({ url, sought }: ListedLead) =>
    appealOfSite(ctx, url) * (sought ? QUESTION_WEIGHT : 1);

  /** For `hh why`. */
  function choiceOf(lead: ListedLead): LeadChoice {
    const { url, title, summary = '', offeredBy, via, sought } = lead;
    const { trust, worth, reads } = ctx.sources.of(url);
    const chance = round(weightOf(lead) / sum(leads().map(weightOf)));
    const interest = ctx.interests
      .strongest(MAX_INTERESTS_SHOWN)
      .find((topic) => termCoverage(topic, `${title} ${summary}`) >= MIN_COVERAGE);

    return { offeredBy, via, sought, interest, trust, worth, reads, chance, among: leads().length };
  }

  async function run(): Promise<Outcome> {
    const lead = ctx.dice.pick(leads(), weightOf);
    const choice = choiceOf(lead);

    const { outcome } = await readPage(lead);
    return { ...outcome, details: extended(outcome.details ?? {}, { choice }) };
  }

  return {
    name,
    drive: 'curiosity',
    cost: 'deep',
    affordance: () => (ctx.config.web.enabled && leads().length > 0 ? AFFORDANCE[name] : 0),
    run,
  };
}

export const read = (ctx: Context) =>
  withRequests(ctx, 'read', readingAct(ctx, 'read', ctx.world.readingList.all));

export const wander = (ctx: Context) => readingAct(ctx, 'wander', ctx.world.readingList.links);
