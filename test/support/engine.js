import * as s from '../../dist/src/lib/schema.js';
import { appFor } from './app.js';
import { engineAt, setVariable } from './home.js';
import { serve } from './servers.js';

export const KEY = 'sk-test-0123456789';
export const PROMPT = {
  name: 'age',
  tier: 'deep',
  text: 'How old?',
  schema: s.object({ age: s.integer({ minimum: 0 }) }),
};
export const PRICED = { prices: { big: { input: 10, output: 100 } } };

export const failure = (status, error, headers) => ({ status, headers, body: { error } });

export async function engineFor(t, handle, settings) {
  const server = await serve(t, handle);
  for (const name of ['OPENROUTER_API_KEY', 'OPENAI_API_KEY']) setVariable(t, name, KEY);
  const { ctx, home } = await appFor(t, { engine: engineAt(server, settings) });
  return { server, ctx, home, ask: () => ctx.engine.ask(PROMPT) };
}
