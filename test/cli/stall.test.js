import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, symlinkSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import { assertUsageError, homeFor, OFFLINE, until } from '../support/home.js';
import { panelFor } from '../support/panel.js';

const WATCHED = ['--watchdog', '1'];

const plugin = (body) => `export const name = 'spin';
export const inject = ['acts', 'life'];
export function apply(ctx) {
  ${body}
}`;

const act = (body) =>
  plugin(`ctx.acts.define({ name: 'spin', on: 'wake', async run() { ${body} } });`);

const THROWS_ON_SIGNAL = `const signal = new Promise((go) => process.once('SIGUSR2', go));
${act('await signal; throw 1;')}`;

function homeWith(t, source, file = 'plugins/spin.js') {
  const home = homeFor(t, OFFLINE);
  home.write(file, source);
  return home;
}

const beatOf = (home) =>
  existsSync(home.path('state/heartbeat')) && JSON.parse(home.read('state/heartbeat') || 'false');

const changeBeat = (home, changes) =>
  home.write('state/heartbeat', { ...beatOf(home), ...changes });

/** As if two minutes had passed without a beat. */
const ageBeat = (home) => changeBeat(home, { clock: beatOf(home).clock - 120_000 });

/** Resolves once the daemon is in the act "spin". `--steps` wakes the agent at any hour. */
async function daemonInAct(home, ...flags) {
  const daemon = home.daemon('--steps', '9', ...flags);
  await until(() => beatOf(home).acts?.some(({ name }) => name === 'spin'));
  return daemon;
}

async function runUntilKilled(home) {
  const { child, ended } = home.daemon('--steps', '9', ...WATCHED);
  const { stderr } = await ended;
  assert.equal(child.signalCode, 'SIGKILL', stderr);
  return stderr;
}

test('status, doctor, say and the panel report an act that loops, with the time and the fix', async (t) => {
  const home = homeWith(t, act('while (true) {}'));
  const { child, ended } = await daemonInAct(home);
  assert.equal((await home.json('status')).stalled, false);

  ageBeat(home);
  const { running, stalled, problems } = await home.json('status');
  const [{ since, message }] = problems;
  assert.deepEqual([running, stalled, since], [true, true, beatOf(home).at]);
  assert.match(message, /not responded since .*the act "spin" \(.*spin\.js\).*--watchdog/);
  assert.ok(message.includes(`kill -9 ${child.pid}`));
  assert.match((await home.hh('status')).stdout, /^\S+ is stalled: process \d+ does not respond/);
  assert.ok((await home.hh('say', 'Hello?')).stdout.includes(message));

  const { healthy, findings } = await home.json('doctor');
  const faults = findings.filter(({ status }) => status === 'fault');
  assert.deepEqual([healthy, faults.map((one) => `${one.message} ${one.fix}`)], [false, [message]]);

  const { text } = await (await panelFor(t, home)).send('/');
  assert.match(text, /class="error">The daemon has not responded.*class="daemon stalled"/s);
  assert.doesNotMatch(text, /has been up since/);

  home.write('state/requests.jsonl', `{"id":"a","at":"${since}","name":"forget"}\n`);
  changeBeat(home, { acts: [] });
  assert.match((await home.hh('status')).stdout, /busy with "hh forget"\. Wait/);

  child.kill('SIGKILL');
  await ended;
  assert.deepEqual((await home.json('status')).problems, []);
});

test('a changed clock, and a heartbeat that is damaged or of another process, are no stall', async (t) => {
  const home = homeWith(t, act('while (true) {}'));
  await daemonInAct(home);
  const beat = beatOf(home);
  const old = { ...beat, clock: beat.clock - 120_000 };

  for (const content of [
    { ...beat, at: '2001-01-01T00:00:00Z' },
    { ...old, pid: old.pid + 1 },
    { ...old, started: 'earlier' },
    { ...old, acts: 7 },
    '{"pid":',
    '',
  ]) {
    home.write('state/heartbeat', content);
    const { running, stalled, problems } = await home.json('status');
    assert.deepEqual([running, stalled, problems], [true, false, []]);
  }
});

test('a daemon that waits or is suspended for longer than the limit is not ended', async (t) => {
  const home = homeWith(t, THROWS_ON_SIGNAL);
  const { child, ended } = await daemonInAct(home, ...WATCHED);

  await delay(1500);
  child.kill('SIGSTOP');
  await delay(1500);
  ageBeat(home);
  assert.match((await home.hh('status')).stdout, /It is suspended.*kill -CONT \d+/);

  child.kill('SIGCONT');
  child.kill('SIGUSR2');
  assert.equal((await ended).code, 0);
  assert.deepEqual([beatOf(home), home.log('stalls')], [false, []]);
});

test('the watchdog ends a looping daemon, and its plugin is left out after the second time until it is saved', async (t) => {
  const home = homeWith(t, plugin("ctx.on('story/line', () => { while (true) {} });"));

  assert.match(await runUntilKilled(home), /watchdog ended it\. It was held up in .*spin\.js:4\./);
  assert.match((await home.hh('status')).stdout, /problem +The daemon stalled at .*spin\.js:4/);
  assert.match((await home.hh('doctor')).stdout, /note +The daemon stalled at/);

  await runUntilKilled(home);
  assert.equal((await home.exec('run', '--steps', '1', ...WATCHED)).code, 0);
  assert.match((await home.hh('status')).stdout, /stalled the daemon 2 times.*left out/);

  const { file } = await home.json('backup');
  const names = `${spawnSync('tar', ['-tzf', file]).stdout}`;
  assert.match(names, /self\.json/);
  assert.doesNotMatch(names, /heartbeat|stalls/);

  home.write('plugins/spin.js', plugin(''));
  await home.exec('run', '--steps', '1');
  assert.deepEqual((await home.json('status')).problems, []);
});

for (const [kind, source, file = 'spin.js'] of [
  ['an endless chain of promises', act('for (;;) await null;')],
  ['a loop at import, before the life is born', `while (true) {}\n${plugin('')}`],
  ['a loop in TypeScript', act('while (true as boolean) {}'), 'spin.ts'],
]) {
  test(`the watchdog blames the plugin for ${kind}`, async (t) => {
    const home = homeWith(t, source, `plugins/${file}`);
    await runUntilKilled(home);
    assert.equal(home.log('stalls')[0].file, home.path(`plugins/${file}`));
  });
}

test('a linked plugin that loops in its timer is blamed, and not the plugin whose act is running', async (t) => {
  const home = homeWith(t, act('await new Promise(() => process.emit("spin"));'));
  home.write(
    'elsewhere/timer.js',
    `export const name = 'timer';
    export const apply = () => process.on('spin', () => setTimeout(() => { while (true) {} }));`,
  );
  symlinkSync(home.path('elsewhere/timer.js'), home.path('plugins/timer.js'));

  await runUntilKilled(home);
  const [{ file, acts }] = home.log('stalls');
  assert.deepEqual([file, acts[0].name], [home.path('plugins/timer.js'), 'spin']);
});

test('an act that has thrown is no longer listed as running', async (t) => {
  const home = homeWith(t, THROWS_ON_SIGNAL);
  home.write(
    'plugins/wait.js',
    `export const name = 'wait';
    export function apply(ctx) {
      ctx.on('trace/line', ({ act }) => act === 'spin' && setImmediate(() => { while (true) {} }));
    }`,
  );

  (await daemonInAct(home)).child.kill('SIGUSR2');
  await until(() => beatOf(home).acts.every(({ name }) => name !== 'spin'));
});

test('the limit of the watchdog must be a number of seconds', async (t) => {
  await assertUsageError(homeFor(t, OFFLINE), ['run', '--watchdog', '0'], /--watchdog must be/);
});
