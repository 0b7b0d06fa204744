// Runs the agent on a real local model, through Ollama's own API and through its OpenAI route.
//
//   npm run test:live -- [--model NAME] [--pages DIR] [--backend ollama|openai]
//
// DIR holds .html or .html.gz files. Everything that it reads is served on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { boot, extractArticle } from '../../dist/src/index.js';
import { CLI, createHome } from '../support/home.js';
import { html, listen, rss } from '../support/servers.js';
import { PAGES } from './pages.js';

const STEPS = 20;
const MOST_ROUNDS = 3;
const MOST_PAGES = 36;

const text = { type: 'string' };
const { values: flags } = parseArgs({ options: { model: text, pages: text, backend: text } });
const ollama = `http://${(process.env.OLLAMA_HOST ?? '127.0.0.1:11434').replace('http://', '')}`;

async function findModel() {
  const tags = await fetch(`${ollama}/api/tags`).then(
    (response) => response.json(),
    () => undefined,
  );
  const found = tags?.models.find(({ details }) => !/bert/.test(details.family))?.name;
  if (tags && (flags.model ?? found)) return flags.model ?? found;

  console.error(`There is no Ollama with a chat model at ${ollama}. To get one:
  install it from https://ollama.com, or with "micromamba install -c conda-forge ollama"
  run "ollama serve", then "ollama pull smollm2"`);
  process.exit(2);
}

function loadPages() {
  if (!flags.pages) {
    return Object.entries(PAGES).map(([title, body]) => ({ title, ...html(title, body) }));
  }

  const names = readdirSync(flags.pages).filter((name) => /\.html(\.gz)?$/.test(name));
  return names.slice(0, MOST_PAGES).map((name) => {
    const bytes = readFileSync(join(flags.pages, name));
    const body = name.endsWith('.gz') ? gunzipSync(bytes) : bytes;
    const { title } = extractArticle(body, { url: 'http://127.0.0.1/' });
    return { title, body, headers: { 'content-type': 'text/html' } };
  });
}

async function liveOn(backend, model, site) {
  const home = createHome({
    engine: {
      backend,
      deep: model,
      baseUrl: `${ollama}/v1`,
      contextTokens: 2048,
      timeoutSeconds: 600,
    },
    web: { allowHosts: [site.host], minDelayMs: 100 },
    plugins: { rss: { feeds: [`${site.url}/feed`] } },
  });
  const missing = () => {
    const done = home
      .log('trace')
      .filter((line) => line.ok)
      .map((line) => line.act);
    if (existsSync(home.path('state/beliefs.json'))) done.push('believe');
    return ['browse', 'read', 'believe', 'journal', 'reply'].filter((act) => !done.includes(act));
  };

  console.log(`\n${model} through "${backend}", in ${home.folder}\n`);
  await home.hh('say', 'Morning. What are you hoping to read about today?');

  for (let round = 0; round < MOST_ROUNDS && missing().length > 0; round++) {
    const args = [CLI, 'run', '--steps', `${STEPS}`];
    await once(spawn(process.execPath, args, { env: home.env, stdio: 'inherit' }), 'exit');
  }

  const ctx = await boot({ home: home.folder });
  await ctx.parallel('life/sleep', { phase: 'asleep', cause: 'rhythm', hours: 0 });
  await ctx.dispose();

  const dream = home.log('story').find(({ kind }) => kind === 'dream');
  console.log(`\nIt dreamt: ${dream?.text ?? 'nothing'}\n\n${(await home.hh('mind')).stdout}`);

  const calls = home.log('ledger').filter((line) => line.outcome);
  const valid = calls.filter((line) => line.outcome === 'ok');
  console.log(`\n${backend}: ${valid.length} of ${calls.length} replies were valid.`);

  const undone = [...missing(), ...(dream ? [] : ['dream'])];
  if (undone.length > 0) {
    console.error(`It never managed: ${undone.join(', ')}.`);
    process.exitCode = 1;
  }
}

const model = await findModel();
const pages = loadPages();
const feed = rss(pages.map(({ title }, index) => ({ title, link: `/${index}` })));
const site = await listen(({ url }) =>
  url === '/feed' ? feed : (pages[url.slice(1)] ?? { status: 404 }),
);

for (const backend of flags.backend ? [flags.backend] : ['ollama', 'openai']) {
  await liveOn(backend, model, site);
}
await site.close();
