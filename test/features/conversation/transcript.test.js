import assert from 'node:assert/strict';
import { appendFileSync, renameSync } from 'node:fs';
import { test } from 'node:test';
import * as transcript from '../../../dist/src/features/conversation/transcript.js';
import { openStore } from '../../../dist/src/store/store.js';
import { homeFor } from '../../support/home.js';

const timeOf = (n) => new Date(Date.UTC(2026, 0, 1, 0, n)).toISOString();
const heard = (n, from = 'owner') => ({ id: `h${n}`, at: timeOf(n), from, text: `问 ${n}` });
const said = (n, to = 'owner') => ({
  id: `s${n}`,
  at: timeOf(n),
  to,
  text: '答',
  replyTo: [`h${n}`],
});
const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
const textOf = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join('');
const idsOf = (lines) => [...lines].map(({ id }) => id);
const exchanges = (numbers) => numbers.flatMap((n) => [`h${n}`, `s${n}`]);

/** A conversation in which only the first three exchanges are with a guest. */
function conversationOf(t, count, variables) {
  const home = homeFor(t, {}, variables);
  const personAt = (n) => (n < 3 ? 'cli:ann' : 'owner');
  const logs = Object.entries({ inbox: heard, messages: said }).map(([name, lineOf]) => ({
    file: `state/${name}.jsonl`,
    textFor: (numbers) => textOf(numbers.map((n) => lineOf(n, personAt(n)))),
  }));

  function replace(numbers) {
    for (const { file, textFor } of logs) {
      home.write('state/next', textFor(numbers));
      renameSync(home.path('state/next'), home.path(file));
    }
  }

  function add(numbers) {
    for (const { file, textFor } of logs) appendFileSync(home.path(file), textFor(numbers));
  }

  replace(range(0, count));
  const store = openStore({ folder: home.path('state'), mode: 'read-only', command: 'test' });
  return { home, store, replace, add };
}

test('a follower starts with the last lines of one person, however far back they are', (t) => {
  const { store } = conversationOf(t, 1000);
  const read = transcript.followTranscript(
    store,
    4,
    (line) => transcript.personOf(line) === 'cli:ann',
  );

  assert.deepEqual(idsOf(read()), exchanges([1, 2]));
  assert.deepEqual(read(), []);
});

test('a follower repeats and misses nothing when the logs are replaced by shorter ones', (t) => {
  const { store, replace, add } = conversationOf(t, 2000);
  const read = transcript.followTranscript(store, 2, () => true);
  assert.deepEqual(idsOf(read()), exchanges([1999]));

  add([2000]);
  replace([...range(5, 1998), 2000]);
  add([2001]);
  assert.deepEqual(idsOf(read()), exchanges([2000, 2001]));

  // Every line that it remembers is erased, and the files then grow past their old size.
  replace(range(5, 900));
  add(range(3000, 5000));
  assert.deepEqual(idsOf(read()), exchanges(range(3000, 5000)));

  replace([]);
  assert.deepEqual(read(), []);
  add([5000]);
  assert.deepEqual(idsOf(read()), exchanges([5000]));
});

test('the whole transcript is that of its first line, even if the logs are replaced meanwhile', (t) => {
  const { store, replace } = conversationOf(t, 3000);
  const ids = [];

  for (const { id } of transcript.wholeTranscript(store)) {
    if (ids.push(id) === 10) replace(range(100, 200));
  }
  assert.deepEqual(ids, exchanges(range(0, 3000)));
});

test('the merge reads only a little ahead, and closes both logs', () => {
  let open = 0;

  function* endless(lineOf) {
    open++;
    try {
      for (let n = 0; ; n++) yield lineOf(n);
    } finally {
      open--;
    }
  }

  const [first, second, third] = transcript.mergeStreams(endless(heard), endless(said));
  assert.deepEqual([idsOf([first, second, third]), open], [['h0', 's0', 'h1'], 0]);
});

test('chat prints 30,000 exchanges within a heap of 16 MB, as text and as one JSON list', async (t) => {
  const { home } = conversationOf(t, 30_000, { NODE_OPTIONS: '--max-old-space-size=16' });
  assert.equal((await home.hh('chat')).stdout.match(/[问答]/g)?.length, 60_000);

  const { stdout } = await home.hh('chat', '--json');
  assert.equal(JSON.parse(stdout).length, 60_000);
  assert.ok(stdout === `${JSON.stringify(JSON.parse(stdout), null, 2)}\n`);
  assert.equal((await home.hh('chat', '--json', '--as', 'bob')).stdout, '[]\n');
});
