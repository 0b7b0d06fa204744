import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { testLife } from '../dist/src/testing.js';
import { homeFor, setVariable } from './support/home.js';
import { serve } from './support/servers.js';

const HOUR = 3_600_000;

const plugin = (inject, apply) => ({ name: 'mine', inject, apply });
const acting = (run, more) =>
  plugin(['acts', 'engine'], (ctx) =>
    ctx.acts.define({ name: 'try', run: () => run(ctx), ...more }),
  );

async function lifeFor(t, options) {
  const life = await testLife(options);
  t.after(life.dispose);
  return life;
}

test('it ignores the variables that name a real life, and removes its own home', async (t) => {
  const real = homeFor(t);
  real.write('state-dry/format.json', { version: 2 });
  for (const name of ['HOME', 'STATE', 'CONFIG', 'PERSONA']) {
    setVariable(t, `HH_${name}`, real.path(name.toLowerCase()));
  }
  const before = readdirSync(real.folder, { recursive: true });

  const life = await testLife();
  await life.advance(HOUR);
  assert.equal(life.ctx.persona.name, 'Test');
  await life.dispose();
  await life.dispose();

  assert.deepEqual(readdirSync(real.folder, { recursive: true }), before);
  assert.ok(!existsSync(life.home));
});

test('no request leaves it, whatever the config says, and "web" answers in their place', async (t) => {
  let reached = 0;
  const server = await serve(t, () => ({ body: `${++reached}` }));
  const config = {
    engine: { backend: 'openai', baseUrl: server.url, deep: 'big' },
    web: { allowHosts: [server.host] },
  };
  const web = ({ url, body }) => (url.pathname === '/echo' ? { body } : undefined);

  for (const options of [{ config }, { config, web }]) {
    const life = await lifeFor(t, options);
    await life.advance(4 * HOUR);
    await life.ctx.net.request(server.url).catch(() => {});
  }
  assert.equal(reached, 0);

  const { net } = (await lifeFor(t, { web })).ctx;
  assert.deepEqual((await net.request(`${server.url}/echo`, { json: [1] })).json(), [1]);
  assert.equal((await net.request(server.url)).status, 404);
});

test("a scripted answer comes before the plugin's own, and the prompt is kept", async (t) => {
  const poet = plugin(['acts', 'engine', 'toolkit'], ({ acts, engine, toolkit, on }) => {
    const schema = toolkit.schema.object({ poem: toolkit.schema.string() });
    const ask = () => engine.ask({ name: 'poem', tier: 'fast', text: 'I write.', schema });

    acts.define({ name: 'write', run: async () => ({ ok: true, story: (await ask()).poem }) });
    on('offline/answer', () => ({ poem: 'its own' }));
  });
  const { act, answers, prompts } = await lifeFor(t, { plugins: [poet] });

  assert.equal((await act('write')).story, 'its own');
  answers.poem = ({ tier }) => ({ poem: tier });
  assert.deepEqual(await act('write'), { ok: true, story: 'fast' });
  assert.match(prompts.at(-1).text, /I write/);

  answers.poem = () => assert.fail('a wrong prompt');
  await assert.rejects(act('write'), /a wrong prompt/);
});

test('the clock moves by just the time given, and a message is answered meanwhile', async (t) => {
  const { ctx, answers, advance } = await lifeFor(t, { start: '2030-05-01T10:00:00Z' });
  answers.reply = { reply: 'Morning.', intends: [], learned: '', corrected: false };

  ctx.conversation.hear({ from: 'owner', text: 'Are you up yet?' });
  await advance(HOUR);

  assert.equal(ctx.time.now(), Date.parse('2030-05-01T11:00:00Z'));
  assert.equal(ctx.conversation.history('owner').at(-1).text, 'Morning.');
});

test('a plugin gets its options, and finds the given files in its home', async (t) => {
  let seen;
  const reader = plugin(['config'], ({ config }, { file }) => {
    seen = readFileSync(join(config.paths.home, file), 'utf8');
  });
  const config = { plugins: { mine: { file: 'data/teas.txt' } } };

  await lifeFor(t, { plugins: [reader], config, files: { 'data/teas.txt': 'oolong' } });
  assert.equal(seen, 'oolong');
});

test('a plugin that does not load, and a wrong option of the kit, are refused with the cause', async () => {
  for (const [options, cause] of [
    [{ plugins: [plugin([], () => assert.fail('no kettle'))] }, /mine.*failed: no kettle/],
    [{ plugins: [plugin(['act'], () => {})] }, /waiting: it lacks act\..*"acts"/],
    [{ plugins: [{ name: 'mine' }] }, /must export a function "apply"/],
    [{ plugins: [{ name: 'memory', apply() {} }] }, /its name is taken/],
    [{ files: { '../out.txt': '' } }, /outside the home/],
    [{ start: 'soon' }, /"start" must be a time/],
  ]) {
    await assert.rejects(testLife(options), cause);
  }
});

test('"act" and "advance" reject for what the daemon would only report', async (t) => {
  const lifeWith = (...given) => lifeFor(t, { plugins: [acting(...given)] });
  const throwing = await lifeWith(() => assert.fail('spilt'), { on: 'sleep' });
  const misspelt = await lifeWith(() => ({ ok: true, satisfies: { curiosty: 1 } }));
  const declining = await lifeWith(() => ({ ok: false, note: 'no cups' }));

  await assert.rejects(throwing.act('try'), /spilt/);
  await assert.rejects(throwing.advance(24 * HOUR), /mine.*spilt/);
  await assert.rejects(throwing.advance(Number.NaN), /milliseconds/);
  await assert.rejects(misspelt.act('try'), /"curiosty", which is no drive/);
  await assert.rejects(declining.act('tryy'), /There is no act "tryy".*"try"/);
  assert.deepEqual(await declining.act('try'), { ok: false, note: 'no cups' });
});
