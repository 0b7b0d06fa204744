import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY } from '../../../dist/src/lib/units.js';
import { appFor } from '../../support/app.js';
import { scriptedLife } from '../../support/scripted-life.js';

test('an interest spreads to related topics, weakens with repetition and fades when unused', async (t) => {
  const { ctx } = await scriptedLife(t);
  const find = (name) => ctx.interests.all().find(({ topic }) => topic === name);
  ctx.interests.learn(['Swifts', 'sleep'], 0);
  ctx.interests.learn(['moss'], 0);

  for (let n = 0; n < 12; n++) ctx.interests.learn(['swifts'], 0.5);
  assert.ok(find('sleep').strength > find('moss').strength + 0.1);
  assert.equal(ctx.interests.strongest(1)[0], 'sleep');

  await ctx.time.sleep(7 * DAY);
  assert.equal(ctx.interests.strongest(1)[0], 'Swifts');
  await ctx.time.sleep(200 * DAY);
  assert.ok(find('Swifts').strength < 0.01);
});

test('the reading list, seen marks, interests and sources stay within their caps', async (t) => {
  const { ctx, home } = await appFor(t);
  for (let n = 0; n < 5200; n++) {
    const url = `https://site-${n}.example/`;
    ctx.world.readingList.markSeen([{ url }]);
    if (n >= 600) continue;

    ctx.world.readingList.keep({ url, title: 'A page' });
    ctx.interests.learn([`topic ${n}`], 0.1);
    ctx.sources.learn(url, true);
  }
  ctx.store.commit();

  const lists = [
    home.doc('shelf').kept,
    home.doc('seen').marks,
    home.doc('interests').interests,
    home.doc('sources').sources,
  ];
  assert.deepEqual(
    lists.map(({ length }) => length),
    [12, 5000, 100, 500],
  );
});
