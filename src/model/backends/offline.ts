// A backend with no model. It gives the answer that a plugin offers for the prompt, and otherwise
// the plainest value that fits the schema.
import type { Context } from '../../kernel.ts';
import { isLocal } from '../../lib/address.ts';
import type { Schema } from '../../lib/schema.ts';
import { countTokens } from '../../lib/text.ts';
import { FREE } from '../pricing.ts';
import type { Backend, BackendRequest } from '../types.ts';
import { SHIPPED } from './openrouter.ts';

declare module '../../kernel.ts' {
  interface Events {
    'offline/answer'(request: BackendRequest): object | undefined;
  }
}

function plainest(schema: Schema): unknown {
  if (schema.enum) return schema.enum[0];
  if (schema.anyOf?.[0]) return plainest(schema.anyOf[0]);

  switch (schema.type) {
    case 'object':
      return Object.fromEntries(
        Object.entries(schema.properties ?? {}).map(([key, inner]) => [key, plainest(inner)]),
      );
    case 'array':
      return Array.from({ length: schema.minItems ?? 0 }, () => plainest(schema.items ?? {}));
    case 'number':
    case 'integer':
      return schema.minimum ?? Math.min(0, schema.maximum ?? 0);
    case 'boolean':
      return false;
    default:
      return '…'.repeat(schema.minLength ?? 1);
  }
}

export function offline(ctx: Context): Backend {
  const { baseUrl } = ctx.config.engine;
  const isFree = baseUrl !== undefined && isLocal(new URL(baseUrl));

  return {
    name: 'offline',
    models: { fast: 'offline-fast', deep: 'offline-deep' },

    // A simulation shows what the life would have cost: at `engine.prices` if they are given,
    // nothing at a local `engine.baseUrl`, and otherwise at the prices of the shipped pair.
    async describe(model) {
      const tier = model === (ctx.config.engine.fast ?? 'offline-fast') ? 'fast' : 'deep';
      return { price: ctx.time.simulated && !isFree ? SHIPPED[tier].price : FREE };
    },

    async call(request) {
      const text = JSON.stringify(
        (await ctx.serial('offline/answer', request)) ?? plainest(request.schema),
      );
      return { text, input: countTokens(request.system + request.text), output: countTokens(text) };
    },
  };
}
