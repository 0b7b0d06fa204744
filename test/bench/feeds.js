// Scores the feed reader against a folder of real feeds, and shows how its time grows with size.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parseFeed } from '../../dist/src/parsers/feed.js';

/** The feed address that the expected values assume. */
const SOURCE = { url: 'https://feeds.example/dir/feed.xml' };

const USUAL_ITEMS = 100;

/** The fastest of these runs counts, as other work on the machine only ever adds time. */
const RUNS = 25;

const ITEM = `<item><title>Tides &amp; moons</title><link>/tides</link>
  <pubDate>Sat, 02 Mar 2024 01:30:00 GMT</pubDate>
  <description>${'&lt;p&gt;The sea rises twice a day.&lt;/p&gt;'.repeat(20)}</description></item>`;

function outcome(bytes) {
  try {
    const { items } = parseFeed(bytes, SOURCE);
    if (items.length === 0) return { count: 0, first: null };

    const { title, link, published } = items[0];
    const first = { title, link, published: published?.replace('.000Z', 'Z') ?? null };
    return { count: items.length, first };
  } catch (error) {
    return { error: error.message };
  }
}

function milliseconds(items) {
  const bytes = Buffer.from(`<rss><channel>${ITEM.repeat(items)}</channel></rss>`);
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    parseFeed(bytes, SOURCE);
    return performance.now() - start;
  });
  return Math.min(...times);
}

export async function run(dataFolder) {
  const folder = join(dataFolder, 'feeds');
  const cases = Object.entries(JSON.parse(await readFile(join(folder, 'expected.json'), 'utf8')));
  let matched = 0;

  for (const [name, expected] of cases) {
    const found = outcome(await readFile(join(folder, name)));
    if (isDeepStrictEqual(found, expected)) matched++;
    else console.log(`miss: ${name} gave ${JSON.stringify(found)}`);
  }
  console.log(`feeds: ${matched} of ${cases.length} match`);

  const large = milliseconds(USUAL_ITEMS * 10);
  const usual = milliseconds(USUAL_ITEMS);
  console.log(
    `feeds: ten times the size takes ${(large / usual).toFixed(1)} times as long`,
    `(${usual.toFixed(1)} ms for ${USUAL_ITEMS} items, then ${large.toFixed(1)} ms)`,
  );
}
