// The acts that take in the world.
import type { Context } from '../../kernel.ts';
import { browse } from './browse.ts';
import { read } from './read.ts';
import { search } from './search.ts';
import { wander } from './wander.ts';

export const name = 'reading';
export const inject = [
  'config',
  'persona',
  'store',
  'time',
  'dice',
  'trace',
  'mood',
  'memory',
  'interests',
  'sources',
  'world',
  'engine',
  'voice',
  'acts',
];

export function apply(ctx: Context) {
  for (const act of [browse, search, read, wander]) ctx.acts.define(act(ctx));
}
