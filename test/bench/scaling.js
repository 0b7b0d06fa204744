// Shows that no shape of page is slow: time grows with its size, until a limit refuses it.
import { extractArticle } from '../../dist/src/parsers/article.js';
import { bestTime, printTable } from './measure.js';

const USUAL_BYTES = 140_000;
const TIMED_RUNS = 3;

/** A small tree is cheap to collect as garbage, so the last step is the fairer comparison. */
const MULTIPLES = [1, 10, 20];

const STORY = `<div class="story"><ul class="menu"><li><a href="/a">Home</a><li><a href="/b">News</a></ul>
<p>The sea is stretched into two bulges, one on each side &amp; both <a href="/c">moving</a>.</div>`;

/** How each page starts, and what then repeats to fill it. */
const SHAPES = {
  'ordinary markup': ['<title>Tides</title>', STORY],
  'endless nesting': ['', '<div>word '],
  'stray end tags, deep down': ['<b>'.repeat(300), '</em>'],
  'list items, deep down': ['<b>'.repeat(300), '<a>x</a><li>'],
  'one tag of endless attributes': ['<p ', 'a="b" '],
  'unclosed quotation': ['<p a="', '<p> '],
  'unclosed comments': ['', '<!-- '],
  'unclosed script': ['<script>', '</scrip'],
  'bare angle brackets': ['', '< '],
  'character references': ['<p>', '&amp;&#x41;&no'],
  'unfinished terminal escapes': ['<p>', '\x1b]0;'],
  'headings that repeat the title': ['<title>Tides</title>', '<h1>Tides</h1>'],
};

function isRefused(bytes) {
  try {
    extractArticle(bytes, { url: 'https://example.org/' });
    return false;
  } catch (error) {
    if (error.code !== 'too-complex') throw error;
    return true;
  }
}

function timeOf([start, unit], size) {
  const bytes = Buffer.from(start + unit.repeat(size / unit.length));
  const note = isRefused(bytes) ? ', refused' : '';
  return bestTime(TIMED_RUNS, () => isRefused(bytes)).toFixed(1) + note;
}

export function run() {
  const rows = Object.entries(SHAPES).map(([name, shape]) => {
    const times = MULTIPLES.map((multiple) => timeOf(shape, USUAL_BYTES * multiple));
    return [name, ...times];
  });
  printTable(['shape', 'ms at 140 kB', 'ms at 1.4 MB', 'ms at 2.8 MB'], rows);
}
