// Boots the real plugins in this process, in a throwaway home.
import { assemble } from '../../dist/src/boot.js';
import { homeFor } from './home.js';

for (const name of Object.keys(process.env).filter((name) =>
  /^HH_|_API_KEY$|_proxy$/i.test(name),
)) {
  delete process.env[name];
}

/** `options.persona` is a persona.json; the rest go to `assemble`. */
export async function appFor(t, config, { persona = {}, ...options } = {}) {
  let ctx;
  t.after(() => ctx?.dispose());

  const home = homeFor(t, config);
  home.write('persona/persona.json', { name: 'Test', timezone: 'UTC', ...persona });
  ({ ctx } = await assemble({ home: home.folder, ...options }));
  return { ctx, home };
}

export const simulation = (start = '2027-03-01T08:00:00Z', seed = 'test') => ({
  seed,
  start: Date.parse(start),
});

/** Boots an agent that may read this one server, with no delay between requests. */
export async function worldFor(t, server, web, config) {
  const { ctx } = await appFor(t, {
    web: { allowHosts: [server.host], minDelayMs: 0, ...web },
    ...config,
  });
  return ctx;
}
