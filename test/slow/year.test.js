import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mean } from '../../dist/src/lib/math.js';
import { WEB_CONTENT } from '../../dist/src/simulation/facts.js';
import { bodyBytes } from '../support/body-bytes.js';
import { liveAndMeasure } from '../support/learning.js';
import { simulateWithOwner } from '../support/long-life.js';

function largestShare(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return Math.max(...counts.values()) / values.length;
}

test('the agent lives for a year with a quiet owner', async (t) => {
  const { ctx, home, episodes, weeks, askedAfter } = await simulateWithOwner(t, 'quiet', 365);
  const trace = home.log('trace', 'state-dry');
  const acts = trace.filter(({ event }) => event === 'act').map(({ act }) => act);

  await t.test('all fifteen everyday acts occur, and none takes a third of the steps', () => {
    // A year has a pursuit only by chance, because the simulated web answers nearly every question in days.
    assert.equal(new Set(acts.filter((act) => act !== 'pursue')).size, 15);
    assert.ok(largestShare(acts) < 1 / 3);
  });

  await t.test('no interest takes over, and the episodes level off', () => {
    const read = trace.filter(({ event }) => event === 'bet');
    assert.ok(
      largestShare(read.map(({ url }) => WEB_CONTENT.en.facts[url.split('/')[3]].topic.name)) < 0.2,
    );
    assert.ok(mean(episodes.slice(-30)) < 1.15 * mean(episodes.slice(240, 270)));
  });

  await t.test(
    'the agent writes first two to seven times in every week, and has been corrected',
    () => {
      // In a week with little news, asking how something went counts as writing first too.
      const withAsking = weeks.map((count, week) => count + askedAfter[week]);
      assert.ok(Math.min(...weeks) >= 1 && Math.max(...weeks) <= 7, `${weeks}`);
      assert.ok(Math.min(...withAsking) >= 2, `${withAsking}`);
      assert.match(home.read('state-dry/persona/voice-notes.md'), /Stop ending everything/);
    },
  );

  await t.test('the answer to "hi" still takes under 16,000 bytes of request', async () => {
    const sizes = [];
    const offline = ctx.engine.backends.get('offline');
    const { call } = offline;
    offline.call = (request) => sizes.push(bodyBytes(request)) && call(request);

    ctx.conversation.hear({ from: 'owner', text: 'hi' });
    await ctx.acts.get('reply').run();
    assert.ok(sizes[0] < 16_000, `${sizes}`);
    t.diagnostic(`${sizes[0]} bytes; ${mean(weeks).toFixed(1)} first words a week`);
  });
});

test('to an owner who never answers, the agent writes at most once a week, and less and less', async (t) => {
  const { weeks } = await simulateWithOwner(t, 'silent', 63);
  assert.deepEqual(weeks, [1, 1, 0, 1, 0, 0, 0, 1, 0]);
});

test('after three months the agent knows more, is wrong less, and avoids the false source', async () => {
  const { early, late, confident, liarFirst, liarLast, bets } = await liveAndMeasure('test', 90);
  const shareOf = ([count, total]) => count / total;

  assert.ok(late[0] > 2 * early[0] && shareOf(late) > shareOf(early));
  assert.ok(confident[1] > 20 && shareOf(confident) > 0.85);
  assert.ok(
    shareOf(liarLast) < Math.min(0.07, shareOf(liarFirst)),
    'it offers a quarter of the leads',
  );
  assert.ok(bets.brier < bets.constant);
});
