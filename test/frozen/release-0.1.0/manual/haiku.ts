// plugins/haiku.ts
import type { Context } from 'human-harness';

export const name = 'haiku';
export const inject = ['config', 'store', 'mood', 'memory', 'engine', 'voice', 'acts'];

export function apply(ctx: Context) {
  // From {"plugins": {"haiku": {"most": 5}}}. A wrong value stops the start, with its key.
  const { most } = ctx.config.options<{ most: number }>(name, {
    type: 'object',
    properties: { most: { type: 'integer', minimum: 1, default: 100 } },
  });
  const state = ctx.store.own({ written: 0 });

  ctx.mood.affects.define({ name: 'pride', dv: 0.2, da: 0.1 });

  ctx.acts.define({
    name: 'haiku',
    drive: 'expression',
    cost: 'fast',
    affordance: () => (state.get().written < most ? 0.8 : 0),

    async run() {
      const { poem } = await ctx.engine.ask<{ poem: string }>({
        name: 'haiku',
        tier: 'fast',
        system: await ctx.voice.identity('public'),
        text: 'I write a haiku about one of these.',
        material: { lately: ctx.memory.recent(3, 'public').map((episode) => episode.text) },
        schema: {
          type: 'object',
          properties: { poem: { type: 'string', maxLength: 120 } },
          required: ['poem'],
          additionalProperties: false,
        },
      });

      state.update((saved) => saved.written++);
      return { ok: true, story: `A haiku: ${poem}`, satisfies: { expression: 0.4 }, affect: 'pride' };
    },
  });

  // What the offline model answers to this prompt in `hh dry`.
  ctx.on('offline/answer', (request) =>
    request.name === 'haiku' ? { poem: 'old pond, no frog' } : undefined,
  );
}
