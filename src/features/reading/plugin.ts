// Reading: the web, senses and searches, interests, bets, and the acts that read.
import type { Context } from '../../kernel.ts';
import { browse } from './acts/browse.ts';
import { dig } from './acts/dig.ts';
import { pursue } from './acts/pursue.ts';
import { read, wander } from './acts/read.ts';
import { search } from './acts/search.ts';
import { type Bets, createBets } from './bets.ts';
import { defineFolderActs } from './folder/acts.ts';
import { defineFollowing } from './following/define.ts';
import { createInterests, type Interests } from './interests.ts';
import { defineLetter } from './letter/define.ts';
import { requestKinds } from './request-kinds.ts';
import { brave } from './searches/brave.ts';
import { duckduckgo } from './searches/duckduckgo.ts';
import { searxng } from './searches/searxng.ts';
import { arxiv } from './senses/arxiv.ts';
import { hackernews } from './senses/hackernews.ts';
import { lobsters } from './senses/lobsters.ts';
import { FAILED_SEARCHES } from './state.ts';
import { createWorld, type World } from './world.ts';

declare module '../../kernel.ts' {
  interface Services {
    interests: Interests;
    bets: Bets;
    world: World;
  }
}

export const interests = {
  name: 'interests',
  inject: ['persona', 'store', 'time'],

  apply(ctx: Context) {
    const service = createInterests(ctx);
    ctx.provide('interests', () => service);
  },
};

export const bets = {
  name: 'bets',
  inject: ['store', 'time'],

  apply(ctx: Context) {
    const service = createBets(ctx);
    ctx.provide('bets', () => service);
  },
};

export const world = {
  name: 'world',
  inject: ['config', 'persona', 'store', 'time', 'dice', 'net', 'health'],
  apply: (ctx: Context) => ctx.provide('world', createWorld(ctx)),
};

/** The built-in places to find pages: senses and search engines. */
export const senses = {
  name: 'senses',
  inject: ['config', 'time', 'net', 'budget', 'world'],

  apply(ctx: Context) {
    const { config } = ctx;
    const papers = arxiv(ctx);

    ctx.world.senses.define(hackernews(ctx));
    ctx.world.senses.define(papers.sense);
    ctx.world.readers.define(papers.reader);

    // `disables` is called first in both places below, so that `disable` may name an item that is
    // not set up without getting a warning. Lobsters asks robots to stay away, so it is opt-in.
    if (!config.disables('sense', 'lobsters') && 'lobsters' in config.plugins) {
      ctx.world.senses.define(lobsters(ctx));
    }

    // The last one defined is tried first.
    for (const [name, create] of Object.entries({ duckduckgo, brave, searxng })) {
      const engine = create(ctx);
      if (!config.disables('search', name) && engine) ctx.world.searches.define(engine);
    }
  },
};

export const reading = {
  name: 'reading',
  inject: [
    ...['config', 'persona', 'store', 'time', 'dice', 'trace', 'engine', 'mood', 'energy'],
    ...['voice', 'acts', 'memory', 'sources', 'beliefs', 'threads', 'interests', 'bets', 'world'],
    ...['net', 'story', 'intentions', 'requests', 'health', 'outlets', 'budget'],
  ],

  apply(ctx: Context) {
    for (const act of [browse, search, read, wander, dig, pursue]) ctx.acts.define(act(ctx));
    for (const kind of requestKinds(ctx)) ctx.intentions.kinds.define(kind);
    defineFollowing(ctx);
    defineFolderActs(ctx);
    defineLetter(ctx);

    function remove(erased: ReadonlySet<string>) {
      ctx.world.readingList.dropFrom(erased);
      ctx.store.open(FAILED_SEARCHES).update((state) => (state.searches = []));
    }

    // A lead has no id of its own, but it names the page or the question that it came from.
    ctx.store.erasers.define({ name: 'lead', records: () => [], remove });
  },
};
