// Fills a home with data, and starts the real `hh serve` on it. This needs no browser, so the
// HTTP tests and the benchmark use it too.
import { request } from 'node:http';
import { boot } from '../../dist/src/index.js';
import { homeFor, OFFLINE, until } from './home.js';

export const MARKUP = `<img src=x onerror="document.title='run'"> & <b>bold</b> <script>1</script>`;

export const startPanel = (home, ...flags) => connectTo(home.start('serve', '0', ...flags));

/** Resolves once the process listens. `send` carries the cookie unless told otherwise. */
export async function connectTo({ child, output, ended }) {
  await until(() => output.stdout.includes('token=') || child.exitCode !== null);
  if (child.exitCode !== null) throw new Error(output.stderr);

  const link = new URL(/http:\S+/.exec(output.stdout)[0]);
  const cookie = `hh-${link.port}=${link.searchParams.get('token')}`;

  function send(path, { body, headers = { cookie } } = {}) {
    const method = body === undefined ? 'GET' : 'POST';

    return new Promise((resolve, reject) => {
      request(link.origin, { path, method, headers, agent: false }, async (response) => {
        const isEndless = response.headers['content-type'] === 'text/event-stream';
        const text = isEndless ? '' : Buffer.concat(await response.toArray()).toString();
        response.destroy();
        resolve({ status: response.statusCode, headers: response.headers, text });
      })
        .on('error', reject)
        .end(typeof body === 'object' ? JSON.stringify(body) : body);
    });
  }

  function stop() {
    child.kill();
    return ended;
  }
  return { link, cookie, output, send, stop };
}

export async function panelFor(t, home, ...flags) {
  const panel = await startPanel(home, ...flags);
  t.after(panel.stop);
  return panel;
}

/** Changes a stopped agent's state through its services. */
export async function change(home, work) {
  const ctx = await boot({ home: home.folder });
  try {
    return await work(ctx);
  } finally {
    await ctx.dispose();
  }
}

export function newborn(t, persona) {
  const home = homeFor(t, OFFLINE);
  home.write('persona/persona.json', { name: 'Wren', timezone: 'UTC', ...persona });
  return home;
}

export async function awake(t, persona) {
  const home = newborn(t, persona);
  await home.hh('run', '--steps', '1');
  return home;
}

export function believe(ctx, claim, url = 'https://birds.example/swifts') {
  const episode = ctx.memory.remember({ text: claim, origin: 'web', audience: 'public' });
  const id = ctx.beliefs.identify(claim);
  return ctx.beliefs.addEvidence({ id, claim, url, quote: claim, episode }).belief;
}

export const draft = (ctx, text) => ctx.outbox.add({ kind: 'post', title: 'A post', text });
