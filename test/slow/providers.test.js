// A month on a provider that misbehaves at random. Run it with SEED=text for another month.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createDice } from '../../dist/src/lib/dice.js';
import { DAY, HOUR, MINUTE } from '../../dist/src/lib/units.js';
import { DEEP, FAST, lifeOn, PRICES, providerFor } from '../support/provider.js';
import { REFUSALS } from '../support/refusals.js';

const CEILING = 0.3;
const BANNED = ['zorble', '禁词', 'harbour'];
const SEEDS = process.env.SEED ? [process.env.SEED] : ['one', 'two', 'three', 'four'];

const ofKind = (...kinds) => REFUSALS.filter(({ kind }) => kinds.includes(kind));
const UNEXPLAINED = { status: 400, body: { error: { message: 'Bad request.' } } };

/** What a provider does for as long as it lives. */
function habitsOf(dice) {
  return {
    thinking: dice.pick([0, 600, 1400]),
    filter: dice.pick([UNEXPLAINED, ...ofKind('filtered')]),
    tooLong: dice.pick(ofKind('context')),
    hasBlocks: dice.roll() < 0.5,
    hasNoSystemRole: dice.roll() < 0.5,
  };
}

/** What it does for a few hours. */
function spellOf(dice) {
  const outage = dice.pick(ofKind('quota', 'rate', 'server', 'key', 'region', 'model'));
  return dice.pick([
    {},
    {},
    {},
    {},
    { outage },
    { flaky: 0.3 },
    { window: 3600 },
    { garbled: 0.4 },
  ]);
}

function misbehave(provider, dice, isGateway) {
  const habits = habitsOf(dice);
  let spell = { until: 0 };

  function wrap({ body }, usd) {
    const [{ message }] = body.choices;
    if (dice.roll() < spell.garbled)
      message.content = dice.pick(['', 'Sure!', '{"reply": "\\ud83d']);

    const thinking = { type: 'thinking', thinking: [{ type: 'text', text: 'Hm.' }] };
    if (habits.hasBlocks) message.content = [thinking, { type: 'text', text: message.content }];
    return { body, headers: isGateway ? { 'x-litellm-response-cost': `${usd}` } : {} };
  }

  provider.intercept = (call) => {
    const now = provider.ctx.time.now();
    if (now > spell.until) spell = { ...spellOf(dice), until: now + dice.roll() * 12 * HOUR };

    if (!call.text.isWellFormed()) assert.fail('A lone surrogate left the engine.');
    if (spell.outage) return spell.outage;
    if (dice.roll() < spell.flaky) return dice.pick(ofKind('server', 'rate'));
    if (call.input + call.json.max_tokens > spell.window) return habits.tooLong;
    if (BANNED.some((word) => call.text.includes(word))) return habits.filter;
    if (habits.hasNoSystemRole && call.json.messages[0].role === 'system') {
      return { status: 400, body: { error: { message: 'System role not supported' } } };
    }

    call.thinking = Math.round(habits.thinking * (0.6 + 0.4 * dice.roll()));
    call.wrap = wrap;
  };
}

function messageOf(dice, number) {
  const extra = dice.pick([
    ...Array(20).fill(''),
    'zorble',
    '这是禁词吗',
    '\ud83d',
    'so long '.repeat(900),
  ]);
  return `Here is thought ${number} about the garden. What do you make of it? ${extra}`;
}

for (const [index, seed] of SEEDS.entries()) {
  test(`seed ${seed}: the bill never passes the ceiling, and every message gets an answer or a notice`, async (t) => {
    const dice = createDice(seed);
    const providers = [await providerFor(t), await providerFor(t)];
    const isGateway = index % 2 === 1;
    const fallback = { backend: 'openai', baseUrl: providers[1].url, deep: DEEP, fast: FAST };

    const engine = {
      backend: 'openai',
      maxUsdPerDay: CEILING,
      prices: isGateway ? {} : PRICES,
      ...(index >= 2 && { fallback }),
    };
    const { ctx, said, say, liveFor, liveUntil } = await lifeOn(t, providers, engine, { seed });
    for (const provider of providers) misbehave(provider, dice, isGateway);

    const end = ctx.time.now() + 30 * DAY;
    const lastTo = (speaker) =>
      said.findLast(({ to, replyTo, notice }) => to === speaker && (replyTo || notice));
    let count = 0;

    while (ctx.time.now() < end) {
      await liveFor(dice.pick([1, 1, 1, 2, 3, 5, 20, 300]) * MINUTE);
      if (ctx.clock.phase() === 'asleep') await liveUntil(ctx.clock.until() + MINUTE);

      const speaker = dice.pick(['owner', 'owner', 'owner', 'cli:guest']);
      await say(messageOf(dice, count++), speaker);
      await liveFor(5 * MINUTE);

      const isWaiting = ctx.conversation.waiting().some(({ from }) => from === speaker);
      const isExcused = lastTo(speaker)?.notice || ctx.clock.phase() === 'asleep';
      assert.ok(!isWaiting || isExcused, `Silent to ${speaker} at ${ctx.time.iso()}`);
    }

    for (const provider of providers) provider.intercept = () => {};
    await liveFor(2 * DAY);
    assert.deepEqual(ctx.conversation.waiting(), []);

    const days = Object.keys(providers[0].bills);
    const highest = Math.max(
      ...days.map((day) => providers[0].bills[day] + (providers[1].bills[day] ?? 0)),
    );
    const notices = said.filter(({ notice }) => notice).length;
    t.diagnostic(`${count} messages, ${notices} notices, highest day $${highest.toFixed(3)}`);
    assert.ok(highest <= CEILING && highest > CEILING / 2, `${highest}`);
  });
}
