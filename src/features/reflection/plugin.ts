// The acts of falling asleep, in the order in which they run.
import type { Context } from '../../kernel.ts';
import { dream } from './acts/dream.ts';
import { learn } from './acts/learn.ts';
import { reflect } from './acts/reflect.ts';

export const name = 'dreaming';
export const inject = [
  ...['config', 'persona', 'store', 'time', 'story'],
  ...['memory', 'bets', 'beliefs', 'threads', 'lessons'],
  ...['engine', 'voice', 'acts'],
];

export function apply(ctx: Context) {
  // It needs no model, so a correction is made permanent whatever else the night brings.
  const settle = () => ({ ok: true, details: { corrections: ctx.voice.corrections.settle() } });
  ctx.acts.define({ name: 'take_to_heart', on: 'sleep', run: settle });

  for (const act of [dream, reflect, learn]) ctx.acts.define(act(ctx));
}
