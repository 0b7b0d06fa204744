import { worldFor } from './app.js';
import { OUTSIDE, setVariable } from './home.js';
import { serve } from './servers.js';

export const urlsOf = (leads) => leads.map(({ url }) => url);
export const problemOf = ({ health }, subject) => health.problems()[subject]?.message;

/** Boots an agent with only the named senses and searches. `handle` answers their requests. */
export async function sourcesFor(t, names, handle, config) {
  const server = await serve(t, handle);
  const plugins = Object.fromEntries(names.map((name) => [name, { baseUrl: server.url }]));
  const disable = OUTSIDE.filter((entry) => !names.includes(entry.split(':')[1]));

  setVariable(t, 'BRAVE_API_KEY', names.includes('brave') ? 'brave-test-key' : undefined);

  const ctx = await worldFor(t, server, config?.web, { engine: config?.engine, plugins, disable });
  return { ctx, server, world: ctx.world };
}
