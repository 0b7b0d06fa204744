// Fills one index with a long life and prints its costs. Each runs in a process of its own.
import { DAY } from '../../dist/src/lib/units.js';
import { INDEXES, loadLives } from './recall-indexes.js';

const [name, dataFolder, size] = process.argv.slice(2);

const TIMED_QUERIES = 150;
const WARM_UP_QUERIES = 20;
/** Each repeat of the lives is set this much earlier than the one before. */
const REPEAT_SHIFT = 30 * DAY;
/** One episode in this many brings a new word, as a vocabulary never stops growing. */
const NEW_WORD_EVERY = 5;

const lives = loadLives(dataFolder, 'en');
const memories = lives.flatMap((life) => life.memories);
const queries = lives.flatMap((life) => life.questions.map(({ query }) => query));

function episodeAt(position) {
  const { text, at } = memories[position % memories.length];
  const shift = Math.floor(position / memories.length) * REPEAT_SHIFT;
  const word = `zq${position}`.replace(/\d/g, (digit) => 'bcdfghjkmp'[digit]);

  return {
    text: position % NEW_WORD_EVERY === 0 ? `${text} ${word}` : text,
    at: new Date(Date.parse(at) - shift).toISOString(),
  };
}

function bytesHeld() {
  // Array buffers are freed a collection after the objects that held them.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function timeOf(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

const before = bytesHeld();
const index = INDEXES[name]();
const build = timeOf(() => {
  for (let position = 0; position < Number(size); position++) index.add(episodeAt(position));
});

for (const query of queries.slice(0, WARM_UP_QUERIES)) index.find(query, 10);
const bytes = bytesHeld() - before;

const times = Array.from({ length: TIMED_QUERIES }, (_, turn) => {
  const query = queries[Math.floor((turn * queries.length) / TIMED_QUERIES)];
  return timeOf(() => index.find(query, 10));
}).sort((a, b) => a - b);

const [median, slow] = [0.5, 0.95].map((share) => times[Math.floor(share * times.length)]);
console.log(JSON.stringify({ build, bytes, median, slow }));
