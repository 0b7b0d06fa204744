import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY, HOUR, MINUTE } from '../../dist/src/lib/units.js';
import { assertAnsweredOnce, withLife } from '../support/file-channel.js';
import { movedClockHome } from '../support/moved-clock.js';

const JUMPS = {
  'a suspend of an hour': HOUR,
  'a suspend of a night': 20 * HOUR,
  'a suspend of a month': 30 * DAY,
  'a clock set back three hours': -3 * HOUR,
  'a clock set back a day': -DAY,
  'a clock set back a month': -30 * DAY,
};

for (const [what, by] of Object.entries(JUMPS)) {
  test(`after ${what} there is no burst of activity, and the agent carries on`, async (t) => {
    const { home, counts, live, jumpWhileLiving } = await movedClockHome(t);

    await withLife(home, async (ctx) => {
      await live(ctx, HOUR);
      const before = counts();
      await jumpWhileLiving(ctx, by);

      const after = counts();
      assert.ok(after.steps - before.steps <= 8, `${after.steps - before.steps} steps at once`);
      assert.ok(after.calls - before.calls <= 12, `${after.calls - before.calls} calls at once`);
      assert.ok(after.messages - before.messages <= 1 && after.dreams - before.dreams <= 1);

      ctx.conversation.hear({ from: 'owner', text: 'What time is it?' });
      assert.equal((await live(ctx, MINUTE)).messages, 1);

      await live(ctx, DAY);
      const { steps } = await live(ctx, DAY);
      assert.ok(steps >= 10 && steps <= 100, `${steps} steps in a day`);
      assert.ok(counts().dreams > after.dreams, 'it has not dreamt since');
    });
    assertAnsweredOnce(home);
  });
}

test('a clock set back at night does not make the agent sleep through a day', async (t) => {
  const { home, clock, live } = await movedClockHome(t);

  await withLife(home, async (ctx) => {
    await live(ctx, 15 * HOUR);
    assert.equal(ctx.clock.phase(), 'asleep');

    clock.now -= 16 * HOUR;
    assert.ok((await live(ctx, 3 * HOUR)).steps > 0);
  });
});
