// A backend with no model. It returns the answer that a plugin offers for the prompt, or else the
// simplest value that fits the schema.
import type { Context } from '../../kernel.ts';
import { isLocal } from '../../lib/address.ts';
import { simplestValue } from '../../lib/simplest-value.ts';
import { countTokens } from '../../lib/text.ts';
import { FREE } from '../pricing.ts';
import type { Backend, BackendRequest } from '../types.ts';
import { DEFAULT_MODELS } from './openrouter.ts';

export interface OfflineOptions {
  /** Books what the default models would have cost, unless `engine.baseUrl` is a local server. */
  estimatesCost?: boolean;
}

declare module '../../kernel.ts' {
  interface Events {
    /** The offline backend was called. The first listener that returns an object gives the answer. */
    'offline/answer'(request: BackendRequest): object | undefined | Promise<object | undefined>;
  }
}

export function offline(ctx: Context, { estimatesCost }: OfflineOptions): Backend {
  const { baseUrl, fast = 'offline-fast' } = ctx.config.engine;
  const isFree = !estimatesCost || (baseUrl !== undefined && isLocal(new URL(baseUrl)));

  return {
    name: 'offline',
    models: { fast: 'offline-fast', deep: 'offline-deep' },

    async describe(model) {
      return { price: isFree ? FREE : DEFAULT_MODELS[model === fast ? 'fast' : 'deep'].price };
    },

    async call(request) {
      const answer = (await ctx.serial('offline/answer', request)) ?? simplestValue(request.schema);
      const text = JSON.stringify(answer);
      return { text, input: countTokens(request.system + request.text), output: countTokens(text) };
    },
  };
}
