import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LORE } from '../dist/src/dry/facts.js';
import { mean } from '../dist/src/lib/math.js';
import { DAY } from '../dist/src/lib/units.js';
import { appFor, simulation } from './support/app.js';
import { liveAndMeasure } from './support/learning.js';

const WREN = {
  interests: ['birds', 'old maps', 'programming languages', 'sleep', 'bridges', 'dictionaries'],
  drives: { curiosity: 1.25, coherence: 1.1, connection: 0.85, expression: 0.85, rest: 0.8 },
};

function largestShare(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return Math.max(...counts.values()) / values.length;
}

test('over a year no act and no interest takes over, and the episodes level off', async (t) => {
  const { ctx, home } = await appFor(
    t,
    { disable: [] },
    { simulation: simulation(), persona: WREN },
  );
  const episodes = [];
  ctx.on('life/wake', () => episodes.push(ctx.memory.recent(Infinity, 'owner').length));

  const end = ctx.time.now() + 365 * DAY;
  await ctx.life.live({ until: () => end });
  ctx.store.commit();

  const trace = home.log('trace', 'state-dry');
  const steps = trace.filter(({ event }) => event === 'act');
  const topics = trace
    .filter(({ event }) => event === 'bet')
    .map(({ url }) => LORE.en.facts[url.split('/')[3]].topic.name);

  assert.deepEqual(ctx.health.problems(), {});
  assert.ok(largestShare(steps.map(({ act }) => act)) < 1 / 3);
  assert.ok(largestShare(topics) < 0.2);
  assert.ok(mean(episodes.slice(-30)) < 1.15 * mean(episodes.slice(240, 270)));
});

test('after three months it knows more, is wrong less, and has left the false source', async () => {
  const { early, late, confident, liarFirst, liarLast, bets } = await liveAndMeasure('test', 90);
  const shareOf = ([count, total]) => count / total;

  assert.ok(late[0] > 2 * early[0] && shareOf(late) > shareOf(early));
  assert.ok(confident[1] > 20 && shareOf(confident) > 0.85);
  assert.ok(shareOf(liarLast) < shareOf(liarFirst) / 2);
  assert.ok(bets.brier < bets.constant);
});
