// Kills `hh forget` at each of its writes. Another process then posts a message before the next start.
import assert from 'node:assert/strict';
import { cpSync, rmSync } from 'node:fs';
import { test } from 'node:test';
import { createDice } from '../../dist/src/lib/dice.js';
import { runCli } from '../support/cli.js';
import { FAULTS } from '../support/file-channel.js';
import { createHome } from '../support/home.js';
import { assertErased, markedLife, openLife } from '../support/marked-life.js';

const SEED = process.env.SEED ?? 'crash';
const CONCURRENCY = 2;
const MEANWHILE = 'Are you still there?';

async function crashAt(point, original, target) {
  const tear = createDice(`${SEED}/${point}`).roll() < 0.5 ? 'yes' : '';
  const dying = createHome({}, { ...FAULTS, DIE_AT: point, TEAR: tear });
  const home = {
    ...dying,
    hh: (...args) => runCli(args, { ...dying.env, DIE_AT: '', NODE_OPTIONS: '' }),
  };
  cpSync(original.home.folder, home.folder, { recursive: true });

  try {
    const { code, stderr } = await dying.hh('forget', ...target);
    assert.ok(code === null || code === 0, stderr);
    assert.equal((await home.hh('say', MEANWHILE)).code, 0);
    const posted = home.log('inbox').at(-1);

    const restarted = await openLife(home, original.model);
    await restarted.ctx.requests.serve();
    await restarted.ctx.dispose();

    // Only a kill before the request was saved leaves the erasure undone, and then it is wholly undone.
    if (home.read('state/inbox.jsonl').includes(original.words.marker)) {
      assert.ok(point <= 3, 'a saved request was lost');
      await home.hh('forget', ...target);
    }

    const { ctx, act } = await openLife(home, original.model);
    await act('reply');
    await ctx.dispose();

    const answers = home.log('messages').filter(({ replyTo }) => replyTo?.includes(posted.id));
    assert.deepEqual([posted.text, answers.length], [MEANWHILE, 1]);
    await assertErased({ ...original, home }, [...original.home.log('inbox'), posted]);
    return code === null;
  } catch (cause) {
    throw new Error(`Killed at write ${point} with SEED=${SEED}: ${cause.message}`, { cause });
  } finally {
    rmSync(home.folder, { recursive: true, force: true });
  }
}

for (const [way, by] of [
  ['correction', 'matching'],
  ['message', 'id'],
]) {
  test(`an erasure by ${by} survives a kill at each write`, async (t) => {
    const original = await markedLife(t, { way, seed: SEED, nights: 1 });
    const target = by === 'id' ? [original.id] : ['--matching', original.words.marker, '--yes'];

    let [next, kills] = [1, 0];
    async function work() {
      while (await crashAt(next++, original, target)) kills++;
    }
    await Promise.all(Array.from({ length: CONCURRENCY }, work));

    assert.ok(kills >= 20, `only ${kills} writes were seen`);
    t.diagnostic(`killed at ${kills} write points`);
  });
}
