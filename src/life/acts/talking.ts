// The acts that speak to someone.
import type { Context } from '../../kernel.ts';
import { reply } from './reply.ts';

export const name = 'talking';
export const inject = [
  'persona',
  'time',
  'story',
  'memory',
  'engine',
  'voice',
  'conversation',
  'acts',
];

export function apply(ctx: Context) {
  ctx.acts.define(reply(ctx));
}
