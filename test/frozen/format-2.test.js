// State that release 0.2.0 wrote must load fully in every later one. If this fails, change the code,
// never the folder.
import assert from 'node:assert/strict';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { homeFor, ROOT } from '../support/home.js';

function copyOfFrozenHome(t) {
  const home = homeFor(t);
  cpSync(join(ROOT, 'test/frozen/format-2'), home.folder, { recursive: true });
  return home;
}

const EXPECTED_OUTPUT = [
  [['status'], /Wren/],
  [['day', '2026-12-27'], /Here, for the first time.*Harrowmere Span/s],
  [['journal', '2026-12-27'], /Orlop Chart was left out/],
  [['chat'], /post the parcel.*stop joking about Anna.*list\.txt.*Good night/s],
  [['chat', '--as', 'Ada'], /I keep bees.*Hello, Ada/s],
  [['mind', '--all'], /The Twopenny Arch hums because of the bees/],
  [['recall', 'boiler'], /Boiler/],
  [['intentions', '--all'], /post the parcel/],
  [['intentions'], /water the fern +\(every day\)/],
  [['about'], /They have a sister.*a cat called Biscuit/s],
  [['about', 'Ada'], /Ada keeps bees/],
  [['follow'], /The Almanac.*lighthouses.*\/srv\/notes/s],
  [['notes'], /Twopenny Arch.*dictionaries/s],
  [['prompt'], /Please stop joking about Anna/],
  [['prompt'], /I keep my first message short/],
  [['outbox'], /Vessary Atlas.*Bees sleep in shifts/s],
  [['plugins'], /act:hum/],
  [['evolve', '--list'], /birds \(sense\).*plain-words \(skill\).*To hum.*tea +reply/s],
  [['evolve', '--list'], /learn to whistle/],
  [['calls'], /Good night/],
  [['doctor'], /state +ok/],
];

test('format 2: the commands show everything in the state', async (t) => {
  const home = copyOfFrozenHome(t);

  for (const [args, pattern] of EXPECTED_OUTPUT) {
    const { code, stdout, stderr } = await home.hh(...args);
    assert.deepEqual([args, code, stderr], [args, 0, '']);
    assert.match(stdout, pattern);
  }
  assert.doesNotMatch((await home.hh('prompt', '--as', 'Ada')).stdout, /Anna|Biscuit/);
});

test('format 2: the same agent carries on, and answers only new messages', async (t) => {
  const home = copyOfFrozenHome(t);
  const kept = ['story', 'messages', 'inbox', 'ledger', 'social-learnings', 'growth/wishes'];
  const before = kept.map((name) => [name, home.log(name)]);
  const [told, said] = [home.log('story').length, home.log('messages').length];
  const claims = home.doc('beliefs').beliefs.map(({ id }) => id);

  await home.hh('say', 'Still there?');
  assert.equal((await home.hh('run', '--steps', '12')).code, 0);

  const replies = home.log('messages').slice(said);
  const answered = replies.flatMap(({ replyTo = [] }) => replyTo);
  assert.deepEqual(answered, [home.log('inbox').at(-1).id]);

  const since = home.log('story').slice(told);
  assert.ok(since.length > 2);
  assert.doesNotMatch(JSON.stringify(since), /for the first time/);

  for (const [name, lines] of before) {
    assert.deepEqual(home.log(name).slice(0, lines.length), lines);
  }
  assert.ok(claims.every((id) => home.doc('beliefs').beliefs.some((one) => one.id === id)));
  assert.match((await home.hh('intentions')).stdout, /water the fern/);
  assert.match((await home.hh('about')).stdout, /Biscuit/);
  assert.deepEqual(
    home.doc('grown/index').plugins.map(({ running }) => running),
    [1, 1, 1],
  );
  assert.ok(!existsSync(home.path('state/damaged')));

  const [draft] = await home.json('outbox');
  assert.equal((await home.hh('approve', draft.id)).code, 0);
});
