// Growth: the agent changes itself by writing plugins, senses, readers, cards and skills. The code of
// a round is loaded only by `hh evolve`.
import type { Context } from '../../kernel.ts';
import { PUBLIC } from '../../lib/audience.ts';
import { messageOf } from '../../lib/fault.ts';
import { createRegistry, type Registry } from '../../lib/registry.ts';
import { grow } from './acts/grow.ts';
import { rollBackOnFailures } from './auto-rollback.ts';
import { createIssues } from './issues.ts';
import { allRounds, allWishes, grownFiles, grownPlugins } from './queries.ts';
import { defineRequests } from './requests.ts';
import type { Runner } from './round/context.ts';
import { allSkills, type LoadedSkill, useSkills } from './skills.ts';
import type { CardData, Grown, Round, TaskResult } from './state.ts';
import { addWish, pollWishes, type WishSource } from './wishes.ts';
import { takeWishesFromTalk } from './wishes-from-talk.ts';

/** A round as plugins see it, with only the outcomes that the first release had. */
interface PluginRound extends Omit<Round, 'tasks'> {
  tasks: (Omit<TaskResult, 'outcome'> & { outcome: 'offered' | 'installed' | 'reverted' })[];
}

export interface Growth {
  sources: Registry<WishSource>;
  /** Adds a wish of the owner's for the next round. */
  wish(text: string): void;
  plugins(): readonly Grown[];
  /** Oldest first. A task that became a branch or a patch for the owner counts as "offered". */
  rounds(): PluginRound[];
  /** @internal */
  wishForSource(text: string): void;
  /** @internal */
  skills(): LoadedSkill[];
  /** @internal */
  runRound(runner: Runner): Promise<Round | undefined>;
}

declare module '../../kernel.ts' {
  interface Services {
    growth: Growth;
  }
  interface Events {
    /** Something was installed or rolled back. */
    'growth/changed'(): void;
    /** Asks for the data of a grown card. */
    'growth/card'(name: string): Promise<Partial<CardData> & { failure?: string }>;
  }
}

function asPluginRound(round: Round): PluginRound {
  const tasks = round.tasks.map(({ outcome, ...task }) => ({
    ...task,
    outcome: outcome === 'committed' || outcome === 'asked' ? ('offered' as const) : outcome,
  }));
  return { ...round, tasks };
}

export const name = 'growth';
export const inject = [
  ...['config', 'persona', 'store', 'time', 'dice', 'net', 'budget', 'story', 'health'],
  ...['requests', 'sandbox', 'drives', 'memory', 'engine', 'voice', 'outbox', 'acts', 'life'],
  ...['trace', 'outlets', 'intentions'],
];

export function apply(ctx: Context) {
  const sourcesOf = createRegistry<WishSource>(ctx, 'wishes', { methods: ['pull'] });
  const sources = sourcesOf(ctx);

  defineRequests(ctx, createIssues(ctx, sources));
  rollBackOnFailures(ctx);
  takeWishesFromTalk(ctx);
  useSkills(ctx);

  let cardRunner: Promise<(name: string) => Promise<CardData>> | undefined;
  ctx.on('growth/card', async (card) => {
    cardRunner ??= import('./parts/cards.ts').then(({ createCardRunner }) => createCardRunner(ctx));
    return (await cardRunner)(card).catch((error: unknown) => ({ failure: messageOf(error) }));
  });

  ctx.on('lessons/overheard', (records) => [
    ...records,
    ...allWishes(ctx.store)
      .filter(({ by, isPublic }) => isPublic && by !== 'owner')
      .map(({ id, at, text }) => ({ id, at, text, origin: 'web', audience: PUBLIC }) as const),
  ]);

  // The sweep that follows removes the lines themselves.
  ctx.store.erasers.define({
    name: 'wish',
    records: () =>
      allWishes(ctx.store).map(({ id, at, text, from }) => ({
        id,
        at,
        text,
        from,
        voice: 'person',
      })),
    remove() {},
  });

  // An erasure cannot edit code, so it only names the files of grown plugins that match.
  ctx.store.erasers.define({
    name: 'grown plugin',
    records: () => [],
    remove() {},
    untouched: () => grownFiles(ctx.store),
  });

  // `disables` is asked first, so that "act:grow" in `disable` gets no warning while growth is off.
  if (!ctx.config.disables('act', 'grow') && ctx.config.growth.enabled) {
    ctx.acts.define(grow(ctx));
    ctx.life.whileLiving(() => pollWishes(ctx, sources));
  }

  ctx.provide('growth', (owner) => ({
    sources: sourcesOf(owner),
    wish: (text) => addWish(ctx, { id: ctx.dice.id(), by: 'owner', text }),
    wishForSource: (text) =>
      addWish(ctx, { id: ctx.dice.id(), by: 'owner', text, isPublic: true, isForSource: true }),
    skills: () => allSkills(ctx),
    plugins: () => grownPlugins(ctx.store),
    rounds: () => allRounds(ctx.store).map(asPluginRound),
    runRound: async (runner) => (await import('./round/run.ts')).runRound(ctx, sources, runner),
  }));
}
