import assert from 'node:assert/strict';
import { cpSync, existsSync, rmSync } from 'node:fs';
import { test } from 'node:test';
import { createDice } from '../../dist/src/lib/dice.js';
import {
  assertAnsweredOnce,
  assertSentOnce,
  FAULTS,
  sentBy,
  wire,
  wiredConfig,
  withLife,
} from '../support/file-channel.js';
import { createHome, homeFor, OUTSIDE } from '../support/home.js';
import { goodModel, html, listen, serve } from '../support/servers.js';

const SEED = process.env.SEED ?? 'crash';
const CEILING = 10;
const CONCURRENCY = 2;

/** Acts are drawn at random, so this plugin forces a read as the next step. It also ends a run after a night. */
const FORCE_READ_PLUGIN = `
  export const name = 'steering';
  export const inject = ['acts', 'world', 'clock', 'time', 'life'];
  export function apply(ctx) {
    ctx.acts.define({
      name: 'read-now',
      drive: 'curiosity',
      affordance: () => 0,
      due: () => (ctx.world.readingList.all().length > 0 ? 0 : undefined),
      run: () => ctx.acts.get('read').run(),
    });
    ctx.on('trace/line', ({ act }) => act === 'dream' && setImmediate(ctx.time.stop));
  }`;

function callsLeft({ budget }) {
  const { calls } = budget.today();
  return Math.max(0, budget.ceiling.calls - calls);
}

/**
 * Kills the command that `prepare` returns at its first write, then in a fresh copy at its second,
 * and so on until the command completes. After each kill, `check` gets the restarted agent.
 */
async function crashEverywhere(t, { config, prepare, check }) {
  const configFor = (model) => ({ ...wiredConfig(model, { maxCallsPerDay: CEILING }), ...config });
  const original = wire(homeFor(t, configFor(await serve(t, goodModel))));
  original.write('plugins/steering.mjs', FORCE_READ_PLUGIN);

  const command = await withLife(original, async (ctx) => {
    await ctx.life.runSteps(0);
    return prepare(ctx);
  });

  async function crashAt(point) {
    const model = await listen(goodModel);
    const tear = createDice(`${SEED}/${point}`).roll() < 0.5 ? 'yes' : '';
    const home = createHome(configFor(model), { ...FAULTS, DIE_AT: point, TEAR: tear });
    for (const part of ['state', 'persona', 'plugins']) {
      cpSync(original.path(part), home.path(part), { recursive: true });
    }

    try {
      const { code, stderr } = await home.hh(...command);
      assert.ok(code === null || code === 0, stderr);

      await withLife(home, async (ctx) => {
        ctx.store.claim();
        await ctx.requests.serve();
        await ctx.outlets.deliver();
        await check(ctx, home, code === 0);

        ctx.store.commit();
        assertAnsweredOnce(home);
        assertSentOnce(home, ctx.outbox.pending());
        assert.deepEqual([ctx.store.verify(), ctx.health.problems()], [[], {}]);
        assert.ok(model.requests.length + callsLeft(ctx) <= CEILING, 'a call is off the books');
      });
      return code === null;
    } catch (cause) {
      throw new Error(`Killed at write ${point} with SEED=${SEED}: ${cause.message}`, { cause });
    } finally {
      await model.close();
      rmSync(home.folder, { recursive: true, force: true });
    }
  }

  let [next, kills] = [1, 0];
  async function work() {
    while (await crashAt(next++)) kills++;
  }
  await Promise.all(Array.from({ length: CONCURRENCY }, work));

  assert.ok(kills >= 10, `only ${kills} writes were seen`);
  t.diagnostic(`killed at ${kills} write points`);
}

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
