// The built-in model backends.
import type { Context } from '../../kernel.ts';
import { claudeCli } from './claude-cli.ts';
import { type ManualOptions, manual } from './manual.ts';
import { type OfflineOptions, offline } from './offline.ts';
import { openai } from './openai.ts';
import { openrouter } from './openrouter.ts';

export const name = 'backends';
export const inject = ['config', 'time', 'net', 'engine'];

export function apply(ctx: Context, options: OfflineOptions & ManualOptions = {}) {
  for (const create of [openrouter, openai, claudeCli, offline, manual]) {
    ctx.engine.backends.define(create(ctx, options));
  }
}
