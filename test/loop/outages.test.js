import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY, HOUR } from '../../dist/src/lib/units.js';
import { assertAnsweredOnce, withLife } from '../support/file-channel.js';
import { DOWN, flakyChannel, movedClockHome } from '../support/moved-clock.js';
import { goodModel, serve } from '../support/servers.js';

test('during a day with the model down the agent says so once, seldom retries, and then answers once', async (t) => {
  let isDown = true;
  const answer = (request) => (isDown ? DOWN : goodModel(request));
  const { home, live } = await movedClockHome(t, { answer });

  await withLife(home, async (ctx) => {
    ctx.conversation.hear({ from: 'owner', text: 'Hello?' });
    const down = await live(ctx, DAY);
    assert.ok(down.calls <= 30 && down.steps <= 120 && down.messages === 1, JSON.stringify(down));

    isDown = false;
    const back = await live(ctx, 2 * HOUR);
    assert.ok(back.steps <= 30 && back.messages === 1, JSON.stringify(back));
    assert.deepEqual(ctx.health.problems(), {});
  });
  assertAnsweredOnce(home);
});

test('during a day with the network down the agent seldom retries, and then sends once', async (t) => {
  const site = await serve(t, () => DOWN);
  const config = {
    web: { allowHosts: [site.host], minDelayMs: 0 },
    plugins: { rss: { feeds: [`${site.url}/feed`] } },
  };
  const { home, live } = await movedClockHome(t, { config });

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
