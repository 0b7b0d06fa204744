// The built-in senses.
import type { Context } from '../../../kernel.ts';
import { arxiv } from './arxiv.ts';
import { hackernews } from './hackernews.ts';
import { lobsters } from './lobsters.ts';

export const name = 'senses';
export const inject = ['config', 'time', 'world'];

export function apply(ctx: Context) {
  const { config, world } = ctx;
  const papers = arxiv(ctx);

  world.senses.define(hackernews(ctx));
  world.senses.define(papers.sense);
  world.readers.define(papers.reader);

  // Lobsters asks machines to stay away, so it is off unless the config names it.
  if (!config.disables('sense', 'lobsters') && 'lobsters' in config.plugins) {
    world.senses.define(lobsters(ctx));
  }
}
