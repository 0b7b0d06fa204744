import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { assertUsageError, homeFor, OFFLINE, until } from '../support/home.js';
import { readingHome } from '../support/reading-home.js';
import { goodModel } from '../support/servers.js';

test('with no model, --or-dry simulates a day and explains how to connect one', async (t) => {
  const { code, stdout } = await homeFor(t).hh('run', '--or-dry');
  assert.equal(code, 0);
  assert.match(stdout, /wake .*sleep .*\n\n[^\n]*OPENROUTER_API_KEY[^\n]*\n[^\n]*ollama[^\n]*\n$/s);
});

test('a folder that is not a state folder is neither used nor emptied', async (t) => {
  const home = homeFor(t, OFFLINE, { HH_STATE: 'photos' });
  home.write('photos/cat.jpg', 'cat');
  await assertUsageError(home, ['run', '--steps', '1'], /not a state folder/);
  await assertUsageError(home, ['reset', '--yes'], /Nothing was removed/);
  assert.equal(home.read('photos/cat.jpg'), 'cat');
});

test('a daemon answers, is named when a second run is refused, and stops cleanly during a call', async (t) => {
  const { home, model } = await readingHome(t, (request) =>
    /hang/.test(request.text) ? undefined : goodModel(request),
  );
  const daemon = home.daemon();
  await until(() => /think/.test(daemon.output.stdout));

  const second = await home.hh('run');
  assert.equal(second.code, 1);
  assert.match(second.stderr, new RegExp(`"hh run" \\(process ${daemon.child.pid}\\)`));
  assert.equal((await home.hh('reset', '--yes')).code, 1);

  await home.hh('say', 'hello');
  await until(() => /say +Hello yourself/.test(daemon.output.stdout));
  await home.hh('say', 'hang');
  await until(() => /hang/.test(model.requests.at(-1).text));

  daemon.child.kill('SIGINT');
  assert.equal((await daemon.ended).code, 0);
  assert.ok(!existsSync(home.path('state/lock')));
  assert.equal(home.log('ledger').at(-1).outcome, 'stopped');
  assert.equal((await home.json('status')).unread, 1);
});

test('a wrong key gives one line of error, is shown in status, and is tried once', async (t) => {
  const { home, model } = await readingHome(t, () => ({
    status: 401,
    body: { error: { message: 'No such key', code: 401 } },
  }));
  const { code, stderr } = await home.hh('run', '--steps', '10');

  assert.equal(code, 1);
  assert.match(stderr, /^hh: .*refused the API key.*\n$/);
  assert.equal(model.requests.length, 1);
  assert.match((await home.hh('status')).stdout, /problem .*refused the API key/);
});
