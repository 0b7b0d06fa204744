// Our extractor beside Mozilla Readability on linkedom: the same bytes, the same metric, one run.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Readability } from '@mozilla/readability';
import { parseHTML } from 'linkedom';
import { extractArticle } from '../../dist/src/parsers/article.js';
import { decode } from '../../dist/src/parsers/charset.js';
import { textOf } from '../../dist/src/parsers/markup.js';
import { bestTime, printTable } from './measure.js';
import { scorePage, scoreSet, TOKENS } from './shingles.js';

const TIMED_RUNS = 3;

export const EXTRACTORS = {
  Readability: {
    extract: ({ bytes }) => new Readability(parseHTML(decode(bytes)).document).parse(),
    // Its own `textContent` runs the words of adjacent blocks together, which would cost it points.
    text: (article) => textOf(article?.content ?? ''),
  },
  ours: {
    extract: ({ bytes, url }) => extractArticle(bytes, { url }),
    text: (article) => article.text,
  },
};

export function loadPages(folder) {
  const truth = JSON.parse(readFileSync(join(folder, 'truth.json'), 'utf8'));
  return Object.entries(truth).map(([id, page]) => ({
    ...page,
    bytes: gunzipSync(readFileSync(join(folder, `${id}.html.gz`))),
  }));
}

/** The scoring pass also warms the extractor up for the timed ones. */
function measure({ extract, text }, pages, token) {
  const scores = pages.map((page) => scorePage(page.text, text(extract(page)), token));
  const times = pages.map((page) => bestTime(TIMED_RUNS, () => extract(page)));
  return { ...scoreSet(scores), ms: times.reduce((sum, ms) => sum + ms, 0) / pages.length };
}

export function run(dataFolder) {
  const rows = Object.entries(TOKENS).flatMap(([language, token]) => {
    const pages = loadPages(join(dataFolder, 'pages', language));
    const results = Object.values(EXTRACTORS).map((each) => measure(each, pages, token));

    return results.map(({ precision, recall, f1, ms }, index) => [
      `${language} (${pages.length})`,
      Object.keys(EXTRACTORS)[index],
      ...[precision, recall, f1].map((score) => score.toFixed(3)),
      ms.toFixed(2),
      `${(results[0].ms / ms).toFixed(1)}x`,
    ]);
  });
  printTable(['pages', 'extractor', 'precision', 'recall', 'F1', 'ms a page', 'speed'], rows);
}
