import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY, HOUR, MINUTE } from '../../dist/src/lib/units.js';
import { appFor } from '../support/app.js';
import { sentBy, withLife } from '../support/file-channel.js';
import { until } from '../support/home.js';
import { flakyChannel, movedClockHome } from '../support/moved-clock.js';

test('a clock set back does not make an unconfirmed send look safe to repeat', async (t) => {
  const { home, clock } = await movedClockHome(t);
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

test('a clock set back a month does not delay the retry of a send by a month', async (t) => {
  const { home, clock, live } = await movedClockHome(t);

  await withLife(home, async (ctx) => {
    const line = flakyChannel(ctx);
    await live(ctx, 5 * MINUTE);

    line.isDown = false;
    clock.now -= 30 * DAY;
    await live(ctx, 3 * HOUR);
    assert.deepEqual(line.sent, ['Hello yourself.']);
  });
});

test('a failed send is kept, reported and retried, in order', async (t) => {
  const { ctx } = await appFor(t, {
    outbound: { toOwner: { channel: 'flaky' }, quietHours: false },
  });
  const sent = [];
  let isDown = true;
  ctx.outlets.channels.define({
    name: 'flaky',
    send({ text }) {
      if (isDown) throw Object.assign(new Error('the line is down'), { retryAfterMs: 0 });
      sent.push(text);
    },
  });

  for (const text of ['One.', 'Two.']) ctx.outlets.send({ to: 'owner', text });
  await ctx.outlets.deliver();
  assert.match(ctx.health.problems()['channel flaky'].message, /the line is down/);

  isDown = false;
  await until(async () => (await ctx.outlets.deliver()) ?? sent.length === 2);
  assert.deepEqual([sent, ctx.health.problems()], [['One.', 'Two.'], {}]);
});

test('outlets refuse a message based on a record that its audience may not hear', async (t) => {
  const { ctx } = await appFor(t);
  const from = [ctx.memory.remember({ text: 'A secret.', audience: 'cli:ann' })];
  for (const to of ['public', 'cli:bob']) {
    assert.throws(() => ctx.outlets.send({ to, text: 'Guess what.', from }), /may not hear/);
  }
});
