// Plays recorded replies to each sense and search from a loopback server, and checks what it finds.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { boot } from '../../dist/src/index.js';
import { createHome } from '../support/home.js';
import { listen } from '../support/servers.js';

/** The service, its reply, the status it came with, and how many leads it holds or how it fails. */
const CASES = [
  ['hackernews', 'hn-algolia-search.json', 200, 2],
  ['arxiv', 'arxiv-page.xml', 200, 10],
  ['arxiv', 'arxiv-one.xml', 200, 1],
  ['arxiv', 'arxiv-empty.xml', 200, 0],
  ['arxiv', 'arxiv-error.xml', 400, 'status'],
  ['lobsters', 'lobsters-hottest.json', 200, 25],
  ['brave', 'brave-web.json', 200, 17],
  ['duckduckgo', 'duckduckgo-results.html', 200, 10],
  ['duckduckgo', 'duckduckgo-results-with-ad.html', 200, 10],
  ['duckduckgo', 'duckduckgo-challenge.html', 202, 'blocked'],
];

async function play(name, status, body) {
  const server = await listen(() => ({ status, body }));
  const home = createHome({
    web: { allowHosts: [server.host] },
    plugins: { [name]: { baseUrl: server.url } },
    disable: [],
  });
  const ctx = await boot({ home: home.folder });

  try {
    const leads = await (ctx.world.senses.get(name)?.pull() ??
      ctx.world.searches.get(name).find('test'));
    return leads.filter(({ title, url }) => title && /^https?:/.test(url)).length;
  } catch (error) {
    return error.code;
  } finally {
    await ctx.dispose();
    await server.close();
    rmSync(home.folder, { recursive: true });
  }
}

export async function run(dataFolder) {
  for (const variable of ['HH_CONFIG', 'HH_STATE', 'HH_PERSONA']) delete process.env[variable];
  process.env.BRAVE_API_KEY = 'recorded';
  let matched = 0;

  for (const [name, file, status, expected] of CASES) {
    const found = await play(name, status, readFileSync(join(dataFolder, 'replies', file)));
    if (found === expected) matched++;
    else console.log(`${file}: expected ${expected}, found ${found}`);
  }
  console.log(
    `\nRecorded replies of senses and searches: ${matched} of ${CASES.length} read as expected`,
  );
}
