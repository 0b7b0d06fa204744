import assert from 'node:assert/strict';
import { appendFileSync, existsSync, mkdirSync, rmSync } from 'node:fs';
import { test } from 'node:test';
import { prepareCommit } from '../../dist/src/store/commit.js';
import { openStore } from '../../dist/src/store/store.js';
import { homeFor } from '../support/home.js';

const open = (home, mode = 'durable') =>
  openStore({ folder: home.path('state'), mode, command: 'a test' });
const line = (n) => ({ at: new Date(n * 1000).toISOString(), n, text: '潮'.repeat(n % 50) });
const numbers = (records) => Array.from(records, ({ n }) => n);

function initialisedHome(t) {
  const home = homeFor(t);
  home.write('state/format.json', { version: 2 });
  return home;
}

test('writes made in one event loop turn are committed together, automatically', async (t) => {
  const home = homeFor(t);
  const store = open(home);
  store.doc('a.json', { n: 0 }).update((doc) => doc.n++);
  store.log('b.jsonl').append(line(1));
  assert.ok(!existsSync(home.path('state/a.json')));

  await new Promise(setImmediate);
  assert.deepEqual(
    [home.doc('a'), numbers(home.log('b')), home.doc('format')],
    [{ n: 1 }, [1], { version: 2 }],
  );
  store.close();
});

test('an interrupted commit is finished, once, by the next writer', (t) => {
  const home = initialisedHome(t);
  const lines = `${JSON.stringify(line(2))}\n`;
  home.write('state/b.jsonl', `${JSON.stringify(line(1))}\n`);
  prepareCommit(
    home.path('state'),
    { files: new Map([['a.json', '{"n":7}']]), appends: new Map([['b.jsonl', lines]]) },
    true,
  );
  appendFileSync(home.path('state/b.jsonl'), lines.slice(0, 9));

  const store = open(home);
  store.claim();
  store.close();
  assert.deepEqual(home.doc('a'), { n: 7 });
  assert.equal(home.read('state/b.jsonl'), `${JSON.stringify(line(1))}\n${lines}`);
});

test('a long log is read from its end, and from any time', (t) => {
  const home = initialisedHome(t);
  home.write(
    'state/b.jsonl',
    Array.from({ length: 5000 }, (_, n) => `${JSON.stringify(line(n))}\n`).join(''),
  );
  const log = open(home, 'read-only').log('b.jsonl');

  assert.deepEqual(log.tail(2), [line(4998), line(4999)]);
  assert.equal(numbers(log.backwards()).length, 5000);
  for (const from of [0, 1, 2500, 4999, 5000]) {
    assert.equal(numbers(log.since(from * 1000)).length, 5000 - from);
  }
});

test('a partly written last line loses only that line', (t) => {
  const home = initialisedHome(t);
  home.write('state/b.jsonl', `${JSON.stringify(line(1))}\n{"at":"19`);
  const store = open(home);
  store.log('b.jsonl').append(line(3));
  store.close();
  assert.deepEqual(numbers(store.log('b.jsonl').tail(9)), [1, 3]);
});

test('an unreadable file is not treated as an empty one', (t) => {
  const home = initialisedHome(t);
  mkdirSync(home.path('state/b.jsonl'));
  const store = open(home);

  assert.throws(() => store.log('b.jsonl').tail(1), /b\.jsonl cannot be read/);
  store.close();
});

test('a lock is refused while its holder runs, and taken over when its process id was reused', (t) => {
  const home = homeFor(t);
  const first = open(home);
  first.claim();
  assert.throws(() => open(home).claim(), new RegExp(`"a test" \\(process ${process.pid}\\)`));
  first.close();

  home.write('state/lock', {
    pid: process.pid,
    started: 'in another container',
    command: 'hh run',
  });
  const second = open(home);
  second.claim();
  assert.equal(second.writer().command, 'a test');
  second.close();
});

test('a writer that has lost its lock writes nothing more', (t) => {
  const home = homeFor(t);
  const store = open(home);
  store.log('b.jsonl').append(line(1));
  rmSync(home.path('state/lock'));

  assert.throws(store.close, /lock .* was removed/);
  assert.deepEqual(home.log('b'), []);
});
