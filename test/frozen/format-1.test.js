// State that an earlier release wrote must load fully in this one. If this fails, change the
// code, never the folder.
import assert from 'node:assert/strict';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { homeFor, ROOT } from '../support/home.js';

function copyOfFrozenHome(t) {
  const home = homeFor(t);
  cpSync(join(ROOT, 'test/frozen/format-1'), home.folder, { recursive: true });
  return home;
}

const EXPECTED_OUTPUT = [
  [['status'], /Wren/],
  [['day', '2025-03-03'], /Here, for the first time.*Looking inside the ferryman's doze/s],
  [['journal', '2025-03-03'], /16:52/],
  [['chat'], /Umber Wordbook.*stop joking about Anna.*Understood/s],
  [['chat', '--as', 'Ada'], /I keep bees.*Hello, Ada/s],
  [['mind', '--all'], /people dream nothing at all/],
  [['recall', 'belfry nap'], /belfry nap/],
  [['prompt'], /No jokes about Anna/],
  [['prompt'], /second source before I repeat a figure/],
  [['outbox'], /Bees sleep in shifts/],
  [['plugins'], /act:hum/],
  [['evolve', '--list'], /To hum/],
  [['trace'], /request/],
];

test('format 1: the commands show everything in the state', async (t) => {
  const home = copyOfFrozenHome(t);

  for (const [args, pattern] of EXPECTED_OUTPUT) {
    const { code, stdout, stderr } = await home.hh(...args);
    assert.deepEqual([args, code, stderr], [args, 0, '']);
    assert.match(stdout, pattern);
  }
  assert.doesNotMatch((await home.hh('prompt', '--as', 'Ada')).stdout, /Anna/);
});

test('format 1: the same agent carries on, and answers only new messages', async (t) => {
  const home = copyOfFrozenHome(t);
  const kept = ['story', 'messages', 'inbox', 'ledger', 'learnings', 'social-learnings'];
  const before = kept.map((name) => [name, home.log(name)]);
  const [told, said] = [home.log('story').length, home.log('messages').length];
  const claims = home.doc('beliefs').beliefs.map(({ id }) => id);

  await home.hh('say', 'Still there?');
  const { code, stderr } = await home.hh('run', '--steps', '12');
  assert.deepEqual([code, stderr], [0, '']);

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
  assert.match(home.read('state/people.json'), /Ada keeps bees/);
  assert.equal(home.doc('grown/index').plugins[0].running, 1);
  assert.ok(!existsSync(home.path('state/damaged')));
  assert.deepEqual((await home.json('status')).problems, []);

  const [draft] = await home.json('outbox');
  assert.equal((await home.hh('approve', draft.id)).code, 0);
});
