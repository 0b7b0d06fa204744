// The first release's sample plugins, personas and config must work unchanged. If this fails, change
// the code, never the folder. test/slow/release.test.js has its example plugins and its types.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { simulation } from '../support/app.js';
import { homeFor } from '../support/home.js';
import { bootWith, liveDays, RELEASE } from '../support/plugins.js';
import { ANSWERS, serve } from '../support/servers.js';

const samples = (...names) => names.map((name) => `manual/${name}.ts`);
const simulated = (t, frozen) =>
  bootWith(t, { web: {}, disable: [] }, { frozen, simulation: simulation(undefined, '1') });

test("the manual's samples live a simulated week together, and each one appears in it", async (t) => {
  const { ctx, home, warnings } = await simulated(
    t,
    samples('tea', 'haiku', 'harbour', 'manners', 'kettle'),
  );
  const story = await liveDays(ctx, 7);

  assert.deepEqual([warnings, ctx.health.problems()], [[], {}]);
  for (const pattern of [
    /Made tea/,
    /old pond/,
    /harbour board/,
    /Read "Tides today"/,
    /Locked up/,
  ]) {
    assert.match(story, pattern);
  }
  assert.ok(JSON.parse(home.read('state-dry/plugins/haiku.json')).written > 0);
  assert.match(await ctx.voice.identity('owner'), /never write in capitals.*kettle is on/s);

  assert.match(ctx.panel.cards.get('kettle').render({}).markup, /Cups today: \d/);
  assert.equal(ctx.panel.routes.get('kettle').handle({ body: { tea: 'oolong' } }), 'Asked.');
  assert.match(ctx.conversation.waiting().at(-1).text, /oolong/);
});

test("the manual's backend answers, its rule applies, its channel sends and its recall ranks", async (t) => {
  const replies = ['LISTEN TO ME', 'Hello yourself.'];
  const model = await serve(t, () => ({ body: { ...ANSWERS.reply, reply: replies.shift() } }));
  const config = { engine: { backend: 'local' }, outbound: { toOwner: { channel: 'logbook' } } };
  const home = homeFor(t, config);

  // The sample has a fixed address, so its copy gets the address of this test's server.
  for (const path of samples('brains', 'harbour', 'manners')) {
    const source = readFileSync(join(RELEASE, path), 'utf8');
    home.write(path.replace('manual', 'plugins'), source.replaceAll('127.0.0.1:8000', model.host));
  }

  await home.hh('say', 'hello');
  await home.hh('run', '--steps', '1');
  assert.equal(home.read('logbook.txt'), 'owner: Hello yourself.\n');

  const { ctx } = await bootWith(t, {}, { frozen: samples('brains') });
  ctx.memory.remember({ text: 'Heron, heron.', at: '2024-01-01T08:00:00Z' });
  ctx.memory.remember({
    text: 'A long walk by the river, past one heron.',
    at: '2024-01-02T08:00:00Z',
  });
  assert.match((await ctx.memory.recall('heron'))[0].text, /long walk/);
});

test("the README's sample makes tea", async (t) => {
  const { ctx } = await simulated(t, ['manual/readme-tea.mjs']);
  assert.match(await liveDays(ctx, 2), /Made tea/);
});

for (const name of readdirSync(join(RELEASE, 'examples/personas')).filter(
  (one) => one !== 'README.md',
)) {
  test(`the persona ${name} lives a simulated day with the shipped config`, async (t) => {
    const home = homeFor(t);
    cpSync(join(RELEASE, 'config.json'), home.path('config.json'));
    cpSync(join(RELEASE, 'examples/personas', name), home.path('persona'), { recursive: true });
    const persona = JSON.parse(home.read('persona/persona.json'));

    const { code, stderr } = await home.hh('dry', '--seed', '1', '--start', '2027-03-01');
    assert.deepEqual([code, stderr], [0, '']);
    assert.ok(home.log('story', 'state-dry').some(({ kind }) => kind === 'read'));
    assert.ok((await home.hh('status', '--dry')).stdout.includes(persona.name));
  });
}
