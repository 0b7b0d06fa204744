// The `manual` backend: each request waits as a file until someone writes its answer.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import * as s from '../../dist/src/lib/schema.js';
import { appFor } from '../support/app.js';
import { PROMPT } from '../support/engine.js';
import { homeFor, until } from '../support/home.js';
import { bootWith, pluginSource } from '../support/plugins.js';
import { ANSWERS } from '../support/servers.js';

const MANUAL = { engine: { backend: 'manual' }, web: { enabled: false } };

const filesIn = (home, folder) =>
  existsSync(home.path(folder)) ? readdirSync(home.path(folder)) : [];

/** Waits for a request other than `previous`. */
async function nextRequest(home, folder, previous) {
  const find = () =>
    filesIn(home, folder).find((name) => name.endsWith('.request.txt') && name !== previous?.name);
  await until(find);

  const name = find();
  const answerFile = name.replace('.request.txt', '.answer.json');
  const answer = (content) => home.write(`${folder}/${answerFile}`, content);
  return { name, answerFile, answer, text: home.read(`${folder}/${name}`) };
}

test('in "hh run" a request waits in full, its answer is spoken, and it costs nothing', async (t) => {
  const home = homeFor(t, MANUAL);
  await home.hh('say', 'how long do swifts fly?');
  const running = home.hh('run', '--steps', '1');

  const request = await nextRequest(home, 'state/manual');
  request.answer({ reply: 'Ten months.' });
  const { code, stderr } = await running;

  const [{ system, text, schema }] = await home.json('calls');
  for (const part of [system, text, JSON.stringify(schema), request.answerFile]) {
    assert.ok(request.text.includes(part));
  }
  assert.match(text, /how long do swifts fly/);
  assert.ok(stderr.includes(home.path('state/manual')));
  assert.deepEqual([code, home.log('messages')[0].text], [0, 'Ten months.']);
  assert.deepEqual([home.log('ledger').at(-1).usd, filesIn(home, 'state/manual')], [0, []]);
});

test('in "hh dry" a request waits in the folder that the config names', async (t) => {
  const home = homeFor(t, { plugins: { manual: { folder: 'desk' } } });
  const running = home.hh('dry', '1', '--backend', 'manual');

  (await nextRequest(home, 'desk')).answer(ANSWERS.orient);
  assert.match((await running).stdout, /how tides work/);
});

test('an answer that does not fit its schema is asked for again, with the complaint', async (t) => {
  const { ctx, home } = await appFor(t, MANUAL);
  const asking = ctx.engine.ask(PROMPT);

  const first = await nextRequest(home, 'state/manual');
  first.answer({ age: 'old' });
  const second = await nextRequest(home, 'state/manual', first);
  second.answer({ age: 7 });

  assert.deepEqual(await asking, { age: 7 });
  assert.match(second.text, /"age" must be/);
});

test('a stop ends the wait, removes the request, and leaves the message unanswered', async (t) => {
  const home = homeFor(t, MANUAL);
  await home.hh('say', 'hello');
  const { child, ended } = home.daemon();
  await nextRequest(home, 'state/manual');
  child.kill('SIGTERM');

  assert.deepEqual([(await ended).code, filesIn(home, 'state/manual')], [0, []]);
  assert.equal((await home.json('status')).unread, 1);
});

test("a killed process's files are removed, and no other file is", async (t) => {
  const { ctx, home } = await appFor(t, { ...MANUAL, plugins: { manual: { folder: 'desk' } } });
  const { pid: ended } = spawnSync('true');
  const kept = [`${process.ppid}-0001-reply.answer.json`, 'notes.txt'];

  for (const name of [`${ended}-0001-age.request.txt`, `${ended}-0001-age.answer.json`, ...kept]) {
    home.write(`desk/${name}`, { age: 99 });
  }
  const asking = ctx.engine.ask(PROMPT);
  (await nextRequest(home, 'desk', { name: `${ended}-0001-age.request.txt` })).answer({ age: 7 });

  assert.deepEqual([await asking, filesIn(home, 'desk').sort()], [{ age: 7 }, kept]);
});

test('a plugin that defines its own backend named "manual" still loads, and is used', async (t) => {
  const own = pluginSource('own', ['engine'], (ctx) => {
    ctx.engine.backends.define({
      name: 'manual',
      describe: async () => ({ price: { input: 0, output: 0 } }),
      call: async () => ({ text: '{"mine":true}' }),
    });
  });
  const { ctx, warnings } = await bootWith(t, MANUAL, { files: { own } });

  assert.deepEqual([warnings, ctx.engine.backends.ownerOf('manual')], [[], 'own']);
  assert.deepEqual(await ctx.engine.ask({ ...PROMPT, schema: s.object({ mine: s.boolean() }) }), {
    mine: true,
  });
});
