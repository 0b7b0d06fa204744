import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { describe, test } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import {
  assertAnsweredOnce,
  assertSentOnce,
  FAULTS,
  sentBy,
  wire,
  wiredConfig,
  withLife,
} from '../support/file-channel.js';
import { homeFor, until } from '../support/home.js';
import { goodModel, promptName, serve } from '../support/servers.js';

const DISK_ERRORS = { ENOSPC: 'the disk is full', EROFS: 'the disk is read-only' };

/** A plugin that makes the disk fail once, at a chosen moment of a reply. */
const diskBreaker = (code, moment) => `
  import fs from 'node:fs';
  import { syncBuiltinESMExports } from 'node:module';
  export const name = 'diskBreaker';
  export const inject = ['config', 'store'];
  export function apply(ctx) {
    let isDone = false;
    function breakDisk() {
      if (!isDone) fs.writeFileSync(ctx.config.paths.home + '/disk', '${code}');
      isDone = true;
    }
    ${moment}
  }`;

const MOMENTS = {
  'before a call': "ctx.on('act/before', breakDisk);",
  'as an answer is recorded': "ctx.on('message/said', breakDisk);",
  'before an answer is sent': `ctx.on('life/between', () => {
    if (ctx.store.log('messages.jsonl').tail(1).length > 0) breakDisk();
  });`,
};

/** Between the reservation of a call and the removal of the ledger's lock. */
const WHILE_RESERVING = `ctx.on('act/before', () => {
  const { writeFileSync } = fs;
  fs.writeFileSync = (file, text, options) => {
    writeFileSync(file, text, options);
    if (text.includes('"reserved"')) breakDisk();
  };
  syncBuiltinESMExports();
});`;

/** Shortens the daemon's waits, so that it tries the disk again sooner than after five seconds. */
const SHORT_WAITS = `
  export const name = 'short-waits';
  export const inject = ['time'];
  export function apply({ time }) {
    const { sleep } = time;
    time.sleep = (ms, signal) => sleep(Math.min(ms, 200), signal);
  }`;

/** An agent with one message waiting, and nothing else to do for an hour. */
async function setUp(t, answer = goodModel) {
  const model = await serve(t, answer);
  const home = wire(homeFor(t, wiredConfig(model), FAULTS));

  await withLife(home, async ({ life, store, time }) => {
    await life.runSteps(0);
    const [at, later] = [-60_000, 3_600_000].map((ms) => time.iso(time.now() + ms));
    store.doc('self.json', {}).update((self) => (self.nextStepAt = later));
    store.mailbox('inbox.jsonl').post({ id: 'first', at, from: 'owner', text: 'Hello.' });
  });
  return { home, model };
}

async function assertPausesAndResumes({ home, model }, message) {
  home.write('plugins/short-waits.mjs', SHORT_WAITS);
  const { output, child, ended } = home.daemon();
  await until(() => output.stderr.includes('paused') || child.exitCode !== null);
  const calls = model.requests.length;

  await delay(300);
  assert.deepEqual([model.requests.length, sentBy(home)], [calls, []]);

  rmSync(home.path('disk'));
  await until(() => sentBy(home).length > 0 || child.exitCode !== null);
  child.kill('SIGINT');

  const { code, stderr } = await ended;
  const [, ...warnings] = stderr.trim().split('\n');
  assert.deepEqual([code, warnings.length], [0, 1], stderr);
  assert.match(warnings[0], new RegExp(`cannot be written: ${message}\\. It is paused until`));

  assertAnsweredOnce(home);
  assertSentOnce(home);

  const { problems, today } = await home.json('status');
  assert.deepEqual(problems, []);
  assert.equal(today.calls, model.requests.length);
}

describe('a disk that cannot be written', { concurrency: 6 }, () => {
  test('a lock that the daemon could not remove does not block it afterwards', async (t) => {
    const life = await setUp(t);
    life.home.write('plugins/diskBreaker.mjs', diskBreaker('EROFS', WHILE_RESERVING));

    await assertPausesAndResumes(life, DISK_ERRORS.EROFS);
  });

  for (const [code, message] of Object.entries(DISK_ERRORS)) {
    for (const [moment, hook] of Object.entries(MOMENTS)) {
      test(`when ${message} ${moment}, the daemon pauses, resumes and loses nothing`, async (t) => {
        const life = await setUp(t);
        life.home.write('plugins/diskBreaker.mjs', diskBreaker(code, hook));

        await assertPausesAndResumes(life, message);
        assert.equal(life.model.requests.length, 1);
      });
    }

    test(`when ${message} during a call, the call's worst-case cost stays in the ledger`, async (t) => {
      const life = await setUp(t, (request) => {
        if (life.model.requests.length === 1) life.home.write('disk', code);
        return goodModel(request);
      });

      await assertPausesAndResumes(life, message);
      assert.deepEqual(life.model.requests.map(promptName), ['reply', 'reply']);
    });

    test(`when ${message}, a command that must write says so, and one that reads works`, async (t) => {
      const { home, model } = await setUp(t);
      home.write('disk', code);

      for (const command of [['say', 'Hello?'], ['run'], ['approve', 'abc']]) {
        const { code: exit, stdout, stderr } = await home.hh(...command);
        assert.deepEqual([exit, stdout], [1, '']);
        assert.match(stderr, new RegExp(`^hh: \\S+ cannot be written: ${message}\\.\\n$`));
      }
      const { unread, problems } = await home.json('status');
      assert.deepEqual([unread, model.requests], [1, []]);
      assert.match(problems[0].message, new RegExp(message));

      rmSync(home.path('disk'));
      await home.hh('run', '--steps', '1');
      assertAnsweredOnce(home);
    });

    test(`Ctrl-C while ${message} stops the daemon with a clear message, and it can start again`, async (t) => {
      const { home } = await setUp(t);
      home.write('plugins/diskBreaker.mjs', diskBreaker(code, MOMENTS['as an answer is recorded']));

      const { output, child, ended } = home.daemon();
      await until(() => output.stderr.includes('paused'));
      child.kill('SIGINT');

      const [, ...warnings] = (await ended).stderr.trim().split('\n');
      for (const line of warnings) assert.match(line, new RegExp(`^hh: .*${message}\\.`));

      for (const file of ['disk', 'plugins/diskBreaker.mjs']) rmSync(home.path(file));
      await home.hh('run', '--steps', '1');
      assertAnsweredOnce(home);
      assertSentOnce(home);
    });
  }
});
