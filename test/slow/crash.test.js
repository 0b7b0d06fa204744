import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { crashEverywhere } from '../support/crashes.js';
import { sentBy } from '../support/file-channel.js';
import { OUTSIDE } from '../support/home.js';
import { html, serve } from '../support/servers.js';

const storyLines = (ctx, kind) => ctx.story.recent(100).filter((line) => line.kind === kind);

/** Repeats an approval that was killed before it was recorded, as the owner would. */
async function approveIfWaiting(ctx, kind, wasAcknowledged) {
  const draft = ctx.outbox.pending().find((one) => one.kind === kind);
  if (!draft) return;

  assert.ok(!wasAcknowledged, 'an approval was lost');
  ctx.outbox.approve(draft.id);
  await ctx.outlets.deliver();
}

test('after a kill at any write of a reply, the message is answered once', (t) =>
  crashEverywhere(t, {
    prepare(ctx) {
      for (const text of ['Hello.', 'Anyone in?']) ctx.conversation.hear({ from: 'owner', text });
      return ['run', '--steps', '1'];
    },
    async check(ctx, home) {
      if (ctx.conversation.waiting().length > 0) await ctx.life.runSteps(1);

      assert.equal(home.log('messages').length, 1);
      assert.deepEqual([home.log('episodes').length, storyLines(ctx, 'heard').length], [2, 2]);
    },
  }));

test('after a kill at any write of a read, the page is learned once', async (t) => {
  const page = html('Tides', [
    'The sun raises tides too, with a little under half the strength of the moon.',
  ]);
  const site = await serve(t, ({ url }) => (url === '/robots.txt' ? { status: 404 } : page));

  await crashEverywhere(t, {
    config: { web: { allowHosts: [site.host], minDelayMs: 0 } },
    prepare(ctx) {
      ctx.world.readingList.keep({ url: `${site.url}/tides`, title: 'Tides' });
      return ['run', '--steps', '1'];
    },
    async check(ctx, home) {
      if (ctx.world.readingList.all().length > 0) await ctx.life.runSteps(1);

      const evidence = ctx.beliefs.all().map((belief) => belief.evidence.length);
      assert.deepEqual([evidence, home.log('episodes').length, ctx.bets.all().length], [[1], 1, 1]);
    },
  });
});

test('after a kill at any write of a dream, the dream is recorded fully or not at all', (t) =>
  crashEverywhere(t, {
    config: { disable: [...OUTSIDE, 'act:journal', 'act:reflect'] },
    prepare(ctx) {
      ctx.memory.remember({ text: 'The sun raises tides.', salience: 0.9 });
      ctx.store.doc('self.json', {}).update((self) => (self.until = ctx.time.iso()));
      return ['run'];
    },
    async check(ctx) {
      assert.equal(storyLines(ctx, 'dream').length + ctx.memory.fresh().length, 1);

      await ctx.parallel('life/sleep', {});
      assert.deepEqual([storyLines(ctx, 'dream').length, ctx.memory.fresh()], [1, []]);
    },
  }));

test('after a kill at any write of an approval, the post is never sent twice', (t) =>
  crashEverywhere(t, {
    prepare(ctx) {
      ctx.outlets.send({ to: 'public', text: 'The sun raises tides.' });
      return ['approve', ctx.outbox.pending()[0].id];
    },
    async check(ctx, home, wasAcknowledged) {
      await approveIfWaiting(ctx, 'post', wasAcknowledged);

      assert.deepEqual([ctx.outbox.decided(9).length, home.log('messages').length], [1, 1]);
      if (wasAcknowledged) assert.equal(sentBy(home).length, 1);
    },
  }));

test('after a kill at any write of an install, the plugin is installed fully or not at all', (t) => {
  const files = {
    'plugin.mjs': "export const name = 'hum';\nexport function apply() {}\n",
    'plugin.test.mjs': '// It hums.\n',
  };

  return crashEverywhere(t, {
    prepare(ctx) {
      const data = { name: 'hum', purpose: 'To hum.', files };
      return ['approve', ctx.outbox.add({ kind: 'plugin', title: 'hum', text: 'Hum.', data }).id];
    },
    async check(ctx, home, wasAcknowledged) {
      const parts = ['index.json', ...Object.keys(files).map((file) => `hum/1/${file}`)];
      const isDecided = ctx.outbox.pending().length === 0;
      for (const part of parts) {
        assert.equal(existsSync(home.path(`state/grown/${part}`)), isDecided);
      }

      await approveIfWaiting(ctx, 'plugin', wasAcknowledged);
      ctx.store.commit();

      const [{ running, versions }] = home.doc('grown/index').plugins;
      assert.deepEqual([running, versions.length], [1, 1]);
      for (const [file, text] of Object.entries(files)) {
        assert.equal(home.read(`state/grown/hum/1/${file}`), text);
      }
    },
  });
});
