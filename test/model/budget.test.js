import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY, HOUR, MINUTE } from '../../dist/src/lib/units.js';
import { wire, withLife } from '../support/file-channel.js';
import { MAX_CALLS, movedClockHome, NOON, realNow } from '../support/moved-clock.js';

/** Spends the rest of the allowance, and returns the number of calls. */
function spendAll({ store, budget }) {
  store.claim();

  for (let calls = 0; ; calls++) {
    try {
      budget.reserve({ model: 'big' }, 0);
    } catch (error) {
      assert.equal(error.code, 'budget');
      return calls;
    }
  }
}

for (const [what, by] of Object.entries({ hours: 14 * HOUR, 'a day': DAY, 'a month': 30 * DAY })) {
  test(`a clock set back ${what} gives no second allowance, and the next one still comes`, async (t) => {
    const { home, clock } = await movedClockHome(t);
    assert.equal(await withLife(home, spendAll), MAX_CALLS);

    clock.now -= by;
    for (let restarts = 0; restarts < 2; restarts++) {
      assert.equal(await withLife(home, spendAll), 0);
      clock.now += 11 * HOUR;
    }

    clock.now += 15 * HOUR;
    assert.equal(await withLife(home, spendAll), MAX_CALLS);
    assert.equal(await withLife(home, spendAll), 0);
  });
}

test('after the clock is set back, status shows the allowance that is in force', async (t) => {
  const { home, clock } = await movedClockHome(t);

  for (const daysAhead of [10, 11]) {
    clock.now = realNow() + daysAhead * DAY;
    await withLife(home, spendAll);
  }
  assert.equal((await home.json('status')).today.calls, MAX_CALLS);
});

for (const zone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
  test(`a move to ${zone} gives no second allowance and no burst of activity`, async (t) => {
    const { home, clock, live } = await movedClockHome(t);
    clock.now = NOON - 1.5 * HOUR;
    await withLife(home, async (ctx) => {
      await live(ctx, 10 * MINUTE);
      spendAll(ctx);
    });

    wire(home, zone);
    await withLife(home, async (ctx) => {
      assert.notEqual(ctx.time.date(), '2027-03-01');
      const moved = await live(ctx, 12 * HOUR);
      assert.ok(moved.calls === 0 && moved.steps <= 60, JSON.stringify(moved));

      const { calls, dreams } = await live(ctx, 3 * DAY);
      assert.ok(calls >= 4 && dreams >= 2, `${calls} calls and ${dreams} dreams`);
    });
  });
}
