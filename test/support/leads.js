import { worldFor } from './app.js';
import { OUTSIDE } from './home.js';
import { serve } from './servers.js';

export const urlsOf = (leads) => leads.map(({ url }) => url);
export const problemOf = ({ health }, subject) => health.problems()[subject]?.message;

/** A life whose named senses and searches, and no others, are on, and answered by `handle`. */
export async function sourcesFor(t, names, handle, config) {
  const server = await serve(t, handle);
  const plugins = Object.fromEntries(names.map((name) => [name, { baseUrl: server.url }]));
  const disable = OUTSIDE.filter((entry) => !names.includes(entry.split(':')[1]));

  if (names.includes('brave')) process.env.BRAVE_API_KEY = 'brave-test-key';
  else delete process.env.BRAVE_API_KEY;

  const ctx = await worldFor(t, server, config?.web, { engine: config?.engine, plugins, disable });
  return { ctx, server, world: ctx.world };
}
