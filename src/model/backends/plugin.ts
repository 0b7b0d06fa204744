// The built-in model backends.
import type { Context } from '../../kernel.ts';
import { claudeCli } from './claude-cli.ts';
import { offline } from './offline.ts';
import { openai } from './openai.ts';
import { openrouter } from './openrouter.ts';

export const name = 'backends';
export const inject = ['config', 'time', 'net', 'engine'];

export function apply(ctx: Context) {
  for (const backend of [openrouter, openai, claudeCli, offline]) {
    ctx.engine.backends.define(backend(ctx));
  }
}
