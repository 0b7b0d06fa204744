// plugins/brains.ts
import type { Context } from 'human-harness';

export const name = 'brains';
export const inject = ['engine', 'memory'];

export function apply(ctx: Context) {
  // Used with {"engine": {"backend": "local"}}. A backend at a local address is free.
  ctx.engine.backends.define({
    name: 'local',
    baseUrl: 'http://127.0.0.1:8000',

    async call({ system, text, schema }) {
      const json = { system, text, schema };
      return JSON.stringify(await ctx.engine.fetchJson('http://127.0.0.1:8000/think', { json }));
    },
  });

  // Of the twenty most relevant, the latest first. Audience and limit are enforced afterwards.
  ctx.memory.use({
    recall: (_query, { byWords }) => byWords(20).sort((a, b) => Date.parse(b.at) - Date.parse(a.at)),
  });
}
