// read: reads a link that a person sent, or else a lead from the reading list. wander: follows a link
// from a page that was read.
import type { Context } from '../../../kernel.ts';
import type { Act } from '../../../loop/acts.ts';
import { appealOfSite } from '../pull.ts';
import { createPageReading } from '../read-page.ts';
import { withRequests } from '../requested.ts';
import type { ListedLead } from '../state.ts';

/** A link is less promising than a lead that triage chose. */
const AFFORDANCE = { read: 0.9, wander: 0.4 };
/** A lead that may answer an open question is this many times more likely to be picked. */
const QUESTION_WEIGHT = 3;

function readingAct(
  ctx: Context,
  name: 'read' | 'wander',
  leads: () => readonly ListedLead[],
): Act {
  const readPage = createPageReading(ctx);
  const weightOf = ({ url, sought }: ListedLead) =>
    appealOfSite(ctx, url) * (sought ? QUESTION_WEIGHT : 1);

  return {
    name,
    drive: 'curiosity',
    cost: 'deep',
    affordance: () => (ctx.config.web.enabled && leads().length > 0 ? AFFORDANCE[name] : 0),
    run: async () => (await readPage(ctx.dice.pick(leads(), weightOf))).outcome,
  };
}

export const read = (ctx: Context) =>
  withRequests(ctx, 'read', readingAct(ctx, 'read', ctx.world.readingList.all));

export const wander = (ctx: Context) => readingAct(ctx, 'wander', ctx.world.readingList.links);
