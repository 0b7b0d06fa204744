// A short life on llama-server: it reads pages that are served on loopback, and dreams.
import assert from 'node:assert/strict';
import { boot } from '../../dist/src/index.js';
import { html, listen, rss } from '../support/servers.js';
import { bookedCalls, routeTo, withAgent } from './agent.js';
import { PAGES } from './pages.js';
import { check } from './report.js';
import { LLAMA_KEY, startLlamaServer } from './servers.js';

const ACTS = ['browse', 'read'];
const STEPS_PER_ROUND = 4;
const MAX_ROUNDS = 15;

function serveSite() {
  const pages = Object.entries(PAGES);
  const feed = rss(pages.map(([title], index) => ({ title, link: `/${index}` })));

  return listen(({ url }) => {
    const page = pages[url.slice(1)];
    if (page) return html(...page);
    return url === '/feed' ? feed : { status: 404 };
  });
}

async function assertReads(home) {
  const isDone = (name) => home.log('trace').some(({ act, ok }) => act === name && ok);

  for (let round = 0; round < MAX_ROUNDS && !ACTS.every(isDone); round++) {
    await home.hh('run', '--steps', `${STEPS_PER_ROUND}`);
  }

  const undone = ACTS.filter((name) => !isDone(name));
  assert.deepEqual(undone, [], `It never managed: ${undone.join(', ')}.`);
}

/** No command starts a night, so this runs one in this process. */
async function assertDreams(home) {
  process.env.LLAMA_API_KEY = LLAMA_KEY;
  const ctx = await boot({ home: home.folder });
  try {
    await ctx.parallel('life/sleep', { phase: 'asleep', cause: 'rhythm', hours: 0 });
  } finally {
    await ctx.dispose();
  }

  const dream = home.log('story').find(({ kind }) => kind === 'dream');
  assert.ok(dream, 'It did not dream.');
}

export async function run() {
  const server = await startLlamaServer();
  const site = await serveSite();
  const configFor = (relay) => ({
    engine: routeTo(relay, { keyVariable: 'LLAMA_API_KEY' }),
    web: { allowHosts: [site.host], minDelayMs: 100 },
    plugins: { rss: { feeds: [`${site.url}/feed`] } },
  });

  await check('it finds a page in a feed, reads it, and dreams', () =>
    withAgent(server, configFor, async (home) => {
      await assertReads(home);
      await assertDreams(home);

      const calls = bookedCalls(home);
      const valid = calls.filter(({ outcome }) => outcome === 'ok');
      console.log(`  ${valid.length} of the model's ${calls.length} answers were valid`);
    }),
  );
  await site.close();
}
