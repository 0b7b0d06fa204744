import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { boot } from '../../dist/src/index.js';
import { homeFor, until } from '../support/home.js';

const CHANNEL_PLUGIN = `
  import { appendFileSync, existsSync } from 'node:fs';
  export const name = 'wire';
  export const inject = ['config', 'outlets'];
  export function apply(ctx) {
    const { home } = ctx.config.paths;
    ctx.outlets.channels.define({
      name: 'wire',
      send({ text }) {
        appendFileSync(home + '/sent', text + '\\n');
        if (existsSync(home + '/die')) process.kill(process.pid, 'SIGKILL');
      },
    });
  }`;

async function homeWithDrafts(t, ...texts) {
  const config = { engine: { backend: 'offline' }, outbound: { toWorld: { channel: 'wire' } } };
  const home = homeFor(t, config);
  home.write('plugins/wire.mjs', CHANNEL_PLUGIN);

  const ctx = await boot({ home: home.folder });
  for (const text of texts) assert.equal(ctx.outlets.send({ to: 'public', text }), 'drafted');
  await ctx.dispose();

  const drafts = await home.json('outbox');
  return { home, ids: texts.map((text) => drafts.find((draft) => draft.text === text).id) };
}

test('an approved draft is sent unchanged and once, with or without the daemon', async (t) => {
  const { home, ids } = await homeWithDrafts(t, 'One.', 'Two.', 'Three.');
  assert.match((await home.hh('status')).stdout, /drafts +3 waiting/);
  assert.ok(!existsSync(home.path('sent')));

  const both = await Promise.all([0, 1].map(() => home.exec('approve', ids[0].slice(0, 6))));
  assert.deepEqual(both.map(({ code }) => code).sort(), [0, 1]);

  const daemon = home.daemon();
  await until(() => daemon.output.stdout);
  await home.hh('outbox', 'approve', ids[1]);
  await home.hh('reject', ids[2], 'too', 'thin');
  await until(() => home.read('sent') === 'One.\nTwo.\n');

  assert.deepEqual(await home.json('outbox'), []);
  assert.match((await home.hh('recall', 'thin')).stdout, /"Three\." The reason: too thin/);
});

test('a draft that was changed on the disk is not sent', async (t) => {
  const { home, ids } = await homeWithDrafts(t, 'One.');
  const file = `state/outbox/pending/${ids[0]}.json`;
  home.write(file, home.read(file).replace('One.', 'Other.'));

  assert.match((await home.hh('approve', ids[0])).stderr, /was edited after it was drafted/);
  assert.ok(!existsSync(home.path('sent')));
});

test('a send with an unknown result goes back to the owner, and is not repeated', async (t) => {
  const { home, ids } = await homeWithDrafts(t, 'One.');
  home.write('die', '');
  await home.exec('approve', ids[0]);
  await home.hh('run', '--steps', '1');

  assert.equal(home.read('sent'), 'One.\n');
  assert.match((await home.hh('outbox')).stdout, /may or may not have arrived.*One\./s);
});
