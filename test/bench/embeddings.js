// What the embeddings plugin adds to recall. It needs a local Ollama that has all-minilm, at
// OLLAMA_HOST if that is set.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { boot } from '../../dist/src/index.js';
import { mean } from '../../dist/src/lib/math.js';
import { createHome } from '../support/home.js';
import { printTable } from './measure.js';

const MODEL = 'all-minilm';
/** How many results count in each language. */
const CUTS = { en: 10, zh: 5 };
/** The constants were chosen on this many lives, and the rest held out. */
const TUNING_LIVES = 3;

async function hasModel(baseUrl) {
  const request = { method: 'POST', body: JSON.stringify({ model: MODEL }) };
  const signal = AbortSignal.timeout(5000);
  return (await fetch(`${baseUrl}/api/show`, { ...request, signal }).catch(() => {}))?.ok;
}

/** For each question, the share of its evidence that was found. */
async function sharesFound(plugins, { memories, questions }, limit) {
  const home = createHome({ plugins, engine: { maxCallsPerDay: 100_000 } });
  const ctx = await boot({ home: home.folder });

  try {
    const ids = new Map(
      memories.map(({ id, text, at }) => [id, ctx.memory.remember({ text, at }).id]),
    );

    // A recall embeds only a part of the backlog, and adds no line once that is done.
    for (let lines = -1; lines < home.log('embeddings').length; ) {
      lines = home.log('embeddings').length;
      await ctx.memory.recall('anything');
    }

    const shares = [];
    for (const { query, evidence } of questions) {
      const found = (await ctx.memory.recall(query, { limit })).map(({ id }) => id);
      shares.push(evidence.filter((id) => found.includes(ids.get(id))).length / evidence.length);

      const failure = ctx.health.problems().recall;
      if (failure) throw new Error(failure.message);
    }
    return shares;
  } finally {
    await ctx.dispose();
    rmSync(home.folder, { recursive: true });
  }
}

export async function run(dataFolder) {
  const baseUrl = (process.env.OLLAMA_HOST ?? '127.0.0.1:11434').replace(/^(?!https?:)/, 'http://');
  if (!(await hasModel(baseUrl))) {
    console.log(`\nEmbeddings: skipped, as there is no Ollama with ${MODEL} at ${baseUrl}.`);
    return;
  }

  const rankings = { words: {}, [`with ${MODEL}`]: { embeddings: { model: MODEL, baseUrl } } };
  const rows = [];

  for (const [language, cut] of Object.entries(CUTS)) {
    const folder = join(dataFolder, 'recall', language);
    const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
    const lives = files.sort().map((file) => JSON.parse(readFileSync(join(folder, file), 'utf8')));

    for (const [name, plugins] of Object.entries(rankings)) {
      const all = [];
      for (const life of lives) all.push(await sharesFound(plugins, life, cut));

      const groups = [all, all.slice(0, TUNING_LIVES), all.slice(TUNING_LIVES)];
      rows.push([`${language} @${cut}`, name, ...groups.map((g) => mean(g.flat()).toFixed(3))]);
    }
  }
  printTable(['recall', 'ranking', 'all lives', 'tuning lives', 'held-out lives'], rows);
}
