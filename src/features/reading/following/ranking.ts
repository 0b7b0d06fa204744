// Scores a lead by the agent's interests, without a model.
import type { Context } from '../../../kernel.ts';
import { isPublic } from '../../../lib/audience.ts';
import { sum } from '../../../lib/math.ts';
import { termsOf } from '../../../lib/terms.ts';
import { allFollowed, appealOf, currentInterests } from '../queries.ts';
import type { Lead } from '../state.ts';

const MAX_TOPICS = 24;

/** The score sums the appeal of each topic, by the share of its terms in the lead. Only public topics count. */
export function createScoring(ctx: Context): (lead: Lead) => number {
  const followed = allFollowed(ctx.store, 'topic').filter(isPublic);
  const interests = currentInterests(ctx).slice(0, MAX_TOPICS);
  const topics = [
    ...followed.map(({ target }) => ({ terms: termsOf(target), appeal: 1 })),
    ...interests.map((one) => ({ terms: termsOf(one.topic), appeal: appealOf(one) })),
  ].filter(({ terms }) => terms.length > 0);

  return ({ title, summary = '' }) => {
    const present = new Set(termsOf(`${title} ${summary}`));
    const shareOf = (terms: readonly string[]) =>
      terms.filter((term) => present.has(term)).length / terms.length;
    return sum(topics.map(({ terms, appeal }) => appeal * shareOf(terms) ** 2));
  };
}
