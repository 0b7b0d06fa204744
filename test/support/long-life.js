import assert from 'node:assert/strict';
import { allIntentions } from '../../dist/src/features/intentions/queries.js';
import { DAY } from '../../dist/src/lib/units.js';
import { appFor, simulation } from './app.js';

const WREN = {
  interests: ['birds', 'old maps', 'programming languages', 'sleep', 'bridges', 'dictionaries'],
  drives: { curiosity: 1.25, coherence: 1.1, connection: 0.85, expression: 0.85, rest: 0.8 },
};

/**
 * `watch` is called before the life starts. For each week, `weeks` counts the unprompted messages, and
 * `askedAfter` the times that it asked how something went.
 */
export async function simulateWithOwner(t, owner, days, { persona = WREN, watch } = {}) {
  const options = { simulation: { ...simulation(), owner }, persona };
  const { ctx, home } = await appFor(t, { disable: [] }, options);
  const episodes = [];
  ctx.on('life/wake', () => episodes.push(ctx.memory.recent(Infinity, 'owner').length));

  const askings = [];
  ctx.on('message/said', (message) => {
    const intention = allIntentions(ctx.store).find(({ id }) => id === message.intention);
    if (intention?.kind === 'ask_after') askings.push(message);
  });

  watch?.(ctx);

  const start = ctx.time.now();
  await ctx.life.live({ until: () => start + days * DAY });
  ctx.store.commit();

  const unprompted = home
    .log('messages', 'state-dry')
    .filter((one) => one.to === 'owner' && !one.replyTo && !one.intention);
  const weekOf = ({ at }) => Math.floor((Date.parse(at) - start) / (7 * DAY));
  const byWeek = (messages) =>
    Array.from(
      { length: Math.floor(days / 7) },
      (_, week) => messages.filter((message) => weekOf(message) === week).length,
    );

  assert.deepEqual(ctx.health.problems(), {});
  assert.deepEqual(
    unprompted.filter(({ at }) => !/T(0[89]|1\d|2[012])/.test(at)),
    [],
  );
  return { ctx, home, episodes, weeks: byWeek(unprompted), askedAfter: byWeek(askings) };
}
