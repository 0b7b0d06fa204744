import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY } from '../../dist/src/lib/units.js';
import { appFor, simulation } from '../support/app.js';

test('a small allowance is spread over the day, and running out is reported at most once', async (t) => {
  const engine = { maxUsdPerDay: 1, prices: { 'offline-deep': { input: 60, output: 60 } } };
  const { ctx, home } = await appFor(t, { engine, disable: [] }, { simulation: simulation() });
  const end = ctx.time.now() + 0.65 * DAY;
  await ctx.life.live({ until: () => end });
  ctx.store.commit();

  const spentBy = (hour) =>
    home
      .log('ledger', 'state-dry')
      .reduce((total, { at, usd = 0 }) => total + (at.slice(11, 13) < hour ? usd : 0), 0);
  assert.ok(
    spentBy('13') < 0.5 && spentBy('24') > spentBy('13') + 0.15 && spentBy('24') <= 0.85,
    `${spentBy('13')}, ${spentBy('24')}`,
  );
  assert.ok(home.log('story', 'state-dry').filter(({ text }) => /used up/.test(text)).length <= 1);
});
