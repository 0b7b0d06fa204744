// Wishes from outside, such as a repository's issues. They are only ever material for a round.
import type { Context } from '../../kernel.ts';
import { messageOf } from '../../lib/fault.ts';
import type { Registry } from '../../lib/registry.ts';
import { cut } from '../../lib/text.ts';
import { byRank, type Journal, type Wish } from './journal.ts';

export interface WishSource {
  name: string;
  /** `login` is looked up among the sponsors. An id that it has seen is ignored. */
  pull(): Promise<{ id: string; text: string; login?: string; isOwners?: boolean }[]>;
}

const MOST_FROM_A_SOURCE = 50;
const LENGTH = 1000;

export async function gatherWishes(ctx: Context, sources: Registry<WishSource>, journal: Journal) {
  const sponsors = ctx.persona.sponsors.flatMap(({ github }) => github?.toLowerCase() ?? []);

  for (const source of sources.all()) {
    const subject = `wishes ${source.name}`;
    try {
      const offered = await ctx.time.unlessStuck('it', source.pull());

      const wishes = offered.map(({ id, text, login = '', isOwners }): Omit<Wish, 'at'> => {
        const rank = sponsors.includes(login.toLowerCase()) ? 'sponsor' : 'other';
        return {
          id: `${source.name}:${id}`,
          by: isOwners ? 'owner' : rank,
          text: cut(text, LENGTH),
        };
      });

      for (const wish of byRank(wishes).slice(0, MOST_FROM_A_SOURCE)) journal.wish(wish);
      ctx.health.clear(subject);
    } catch (error) {
      if (ctx.time.stopping.aborted) return;
      ctx.health.report(subject, ctx.net.scrub(`${source.name} is failing: ${messageOf(error)}`));
    }
  }
}
