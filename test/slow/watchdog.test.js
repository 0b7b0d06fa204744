// The cases in which the watchdog waits for ten times its limit, or for ever.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { homeFor, OFFLINE } from '../support/home.js';

/** Longer than ten limits of one second, with the time that their samples take. */
const LONG_MS = 16_000;

function homeWith(t, imports, body) {
  const home = homeFor(t, OFFLINE);
  home.write(
    'plugins/slow.js',
    `${imports}
    export const name = 'slow';
    export const inject = ['acts', 'store', 'life'];
    export function apply(ctx) { ${body} }`,
  );
  return home;
}

const act = (body) =>
  `ctx.acts.define({ name: 'slow', on: 'wake', async run() { ${body}; return { ok: true }; } });`;

const run = (home) => home.daemon('--steps', '9', '--watchdog', '1').ended;

test('a loop with no plugin on its stack is ended, and nobody is blamed', async (t) => {
  const home = homeWith(t, "import { spin } from './lib/spin.mjs';", 'setTimeout(spin);');
  home.write('plugins/lib/spin.mjs', 'export function spin() { while (true) {} }');

  assert.match((await run(home)).stderr, /No plugin was found to be the cause/);
  assert.equal(home.log('stalls')[0].file, undefined);
});

test("a system call that never returns is blamed on the running act's plugin", async (t) => {
  const imports =
    "import { readFileSync } from 'node:fs'; import { execSync } from 'node:child_process';";
  const body =
    "const pipe = ctx.store.folder + '/../pipe'; execSync('mkfifo ' + pipe); readFileSync(pipe)";
  const home = homeWith(t, imports, act(body));

  await run(home);
  assert.equal(home.log('stalls')[0].file, home.path('plugins/slow.js'));
});

test('a long erasure is not ended', async (t) => {
  // The delay is in a helper module, so that the stack shows the erasure and no plugin's file.
  const eraser = "ctx.store.erasers.define({ name: 'slow', records, remove() {} });";
  const home = homeWith(t, "import { records } from './lib/records.mjs';", eraser);
  home.write(
    'plugins/lib/records.mjs',
    `let end;
    export function records() {
      end ??= performance.now() + ${LONG_MS};
      while (performance.now() < end) {}
      console.error('erased slowly');
      return [];
    }`,
  );
  const request = {
    id: 'a',
    at: '2027-01-01T00:00:00Z',
    name: 'forget',
    args: { matching: 'heron' },
  };
  home.write('state/requests.jsonl', `${JSON.stringify(request)}\n`);

  const { code, stderr } = await run(home);
  assert.match(stderr, /erased slowly/);
  assert.deepEqual([code, home.log('stalls')], [0, []]);
});

test('a daemon that stands at a breakpoint in a plugin is not ended', async (t) => {
  const body = `const thread = new Worker(new URL('./lib/debugger.mjs', import.meta.url));
    await new Promise((attached) => thread.once('message', attached));
    debugger`;
  const home = homeWith(t, "import { Worker } from 'node:worker_threads';", act(body));
  home.write(
    'plugins/lib/debugger.mjs',
    `import { Session } from 'node:inspector';
    import { parentPort } from 'node:worker_threads';
    const session = new Session();
    const alive = setInterval(() => {}, 1000);
    session.connectToMainThread();
    session.once('Debugger.paused', () => setTimeout(() => {
      console.error('resumed');
      session.disconnect();
      clearInterval(alive);
    }, 4000));
    session.post('Debugger.enable', () => parentPort.postMessage(''));`,
  );

  const { code, stderr } = await run(home);
  assert.match(stderr, /resumed/);
  assert.deepEqual([code, home.log('stalls')], [0, []]);
});
