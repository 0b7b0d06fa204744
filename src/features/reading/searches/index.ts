// The built-in searches. The owner's SearXNG is tried first, then Brave, then DuckDuckGo.
import type { Context } from '../../../kernel.ts';
import { brave } from './brave.ts';
import { duckduckgo } from './duckduckgo.ts';
import { searxng } from './searxng.ts';

export const name = 'search';
export const inject = ['config', 'net', 'budget', 'world'];

export function apply(ctx: Context) {
  for (const [name, create] of Object.entries({ duckduckgo, brave, searxng })) {
    const search = create(ctx);
    // Asking first lets `disable` name one that is not set up, without a warning.
    if (!ctx.config.disables('search', name) && search) ctx.world.searches.define(search);
  }
}
