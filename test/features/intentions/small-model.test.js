// The slips of a small model that code puts up with.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { remind, talkingLife } from '../../support/talking-life.js';

const LINK = 'https://a.example/otters';

test('a link is read at once if the model gives its time in words', async (t) => {
  const { ask, open } = await talkingLife(t);
  await ask(LINK, { kind: 'read', url: LINK, when: 'within a few minutes' });

  assert.deepEqual([open()[0].url, open()[0].when], [LINK, undefined]);
});

test('an invented address becomes a look-up, if one was asked for', async (t) => {
  const { ctx, ask, open } = await talkingLife(t);
  ctx.world.searches.define({ name: 'own', find: () => [] });
  const invented = { kind: 'read', about: 'otter diets', url: LINK };

  await ask('otters are nice', invented);
  await ask('can you find out about otter diets', invented);

  assert.deepEqual(
    open().map(({ kind, url }) => [kind, url]),
    [['look_up', undefined]],
  );
});

test('a date may follow its weekday, and a reply is not sent again as the reminder', async (t) => {
  const { ask, open } = await talkingLife(t);
  await ask(
    'remind me of the fern',
    remind('the fern', 'Tue 2027-03-02 18:00', { words: 'Right.' }),
  );

  assert.deepEqual([open()[0].when.slice(0, 16), open()[0].words], ['2027-03-02T18:00', undefined]);
});
