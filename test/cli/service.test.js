import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { CLI, homeFor } from '../support/home.js';

const AWKWARD = 'a "100%" <R&D> $life';

function homeWithKey(t) {
  const variables = { OPENROUTER_API_KEY: 'sk-private', HH_STATE: AWKWARD, HH_PERSONA: 'achen' };
  const home = homeFor(t, {}, { ...variables, HH_CONFIG: 'config.json', PATH: '/a b:.:/bin' });
  home.env.HOME = home.path('me 5%');
  return home;
}

test("the systemd unit holds this home's settings, quoted, and no key", async (t) => {
  const home = homeWithKey(t);
  const { code, stdout, stderr } = await home.hh('service', '--systemd');
  const lines = stdout.split('\n');

  assert.equal(code, 0);
  assert.equal(lines[0], '[Unit]');
  for (const line of [
    `ExecStart="${process.execPath}" "${CLI}" "run" "--watchdog" "120"`,
    `Environment="HH_STATE=${home.folder}/a \\"100%%\\" <R&D> $life"`,
    `Environment="HH_CONFIG=${home.path('config.json')}"`,
    'Environment="HH_PERSONA=achen"',
    'Environment="PATH=/a b:/bin"',
    'Restart=on-failure',
    'RestartPreventExitStatus=2',
  ]) {
    assert.ok(lines.includes(line), line);
  }
  assert.match(stdout, /^EnvironmentFile=-\/.*\/me 5%%\/\.config\/human-harness\/.*\.env$/m);
  assert.match(stderr, /chmod 600 '.*me 5%.*systemctl --user enable/s);
  assert.doesNotMatch(stdout + stderr, /sk-private/);
});

test("the plist's launcher reads the keys, forwards a stop signal, and treats exit code 2 as clean", async (t) => {
  const home = homeWithKey(t);
  const { stdout } = await home.hh('service', '--launchd');
  assert.ok(stdout.includes('a "100%" &lt;R&amp;D&gt; $life</string>'));
  assert.doesNotMatch(stdout, /sk-private|&(?!amp;|lt;|gt;)/);

  const launcher = /<string>(set -a.*)<\/string>/.exec(stdout)[1].replaceAll('&amp;', '&');
  home.write('my keys.env', 'CODE=7\n');
  const running = (code) => [
    '-c',
    launcher,
    home.path('my keys.env'),
    process.execPath,
    '-e',
    code,
  ];

  assert.equal(spawnSync('/bin/sh', running('process.exit(process.env.CODE)')).status, 7);
  assert.equal(spawnSync('/bin/sh', running('process.exit(2)')).status, 0);

  const waiting = `process.on('SIGTERM', () => { console.error('told'); process.exit(); });
    setTimeout(() => {}, 9000); console.log('up')`;
  const shell = spawn('/bin/sh', running(waiting));
  await once(shell.stdout, 'data');
  shell.kill('SIGTERM');
  assert.equal((await shell.stderr.toArray()).join(''), 'told\n');
});

test('settings that no unit could run are refused, with nothing on stdout', async (t) => {
  for (const [variables, flags, cause] of [
    [{}, ['--launchd'], /only one of/],
    [{ HH_STATE: 'two\nlines' }, [], /control character/],
    [{ HH_PERSONA: 'nobody' }, [], /no persona\.json/],
  ]) {
    const home = homeFor(t, {}, variables);
    const { code, stdout, stderr } = await home.hh('service', '--systemd', ...flags);
    assert.deepEqual([code, stdout], [2, '']);
    assert.match(stderr, cause);
  }
});
