// Beliefs with their evidence, trust in sources, open questions, and the acts that think about them.
import type { Context } from '../../kernel.ts';
import { ponder } from './acts/ponder.ts';
import { reconcile } from './acts/reconcile.ts';
import { type Beliefs, createBeliefs } from './beliefs.ts';
import { createSources, type Sources } from './sources.ts';
import { createThreads, type Threads } from './threads.ts';

declare module '../../kernel.ts' {
  interface Services {
    sources: Sources;
    beliefs: Beliefs;
    threads: Threads;
  }
}

export const sources = {
  name: 'sources',
  inject: ['store'],

  apply(ctx: Context) {
    const service = createSources(ctx);
    ctx.provide('sources', () => service);
  },
};

export const beliefs = {
  name: 'beliefs',
  inject: ['store', 'time', 'dice', 'sources'],

  apply(ctx: Context) {
    const services = { beliefs: createBeliefs(ctx), threads: createThreads(ctx) };
    ctx.provide('beliefs', () => services.beliefs);
    ctx.provide('threads', () => services.threads);
  },
};

export const reasoning = {
  name: 'reasoning',
  inject: [
    ...['config', 'persona', 'time', 'dice', 'engine', 'voice', 'acts'],
    ...['memory', 'sources', 'beliefs', 'threads'],
  ],

  apply(ctx: Context) {
    for (const act of [ponder, reconcile]) ctx.acts.define(act(ctx));
  },
};
