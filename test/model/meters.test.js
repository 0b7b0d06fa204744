import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engineFor, PRICED, PROMPT } from '../support/engine.js';
import { until } from '../support/home.js';
import { completion } from '../support/servers.js';

const meterFor = (act) => ({ act, usd: 0, calls: 0 });

test('two calls in flight are each booked to their own act, whichever ends first', async (t) => {
  const waiting = new Map();
  const hold = ({ text }) =>
    new Promise((answer) => waiting.set(/first|second/.exec(text)[0], answer));
  const { ctx } = await engineFor(t, hold, PRICED);
  const [first, second] = [meterFor('first'), meterFor('second')];
  const ask = (meter) =>
    ctx.budget.track(meter, () => ctx.engine.ask({ ...PROMPT, text: meter.act }));
  const reply = (tokens) => completion({ age: 1 }, { prompt_tokens: tokens, completion_tokens: 0 });

  const calls = [ask(first), ask(second)];
  await until(() => waiting.size === 2);
  waiting.get('second')(reply(200));
  await calls[1];
  waiting.get('first')(reply(100));
  await calls[0];

  assert.deepEqual(
    [first, second],
    [
      { act: 'first', usd: 0.001, calls: 1 },
      { act: 'second', usd: 0.002, calls: 1 },
    ],
  );
  const booked = ctx.budget.since(ctx.time.date()).map(({ act, usd }) => [act, usd]);
  assert.deepEqual(Object.fromEntries(booked), { first: 0.001, second: 0.002 });
});

test('a call counts in every meter around it, and in none that has ended', async (t) => {
  const { ctx, ask } = await engineFor(t, () => completion({ age: 1 }), PRICED);
  const [outer, inner] = [meterFor('outer'), meterFor()];

  await ctx.budget.track(outer, async () => {
    await ctx.budget.track(inner, ask);
    await ask();
  });
  await ask();

  assert.deepEqual([outer.calls, outer.usd, inner.calls, inner.usd], [2, 0.004, 1, 0.002]);
  const acts = ctx.budget.since(ctx.time.date()).map(({ act }) => act);
  assert.deepEqual(acts, [undefined, 'outer', 'outer']);
});
