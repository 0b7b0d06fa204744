// It changes itself by writing plugins. This is the part that every boot has; the code of a round
// is loaded only by `hh evolve`.
import type { Context } from '../../kernel.ts';
import { createRegistry, type Registry } from '../../lib/registry.ts';
import { HOUR } from '../../lib/units.ts';
import { grow } from './acts/grow.ts';
import { growthCard } from './card.ts';
import { createInstalled, type Grown } from './installed.ts';
import { createJournal, type Round } from './journal.ts';
import { acceptResults } from './landing.ts';
import { gatherWishes, type WishSource } from './wishes.ts';
import type { Runner } from './workshop.ts';

export interface Growth {
  sources: Registry<WishSource>;
  /** Files a wish of the owner's for the next round. */
  wish(text: string): void;
  plugins(): readonly Grown[];
  /** Oldest first. */
  rounds(): Round[];
  /** @internal */
  runRound(runner: Runner): Promise<Round>;
}

declare module '../../kernel.ts' {
  interface Services {
    growth: Growth;
  }
}

const GATHERING_GAP = 6 * HOUR;

export const name = 'growth';
export const inject = [
  ...['config', 'persona', 'store', 'time', 'dice', 'net', 'budget', 'story', 'health'],
  ...['requests', 'sandbox', 'drives', 'memory', 'lessons', 'engine', 'voice', 'outbox'],
  ...['acts', 'life', 'panel'],
];

export function apply(ctx: Context) {
  const { time } = ctx;
  const installed = createInstalled(ctx);
  const journal = createJournal(ctx);
  const sources = createRegistry<WishSource>(ctx, 'wishes', { methods: ['pull'] });
  const gather = () => gatherWishes(ctx, sources(ctx), journal);

  async function gatherWhileLiving(done: AbortSignal) {
    while (!done.aborted && !time.stopping.aborted) {
      await gather();
      await time.sleep(GATHERING_GAP, done);
    }
  }

  acceptResults(ctx, installed);
  ctx.panel.cards.define(growthCard(ctx, installed, journal));

  // Asking first lets `disable` name it while growth is off, without a warning.
  if (!ctx.config.disables('act', 'grow') && ctx.config.growth.enabled && !time.simulated) {
    ctx.acts.define(grow(ctx, journal));
    ctx.life.whileLiving(() => {
      const done = new AbortController();
      void gatherWhileLiving(done.signal);
      return () => done.abort();
    });
  }

  ctx.provide('growth', (owner) => ({
    sources: sources(owner),
    wish: (text) => journal.wish({ id: ctx.dice.id(), by: 'owner', text }),
    plugins: installed.all,
    rounds: journal.rounds,
    runRound: async (runner) =>
      (await import('./round.ts')).runRound(ctx, { installed, journal, gather }, runner),
  }));
}
