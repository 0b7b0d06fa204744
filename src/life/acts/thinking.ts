// The acts that it does alone.
import type { Context } from '../../kernel.ts';
import { idle } from './idle.ts';
import { journal } from './journal.ts';
import { orient } from './orient.ts';

export const name = 'thinking';
export const inject = [
  'persona',
  'store',
  'time',
  'dice',
  'story',
  'memory',
  'interests',
  'engine',
  'voice',
  'acts',
];

export function apply(ctx: Context) {
  for (const act of [orient, journal, idle]) ctx.acts.define(act(ctx));
}
