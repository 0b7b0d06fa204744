import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { OUTSIDE, ROOT, setVariable, until } from '../support/home.js';
import { sandboxTest } from '../support/sandbox.js';
import { serve } from '../support/servers.js';

/** Counts the Node processes that run this code. */
function countRunning(code) {
  return readdirSync('/proc').filter((id) => {
    try {
      return readFileSync(`/proc/${id}/cmdline`, 'utf8') === `${process.execPath}\0-e\0${code}\0`;
    } catch {
      return false;
    }
  }).length;
}

const idleProgram = (mark) => `setTimeout(() => {}, 20000) // ${mark} ${process.pid}`;
const child = (code, options) =>
  `child_process.spawn(process.execPath, ['-e', ${JSON.stringify(code)}], ${options})`;

sandboxTest('an invalid job is refused', async ({ run, home }) => {
  const names = ['../out', 'a/../../out', home.path('out'), '', 'a\0'];
  for (const job of [
    ...names.map((name) => ({ files: { [name]: '' } })),
    { files: { a: '', 'a/b': '' } },
    { files: { big: 'x'.repeat(2 ** 21) }, diskMb: 1 },
    ...['relative', home.path('missing')].map((path) => ({ mounts: [path] })),
    ...[{ timeoutMs: Number.NaN }, { diskMb: 0 }, { env: { 'A=B': '' } }, { args: 'x' }],
  ]) {
    await assert.rejects(run('', job), { code: 'usage' }, JSON.stringify(job).slice(0, 80));
  }
});

sandboxTest(
  'a program reads only what is mounted, and writes only in its folder',
  async ({ run, home }) => {
    home.write('secret', 'hidden');
    home.write('open/page', 'shown');
    const code = `for (const act of [
      () => fs.readFileSync('${home.path('open/page')}', 'utf8'),
      () => fs.readFileSync('${home.path('secret')}', 'utf8'),
      () => fs.writeFileSync('${home.path('open/page')}', ''),
      () => fs.writeFileSync('${home.path('beside')}', ''),
    ]) try { console.log(act()) } catch (error) { console.log(error.code) }`;

    const { stdout } = await run(code, { mounts: [home.path('open')] });
    assert.equal(stdout, 'shown\nENOENT\nEROFS\nEROFS\n');
  },
);

sandboxTest('a program inherits no variables and no capabilities', async ({ t, run }) => {
  setVariable(t, 'TEST_SECRET', 'hidden');
  const code = `console.log(Object.keys(process.env).sort().join(), process.env.GIVEN);
    console.log(fs.readFileSync('/proc/self/status', 'utf8'))`;

  const { stdout } = await run(code, { env: { GIVEN: 'yes' } });
  assert.match(stdout, /^GIVEN,HOME,PATH,PWD,TMPDIR yes\n/);
  assert.match(stdout, /CapEff:\s0+\n[^$]*NoNewPrivs:\s1/);
});

sandboxTest('a program cannot reach a server that the test can reach', async ({ t, run }) => {
  const server = await serve(t, () => ({ body: 'here' }));
  assert.equal(await (await fetch(server.url)).text(), 'here');

  const { stdout } = await run(`http.get('${server.url}').on('error', (e) => console.log(e.code))`);
  assert.equal(stdout, 'ECONNREFUSED\n');
  assert.equal(server.requests.length, 1);
});

sandboxTest('at the time-out a program is killed, with its detached child', async ({ run }) => {
  const code = idleProgram('time');
  const result = run(child(code, '{ detached: true }'), { timeoutMs: 2500 });
  await until(() => countRunning(code) === 1);

  assert.deepEqual(await result, { code: null, stdout: '', stderr: '', ended: 'time' });
  await until(() => countRunning(code) === 0);
});

sandboxTest('output is capped', async ({ run }) => {
  const { stdout, ended } = await run(`console.log('x'.repeat(5000))`, { maxOutputBytes: 100 });
  assert.deepEqual([stdout, ended], ['x'.repeat(100), 'output']);
});

sandboxTest('disk use is capped', async ({ run }) => {
  const code = `for (const name of 'abc') fs.writeFileSync(name, Buffer.alloc(500_000))`;
  assert.match((await run(code, { diskMb: 1 })).stderr, /ENOSPC/);
  assert.equal((await run(code, { diskMb: 2 })).code, 0);
});

sandboxTest('memory is capped, with buffers and children counted together', async ({ run }) => {
  const hold = (mb) => `globalThis.kept = Buffer.alloc(${mb}e6, 1); setTimeout(() => {}, 1000)`;
  const endOf = async (code) => (await run(code, { memoryMb: 200 })).ended;

  assert.equal(await endOf(hold(80)), 'exit');
  assert.equal(await endOf(hold(220)), 'memory');
  assert.equal(await endOf(`${child(hold(80), '{}')}; ${hold(80)}`), 'memory');
});

sandboxTest('a program is killed when the agent stops', async ({ ctx, run }) => {
  const code = idleProgram('stop');
  const result = run(code);
  await until(() => countRunning(code) === 1);

  ctx.time.stop();
  await assert.rejects(result, { code: 'stopped' });
  await until(() => countRunning(code) === 0);
  await assert.rejects(run(code), { code: 'stopped' });
});

sandboxTest('a program is killed when its parent is killed', async ({ t }) => {
  const code = idleProgram('orphan').replace('20000', '60000');
  const module = pathToFileURL(join(ROOT, 'dist/src/runtime/sandbox/run.js'));
  const job = JSON.stringify({ args: ['-e', code] });
  const parent = spawn(process.execPath, [
    '-e',
    `import('${module}').then((run) => run.runSandboxed(${job}, new AbortController().signal))`,
  ]);
  t.after(() => parent.kill('SIGKILL'));

  await until(() => countRunning(code) === 1);
  parent.kill('SIGKILL');
  await until(() => countRunning(code) === 0);
});

sandboxTest('the test runner works in the sandbox', async ({ ctx }) => {
  const files = { 'a.test.mjs': `import { test } from 'node:test'; test('passes', () => {});` };
  const { code, stdout } = await ctx.sandbox.run({ args: ['--test'], files });
  assert.equal(code, 0);
  assert.match(stdout, /pass 1/);
});

sandboxTest('a month can be simulated in the sandbox', async ({ ctx }) => {
  const { code, stdout, stderr } = await ctx.sandbox.run({
    args: [join(ROOT, 'bin/cli.js'), 'dry', '--days', '30', '--seed', '1', '--json'],
    mounts: ['bin', 'dist', 'examples', 'package.json'].map((name) => join(ROOT, name)),
    files: { 'home/config.json': JSON.stringify({ disable: OUTSIDE }) },
    env: { HH_HOME: 'home' },
    ...{ timeoutMs: 120_000, memoryMb: 512, diskMb: 64 },
  });
  assert.equal(code, 0, stderr);
  assert.equal(Math.round(JSON.parse(stdout).days), 30);
});
