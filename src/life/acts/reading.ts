// The acts that take in the world.
import type { Context } from '../../kernel.ts';
import { browse } from './browse.ts';
import { read } from './read.ts';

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
  for (const act of [browse, read]) ctx.acts.define(act(ctx));
}
