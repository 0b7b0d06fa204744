import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { engineAt, homeFor, OUTSIDE, until } from '../support/home.js';
import { completion, listen, serve } from '../support/servers.js';

const OFFLINE = { engine: { backend: 'offline' }, plugins: { brave: undefined } };
const homeWith = (t, config, variables) =>
  homeFor(
    t,
    { ...OFFLINE, ...config, plugins: { ...OFFLINE.plugins, ...config?.plugins } },
    variables,
  );

/** Returns the faults and notes as "check: message fix". Asserts that every fault has a fix. */
async function examine(home, ...flags) {
  const { code, stdout, stderr } = await home.hh('doctor', '--json', ...flags);
  const { healthy, findings } = JSON.parse(stdout);
  const of = (wanted) => findings.filter(({ status }) => status === wanted);
  const text = (wanted) =>
    of(wanted)
      .map(({ check, message, fix }) => `${check}: ${message} ${fix ?? ''}`)
      .join('\n');

  assert.equal(stderr, '');
  assert.ok(of('fault').every(({ fix }) => fix));
  assert.deepEqual([code, healthy], of('fault').length > 0 ? [1, false] : [0, true]);
  return { faults: text('fault'), notes: text('note'), oks: text('ok'), stdout };
}

async function closedServer() {
  const server = await listen(() => {});
  await server.close();
  return server;
}

test('a valid set-up has no fault, and only --call writes or spends', async (t) => {
  const data = ['small', 'big'].map((id) => ({ id, max_model_len: 32768 }));
  const server = await serve(t, ({ json }) =>
    json ? completion({ ok: true }) : { body: { data } },
  );
  const home = homeWith(t, { engine: engineAt(server) });

  const { code, stdout } = await home.hh('doctor');
  assert.equal(code, 0);
  assert.match(stdout, /big takes 32768 tokens.*No faults\.\n$/s);
  assert.deepEqual(readdirSync(home.folder), ['config.json']);
  assert.ok(server.requests.every(({ url }) => url === '/models'));

  assert.match((await examine(home, '--call')).oks, /small answered.*big answered/s);
  assert.deepEqual(readdirSync(home.path('state')), ['ledger.jsonl']);
  assert.equal(home.log('ledger').at(-1).act, 'doctor');
});

test('a broken config hides neither a broken persona nor damaged state', async (t) => {
  const home = homeWith(t);
  home.write('config.json', '{"engine": }');
  home.write('persona/persona.json', { name: 'A', timezone: 'Mars' });
  home.write('state/format.json', { version: 1 });
  home.write('state/beliefs.json', '{');
  home.write('state/people.json', '[]');

  const { faults, notes } = await examine(home);
  assert.match(faults, /^config: .*not valid JSON.*\npersona: .*Mars.*\n.*beliefs.*\n.*people/);
  assert.match(notes, /backend: Not checked/);
});

test('with a broken persona and a newer state, the rest is still checked', async (t) => {
  const outbound = { toOwner: { channel: 'telegram' }, toWorld: { channel: 'telegrm' } };
  const plugins = { telegram: { owner: 1, baseUrl: 'http://127.0.0.1:1' }, brave: {} };
  const home = homeWith(t, { outbound, plugins, enigne: {} });
  home.write('persona/persona.json', {});
  home.write('state/format.json', { version: 99 });
  home.write('plugins/bad.mjs', 'export const name = ;');

  const { faults, notes } = await examine(home, '--call');
  for (const expected of [
    /persona: .*"name"/,
    /state: .*format 99.*Upgrade/,
    /channels: .*"telegrm", which no plugin defines.*"telegram"/,
    /channels: .*TELEGRAM_BOT_TOKEN is not set/,
    /plugins: bad \(.*bad\.mjs\) failed/,
    /plugins: .*BRAVE_API_KEY/,
  ]) {
    assert.match(faults, expected);
  }
  assert.equal(notes.match(/enigne/g).length, 1);
  assert.match(notes, /A call needs a valid persona/);
});

test('wrong plugin options and a truncated prompt section are faults', async (t) => {
  assert.match((await examine(homeWith(t, { plugins: { rss: {} } }))).faults, /config: .*feeds/);

  const home = homeWith(t);
  home.write('persona/persona.json', { name: 'A' });
  home.write('persona/memory.md', 'I was there. '.repeat(600));
  assert.match((await examine(home)).faults, /persona: .*"memory".*6000.*Shorten memory\.md/);
});

test('OpenRouter is asked about the key and the models, but nothing without a key', async (t) => {
  let key = { body: { data: { limit_remaining: null } } };
  const data = [{ id: 'small', context_length: 4096, pricing: { prompt: '0', completion: '0' } }];
  const server = await serve(t, ({ url }) => (url === '/key' ? key : { body: { data } }));
  const home = homeWith(t, { engine: engineAt(server, { backend: 'openrouter' }) });

  assert.match((await examine(home, '--call')).faults, /OPENROUTER_API_KEY is not set/);
  assert.equal(server.requests.length, 0);

  home.env.OPENROUTER_API_KEY = 'sk-private';
  assert.match((await examine(home)).faults, /^[^\n]*big.*not list[^\n]*$/);

  key = { body: { data: { limit_remaining: 0 } } };
  assert.match((await examine(home)).faults, /limit is used up/);

  key = { status: 401, body: { error: { message: 'No such key. Sent: sk-private' } } };
  const { faults, stdout } = await examine(home, '--call');
  assert.match(faults, /^[^\n]*refused the API key[^\n]*$/);
  assert.doesNotMatch(stdout, /sk-private/);
  assert.ok(server.requests.every(({ json }) => !json));
});

test('Ollama is asked for each model and its context size', async (t) => {
  const model_info = { 'general.architecture': 'llama', 'llama.context_length': 2048 };
  const server = await serve(t, ({ json }) =>
    json.model === 'big' ? { body: { model_info } } : { status: 404, body: { error: 'not found' } },
  );
  const { faults } = await examine(
    homeWith(t, { engine: engineAt(server, { backend: 'ollama' }) }),
  );

  assert.match(faults, /ollama pull small.*\n.*big takes 2048 tokens/);
  assert.ok(server.requests.every(({ url }) => url === '/api/show'));
});

test('a server or proxy that is down is named, and a password is not', async (t) => {
  const dead = await closedServer();
  const variables = { HTTPS_PROXY: `http://me:hunter2@${dead.host}` };
  const { faults, stdout } = await examine(homeWith(t, { engine: engineAt(dead) }, variables));

  assert.match(faults, /backend: .*nothing is listening.*Start the server.*\nproxy: .*HTTPS_PROXY/);
  assert.doesNotMatch(stdout, /hunter2/);
});

test('a missing sandbox is a fault only when experiment is loaded', async (t) => {
  const home = homeWith(t, { disable: [...OUTSIDE, 'plugin:sandbox'] });
  home.write(
    'plugins/none.mjs',
    `export const name = 'none';
    export const apply = (ctx) =>
      void ctx.provide('sandbox', () => ({ lacks: async () => 'There is none. Install one.' }));`,
  );
  assert.match((await examine(home)).notes, /sandbox: There is none/);

  home.write('plugins/experiment.mjs', "export const name = 'experiment', apply = () => {};");
  assert.match((await examine(home)).faults, /sandbox: There is none\. Install one\./);
});

test('doctor names the lock holder, and a problem is a fault only while the daemon runs', async (t) => {
  const home = homeWith(t);
  home.write(
    'plugins/ill.mjs',
    `export const name = 'ill', inject = ['life', 'health'];
    export const apply = (ctx) => void ctx.life.whileLiving(() => ctx.health.report('ill', 'Ow.'));`,
  );
  const { child, output, ended } = home.daemon();
  await until(async () => output.stderr.includes('Ow.') && (await home.json('status')).problems[0]);

  const { oks, faults } = await examine(home);
  assert.match(oks, new RegExp(`in use by "hh run" \\(process ${child.pid}\\)`));
  assert.match(faults, /state: Since .*Ow\./);

  child.kill('SIGTERM');
  await ended;
  assert.match((await examine(home)).notes, /When it last ran: Ow\./);
});

test('a full stop in a path is not taken for the start of the fix', async (t) => {
  const home = homeWith(t, {}, { HH_PERSONA: 'Dr. Who' });
  home.write('Dr. Who/persona.json', { name: 'A', timezone: 'Mars' });

  const { findings } = JSON.parse((await examine(home)).stdout);
  const { message, fix } = findings.find(({ check }) => check === 'persona');
  assert.match(message, /Dr\. Who.persona\.json: .*no known zone\.$/);
  assert.match(fix, /^Use a name such as/);
});

test('a plugin whose name is taken is to be deleted, and any other failed one disabled', async (t) => {
  const home = homeWith(t, { disable: [...OUTSIDE, 'act:nothing'] });
  home.write('plugins/a.mjs', "export const name = 'memory', apply = () => {};");
  home.write(
    'plugins/b.mjs',
    "export const name = 'b', apply = () => { throw new Error('that name is taken'); };",
  );

  const { faults, notes } = await examine(home);
  assert.match(faults, /a\.mjs\) failed: .*delete the file\.\n.*b\.mjs\) failed: .*add "plugin:b"/);
  assert.match(notes, /^config: .*"act:nothing" in "disable" matches nothing/m);
  assert.doesNotMatch(notes, /taken/);
});
