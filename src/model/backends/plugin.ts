// The built-in model backends.
import type { Context } from '../../kernel.ts';
import { claudeCli } from './claude-cli.ts';
import { type OfflineOptions, offline } from './offline.ts';
import { openai } from './openai.ts';
import { openrouter } from './openrouter.ts';

export const name = 'backends';
export const inject = ['config', 'time', 'net', 'engine'];

export function apply(ctx: Context, options: OfflineOptions = {}) {
  const backends = [openrouter(ctx), openai(ctx), claudeCli(ctx), offline(ctx, options)];
  for (const backend of backends) ctx.engine.backends.define(backend);
}
