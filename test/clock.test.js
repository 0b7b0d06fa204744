// These lives are real ones, with a real ledger and a model on a server. Only `Date.now` is moved.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY, HOUR, MINUTE } from '../dist/src/lib/units.js';
import { homeFor, OUTSIDE } from './support/home.js';
import { goodModel, serve } from './support/servers.js';
import { assertAnsweredOnce, sentBy, wire, wiredConfig, withLife } from './support/wired.js';

const NOON = Date.parse('2027-03-01T12:00:00Z');
const CEILING = 60;
const DOWN = { status: 503, body: { error: { message: 'Down.' } } };

const realNow = Date.now;

async function setUp(t, { answer = goodModel, config } = {}) {
  const clock = { now: NOON };
  Date.now = () => clock.now;
  t.after(() => (Date.now = realNow));

  const model = await serve(t, answer);
  const settings = {
    ...wiredConfig(model, { maxCallsPerDay: CEILING }),
    disable: [...OUTSIDE, 'plugin:growth'],
    ...config,
  };
  const home = wire(homeFor(t, settings), 'UTC');

  const counts = () => ({
    steps: home.log('trace').filter(({ event }) => event === 'act').length,
    calls: model.requests.length,
    messages: sentBy(home).length,
    dreams: home.log('story').filter(({ kind }) => kind === 'dream').length,
  });

  /** Lives for a while, in which each wait passes at once, and counts what it did. */
  async function live(ctx, span) {
    const [before, end] = [counts(), clock.now + span];
    ctx.time.sleep = async (ms) => {
      clock.now += Math.max(1, Math.ceil(ms));
    };
    await ctx.life.live({ until: () => end });
    ctx.store.commit();
    return Object.fromEntries(Object.entries(counts()).map(([key, n]) => [key, n - before[key]]));
  }

  /** The first wait ends with the clock moved, as under a daemon that is running. */
  function jumpWhileLiving(ctx, by) {
    let end = Infinity;
    ctx.time.sleep = async (ms) => {
      clock.now += end === Infinity ? by : Math.max(1, Math.ceil(ms));
      end = Math.min(end, clock.now + 10 * MINUTE);
    };
    return ctx.life.live({ until: () => (clock.now >= end ? 0 : Infinity) });
  }
  return { home, clock, counts, live, jumpWhileLiving };
}

/** Takes what is left of the allowance, and says how many calls that was. */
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

const JUMPS = {
  'a suspend of an hour': HOUR,
  'a suspend of a night': 20 * HOUR,
  'a suspend of a month': 30 * DAY,
  'a clock set back three hours': -3 * HOUR,
  'a clock set back a day': -DAY,
  'a clock set back a month': -30 * DAY,
};

for (const [what, by] of Object.entries(JUMPS)) {
  test(`after ${what} there is no storm, and it lives on`, async (t) => {
    const { home, counts, live, jumpWhileLiving } = await setUp(t);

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

test('a clock set back in the night does not make it sleep through a day', async (t) => {
  const { home, clock, live } = await setUp(t);

  await withLife(home, async (ctx) => {
    await live(ctx, 15 * HOUR);
    assert.equal(ctx.clock.phase(), 'asleep');

    clock.now -= 16 * HOUR;
    assert.ok((await live(ctx, 3 * HOUR)).steps > 0);
  });
});

for (const [what, by] of Object.entries({ hours: 14 * HOUR, 'a day': DAY, 'a month': 30 * DAY })) {
  test(`a clock set back ${what} gives no second allowance, but the next does come`, async (t) => {
    const { home, clock } = await setUp(t);
    assert.equal(await withLife(home, spendAll), CEILING);

    clock.now -= by;
    for (let restarts = 0; restarts < 2; restarts++) {
      assert.equal(await withLife(home, spendAll), 0);
      clock.now += 11 * HOUR;
    }

    clock.now += 15 * HOUR;
    assert.equal(await withLife(home, spendAll), CEILING);
    assert.equal(await withLife(home, spendAll), 0);
  });
}

test('status shows the one allowance that is in force when the clock has been set back', async (t) => {
  const { home, clock } = await setUp(t);

  for (const daysAhead of [10, 11]) {
    clock.now = realNow() + daysAhead * DAY;
    await withLife(home, spendAll);
  }
  assert.equal((await home.json('status')).today.calls, CEILING);
});

for (const zone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
  test(`a move to ${zone} gives no second allowance and no storm`, async (t) => {
    const { home, clock, live } = await setUp(t);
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

test('in a day with the model down it tries seldom, and then answers once', async (t) => {
  let isDown = true;
  const answer = (request) => (isDown ? DOWN : goodModel(request));
  const { home, live } = await setUp(t, { answer });

  await withLife(home, async (ctx) => {
    ctx.conversation.hear({ from: 'owner', text: 'Hello?' });
    const down = await live(ctx, DAY);
    assert.ok(down.calls <= 30 && down.steps <= 120 && down.messages === 0, JSON.stringify(down));

    isDown = false;
    const back = await live(ctx, 2 * HOUR);
    assert.ok(back.steps <= 30 && back.messages === 1, JSON.stringify(back));
    assert.deepEqual(ctx.health.problems(), {});
  });
  assertAnsweredOnce(home);
});

/** Takes the place of the owner's channel. It fails until it is told otherwise. */
function flakyChannel(ctx) {
  const line = { isDown: true, tries: 0, sent: [] };
  ctx.outlets.channels.define({
    name: 'flaky',
    send({ text }) {
      line.tries++;
      if (line.isDown) throw new Error('the network is down');
      line.sent.push(text);
    },
  });
  ctx.conversation.hear({ from: 'owner', text: 'Hello?', via: 'flaky' });
  return line;
}

test('in a day with the network down it knocks seldom, and then sends once', async (t) => {
  const site = await serve(t, () => DOWN);
  const config = {
    web: { allowHosts: [site.host], minDelayMs: 0 },
    plugins: { rss: { feeds: [`${site.url}/feed`] } },
  };
  const { home, live } = await setUp(t, { config });

  await withLife(home, async (ctx) => {
    const line = flakyChannel(ctx);
    const { steps } = await live(ctx, DAY);
    assert.ok(steps <= 100 && line.tries <= 25, `${steps} steps and ${line.tries} tries`);
    assert.ok(site.requests.length > 0 && site.requests.length <= 40);

    line.isDown = false;
    await live(ctx, 3 * HOUR);
    assert.deepEqual(line.sent, ['Hello yourself.']);
  });
});

test('a clock set back does not make a send in doubt look safe to repeat', async (t) => {
  const { home, clock } = await setUp(t);
  const delivery = { id: 'a', to: 'owner', text: 'Once.', channel: 'wire', tries: 1 };
  await withLife(home, ({ store, time }) => {
    const deliveries = [{ ...delivery, inDoubtSince: time.iso() }];
    store.write('deliveries.json', JSON.stringify({ deliveries }));
  });

  clock.now -= HOUR;
  await withLife(home, async ({ outlets, outbox }) => {
    await outlets.deliver();
    assert.deepEqual([sentBy(home), outbox.pending().map(({ kind }) => kind)], [[], ['resend']]);
  });
});

test('a send that waits for its next try does not wait a month for a clock set back', async (t) => {
  const { home, clock, live } = await setUp(t);

  await withLife(home, async (ctx) => {
    const line = flakyChannel(ctx);
    await live(ctx, 5 * MINUTE);

    line.isDown = false;
    clock.now -= 30 * DAY;
    await live(ctx, 3 * HOUR);
    assert.deepEqual(line.sent, ['Hello yourself.']);
  });
});
