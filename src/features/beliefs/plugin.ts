// The acts that it does alone.
import type { Context } from '../../kernel.ts';
import { idle } from '../../loop/idle.ts';
import { journal } from '../reflection/acts/journal.ts';
import { orient } from '../reflection/acts/orient.ts';
import { ponder } from './acts/ponder.ts';
import { reconcile } from './acts/reconcile.ts';

export const name = 'thinking';
export const inject = [
  ...['config', 'persona', 'store', 'time', 'dice', 'story'],
  ...['memory', 'interests', 'sources', 'beliefs', 'threads'],
  ...['engine', 'voice', 'acts'],
];

export function apply(ctx: Context) {
  for (const act of [orient, ponder, reconcile, journal, idle]) ctx.acts.define(act(ctx));
}
