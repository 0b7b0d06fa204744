import assert from 'node:assert/strict';
import { existsSync, rmSync } from 'node:fs';
import { test } from 'node:test';
import { claudeHome } from '../support/claude.js';
import { until } from '../support/home.js';

const booked = (home) => home.log('ledger').filter(({ outcome }) => outcome);

function isGone(pid) {
  try {
    return !process.kill(pid, 0);
  } catch {
    return true;
  }
}

async function answer(home, text = 'Hello') {
  await home.hh('say', text);
  return home.hh('run', '--steps', '1');
}

test('claude is run with no tools, no files and none of our keys', async (t) => {
  const keys = { ANTHROPIC_API_KEY: 'k-1', OPENROUTER_API_KEY: 'k-2', TELEGRAM_BOT_TOKEN: 'k-3' };
  const home = claudeHome(t, {}, { ...keys, HOME: '/nowhere', CLAUDE_CODE_OAUTH_TOKEN: 'login' });

  assert.equal((await answer(home, 'Have you read @notes.txt?')).code, 0);
  assert.equal(home.log('messages').at(-1).text, 'Hello yourself.');

  const { args, env, cwd, files, system, stdin } = home.calls().at(-1);
  const after = (flag) => args[args.indexOf(flag) + 1];
  assert.deepEqual(['--tools', '--disallowedTools', '--model'].map(after), [
    '',
    'mcp__*',
    'sonnet',
  ]);
  for (const flag of ['--safe-mode', '--strict-mcp-config', '--disable-slash-commands']) {
    assert.ok(args.includes(flag), flag);
  }

  assert.equal(env.CLAUDE_CODE_DISABLE_ATTACHMENTS, '1');
  assert.deepEqual([env.HOME, env.CLAUDE_CODE_OAUTH_TOKEN], ['/nowhere', 'login']);
  assert.doesNotMatch(JSON.stringify(env), /"k-\d"|HH_HOME/);

  assert.match(stdin, /notes\.txt/);
  assert.match(system, /Wren/);
  assert.doesNotMatch(args.join(' '), /notes\.txt|Wren/);
  assert.deepEqual(files, []);
  assert.ok(!existsSync(cwd) && !existsSync(after('--system-prompt-file')));

  const { usd, input, output } = booked(home).at(-1);
  assert.deepEqual({ usd, input, output }, { usd: 0, input: 1000, output: 40 });
});

test('thinking is turned down, and the schema that claude gets has no limits', async (t) => {
  const home = claudeHome(t);
  await answer(home);

  const { args, env } = home.calls().at(-1);
  assert.deepEqual([env.MAX_THINKING_TOKENS, env.CLAUDE_CODE_EFFORT_LEVEL], ['0', 'low']);
  assert.doesNotMatch(
    args[args.indexOf('--json-schema') + 1],
    /"(?:min|max)(?:imum|Length|Items)"/,
  );
});

test('a priced model is booked at that price, and the schema flag can be omitted', async (t) => {
  const home = claudeHome(t, { jsonMode: 'none', prices: { sonnet: { input: 2, output: 10 } } });
  await answer(home);

  assert.equal(home.log('messages').at(-1).text, 'Hello yourself.');
  assert.equal(booked(home).at(-1).usd, 0.0024);
  assert.ok(!home.calls().at(-1).args.includes('--json-schema'));
});

test('each failure keeps its kind, and costs nothing', async (t) => {
  const price = { input: 2, output: 10 };
  const home = claudeHome(t, { prices: { haiku: price, sonnet: price } });
  const failure = (status, result) => ({
    result: { is_error: true, api_error_status: status, result },
  });

  for (const [outcome, part] of [
    ['key', failure(null, 'Not logged in · Please run /login')],
    ['quota', failure(429, "You've hit your weekly limit · resets Monday")],
    ['rate', failure(429, 'API Error: slow down')],
    ['model', failure(404, 'API Error: not found')],
    ['context', failure(400, 'Prompt is too long')],
    ['server', { result: { is_error: true, subtype: 'error_during_execution', errors: ['Oh'] } }],
    ['request', { stderr: "error: unknown option '--safe-mode'" }],
  ]) {
    home.plays(part);
    const { code, stdout } = await home.hh('doctor', '--call');

    assert.equal(code, 1);
    assert.match(stdout, /FAULT +Model haiku: claude .*\n +Fix: /);
    assert.deepEqual([booked(home).at(-1).outcome, booked(home).at(-1).usd], [outcome, 0]);
  }
});

test('a claude that hangs is killed with its children at the time-out', async (t) => {
  const home = claudeHome(t, { timeoutSeconds: 2 });
  home.plays({ hang: true });

  assert.match((await answer(home)).stderr, /claude did not finish in 2 s.*timeoutSeconds/);
  await until(() => home.calls()[0].pids.every(isGone));
});

test('stopping the agent ends a call in progress', async (t) => {
  const home = claudeHome(t);
  home.plays({ hang: true });
  await home.hh('say', 'Hello');

  const { child, ended } = home.start('run', '--steps', '1');
  await until(() => home.calls().length > 0);
  child.kill('SIGTERM');
  await ended;

  const [{ pids, cwd }] = home.calls();
  await until(() => pids.every(isGone));
  assert.ok(!existsSync(cwd));
  assert.equal(booked(home).at(-1).outcome, 'stopped');
});

test('with no claude on PATH, hh run reports it and does not start', async (t) => {
  const home = claudeHome(t);
  rmSync(home.path('bin/claude'));

  const { code, stderr } = await home.hh('run', '--steps', '1');
  assert.equal(code, 2);
  assert.match(stderr, /"claude" is not on PATH/);
});
