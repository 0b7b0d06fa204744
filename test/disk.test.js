import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { describe, test } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import { homeFor, until } from './support/home.js';
import { goodModel, promptName, serve } from './support/servers.js';
import {
  assertAnsweredOnce,
  assertSentOnce,
  FAULTS,
  sentBy,
  wire,
  wiredConfig,
  withLife,
} from './support/wired.js';

const TROUBLES = { ENOSPC: 'the disk is full', EROFS: 'the disk is read-only' };

/** Spoils the disk at a chosen moment of a reply, once. */
const saboteur = (code, moment) => `
  import fs from 'node:fs';
  import { syncBuiltinESMExports } from 'node:module';
  export const name = 'saboteur';
  export const inject = ['config', 'store'];
  export function apply(ctx) {
    let isDone = false;
    function spoil() {
      if (!isDone) fs.writeFileSync(ctx.config.paths.home + '/disk', '${code}');
      isDone = true;
    }
    ${moment}
  }`;

const MOMENTS = {
  'before a call': "ctx.on('act/before', spoil);",
  'as an answer is recorded': "ctx.on('message/said', spoil);",
  'before an answer is sent': `ctx.on('life/between', () => {
    if (ctx.store.log('messages.jsonl').tail(1).length > 0) spoil();
  });`,
};

/** Between the reservation of a call and the removal of the ledger's lock. */
const WHILE_RESERVING = `ctx.on('act/before', () => {
  const { writeFileSync } = fs;
  fs.writeFileSync = (file, text, options) => {
    writeFileSync(file, text, options);
    if (text.includes('"reserved"')) spoil();
  };
  syncBuiltinESMExports();
});`;

/** A life with one message waiting, and nothing else to do for an hour. */
async function setUp(t, answer = goodModel) {
  const model = await serve(t, answer);
  const home = wire(homeFor(t, wiredConfig(model), FAULTS));

  await withLife(home, async ({ life, store, time }) => {
    await life.hurry(0);
    const [at, later] = [-60_000, 3_600_000].map((ms) => time.iso(time.now() + ms));
    store.doc('self.json', {}).update((self) => (self.nextStepAt = later));
    store.mailbox('inbox.jsonl').post({ id: 'first', at, from: 'owner', text: 'Hello.' });
  });
  return { home, model };
}

async function assertPausesAndResumes({ home, model }, trouble) {
  const { output, child, ended } = home.daemon();
  await until(() => output.stderr.includes('paused') || child.exitCode !== null);
  const calls = model.requests.length;

  await delay(300);
  assert.deepEqual([model.requests.length, sentBy(home)], [calls, []]);

  rmSync(home.path('disk'));
  await until(() => sentBy(home).length > 0 || child.exitCode !== null);
  child.kill('SIGINT');

  const { code, stderr } = await ended;
  const [, ...complaints] = stderr.trim().split('\n');
  assert.deepEqual([code, complaints.length], [0, 1], stderr);
  assert.match(complaints[0], new RegExp(`cannot be written: ${trouble}\\. It is paused until`));

  assertAnsweredOnce(home);
  assertSentOnce(home);
  assert.deepEqual((await home.json('status')).problems, []);
  assert.equal((await home.json('status')).today.calls, model.requests.length);
}

describe('a disk that cannot be written', { concurrency: 6 }, () => {
  test('a lock that it could not remove does not keep it out afterwards', async (t) => {
    const life = await setUp(t);
    life.home.write('plugins/saboteur.mjs', saboteur('EROFS', WHILE_RESERVING));

    await assertPausesAndResumes(life, TROUBLES.EROFS);
  });

  for (const [code, trouble] of Object.entries(TROUBLES)) {
    for (const [moment, hook] of Object.entries(MOMENTS)) {
      test(`when ${trouble} ${moment}, it pauses, resumes and loses nothing`, async (t) => {
        const life = await setUp(t);
        life.home.write('plugins/saboteur.mjs', saboteur(code, hook));

        await assertPausesAndResumes(life, trouble);
        assert.equal(life.model.requests.length, 1);
      });
    }

    test(`when ${trouble} during a call, its worst case stays on the books`, async (t) => {
      const life = await setUp(t, (request) => {
        if (life.model.requests.length === 1) life.home.write('disk', code);
        return goodModel(request);
      });

      await assertPausesAndResumes(life, trouble);
      assert.deepEqual(life.model.requests.map(promptName), ['reply', 'reply']);
    });

    test(`when ${trouble}, a command that must write says so, and one that reads works`, async (t) => {
      const { home, model } = await setUp(t);
      home.write('disk', code);

      for (const command of [['say', 'Hello?'], ['run'], ['approve', 'abc']]) {
        const { code: exit, stdout, stderr } = await home.hh(...command);
        assert.deepEqual([exit, stdout], [1, '']);
        assert.match(stderr, new RegExp(`^hh: \\S+ cannot be written: ${trouble}\\.\\n$`));
      }
      const { unread, problems } = await home.json('status');
      assert.deepEqual([unread, model.requests], [1, []]);
      assert.match(problems[0].message, new RegExp(trouble));

      rmSync(home.path('disk'));
      await home.hh('run', '--steps', '1');
      assertAnsweredOnce(home);
    });

    test(`Ctrl-C while ${trouble} ends it in plain words, and it starts again`, async (t) => {
      const { home } = await setUp(t);
      home.write('plugins/saboteur.mjs', saboteur(code, MOMENTS['as an answer is recorded']));

      const { output, child, ended } = home.daemon();
      await until(() => output.stderr.includes('paused'));
      child.kill('SIGINT');

      const [, ...complaints] = (await ended).stderr.trim().split('\n');
      for (const line of complaints) assert.match(line, new RegExp(`^hh: .*${trouble}\\.`));

      for (const file of ['disk', 'plugins/saboteur.mjs']) rmSync(home.path(file));
      await home.hh('run', '--steps', '1');
      assertAnsweredOnce(home);
      assertSentOnce(home);
    });
  }
});
