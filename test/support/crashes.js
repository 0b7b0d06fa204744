// Kills the real CLI at each of its writes in turn, and checks the agent that starts afterwards.
import assert from 'node:assert/strict';
import { cpSync, rmSync } from 'node:fs';
import { createDice } from '../../dist/src/lib/dice.js';
import {
  assertAnsweredOnce,
  assertSentOnce,
  FAULTS,
  wire,
  wiredConfig,
  withLife,
} from './file-channel.js';
import { createHome, homeFor } from './home.js';
import { ANSWERS, completion, listen, promptName, serve } from './servers.js';

const SEED = process.env.SEED ?? 'crash';
const CEILING = 10;
const CONCURRENCY = 2;

/** Acts are drawn at random, so this plugin forces a read as the next step. It also ends a run after a night. */
const FORCE_READ_PLUGIN = `
  export const name = 'steering';
  export const inject = ['acts', 'world', 'clock', 'time', 'life', 'intentions'];
  export function apply(ctx) {
    ctx.acts.define({
      name: 'read-now',
      drive: 'curiosity',
      affordance: () => 0,
      due: () => (ctx.world.readingList.all()[0] || ctx.intentions.ready('read')[0] ? 0 : undefined),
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
export async function crashEverywhere(t, { config, answers, prepare, check }) {
  const goodModel = (request) => completion({ ...ANSWERS, ...answers }[promptName(request)]);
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
        // As at the start of a run, this sets aside a line that the kill has torn.
        ctx.store.claim();
        ctx.store.verify();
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
