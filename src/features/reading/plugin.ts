// The acts that take in the world.
import type { Context } from '../../kernel.ts';
import { browse } from './acts/browse.ts';
import { dig } from './acts/dig.ts';
import { read, wander } from './acts/read.ts';
import { search } from './acts/search.ts';

export const name = 'reading';
export const inject = [
  ...['config', 'persona', 'store', 'time', 'dice', 'trace', 'mood', 'energy'],
  ...['memory', 'interests', 'sources', 'bets', 'beliefs', 'threads'],
  ...['world', 'engine', 'voice', 'acts'],
];

export function apply(ctx: Context) {
  for (const act of [browse, search, read, wander, dig]) ctx.acts.define(act(ctx));

  // What waits on the shelf names the page or the question that put it there.
  ctx.memory.holders.define({ name: 'lead', records: () => [], remove: ctx.world.shelf.dropFrom });
}
