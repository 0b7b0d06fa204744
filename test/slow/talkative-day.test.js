import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY, HOUR, MINUTE } from '../../dist/src/lib/units.js';
import { DEEP, FAST, lifeOn, providerFor } from '../support/provider.js';

const THINGS = ['the allotment', 'my sister', 'the commute', 'a bread recipe', 'that film', 'work'];
const EVENTS = [
  'went badly again',
  'surprised me',
  'is on my mind',
  'needs a decision',
  'was fine',
];

const messageNumber = (n) =>
  `So ${THINGS[n % 6]} ${EVENTS[n % 5]}, for the ${n}th time. What would you do about it in my place?`;

/** Each answer has about 50 words that differ from the last, and every third one learns something. */
function answerNumber(n) {
  const words = Array.from(
    { length: 44 },
    (_, index) => `w${(n * 53 + index * 7).toString(36)}ing`,
  );
  const learned = n % 3 === 0 ? `They say that ${THINGS[n % 6]} ${EVENTS[n % 5]}.` : '';
  return { reply: `I would say that it is ${words.join(' ')}.`, intends: [], learned };
}

/** Lives for three weeks with a daily talk, so that every prompt is full, and stops soon after waking. */
async function grownLife(t) {
  const provider = await providerFor(t);
  const life = await lifeOn(t, [provider], {}, { owner: 'talkative' });
  await life.liveFor(21 * DAY - 6 * HOUR);
  await life.liveUntil(life.ctx.clock.until() + 10 * MINUTE);

  let count = 0;
  provider.intercept = (call) => {
    if (call.name === 'reply') call.answer = answerNumber(count++);
  };
  return { ...life, provider, today: life.ctx.time.date() };
}

async function talk({ ctx, say, liveUntil }, count, hours) {
  const start = ctx.time.now();

  for (let n = 0; n < count; n++) {
    await liveUntil(start + (n * hours * HOUR) / count);
    const answers = await say(messageNumber(n));
    assert.ok(
      answers.some(({ replyTo }) => replyTo) && !answers.some(({ notice }) => notice),
      `${n}`,
    );
  }
}

for (const hours of [14, 4]) {
  test(`200 messages in ${hours} hours are all answered for $0.50, and it still reads and dreams`, async (t) => {
    const life = await grownLife(t);
    const { ctx, provider, today } = life;
    const before = provider.calls.length;

    await talk(life, 200, hours);
    await life.liveUntil(ctx.clock.until() + HOUR);

    const calls = provider.calls.slice(before);
    const named = (name) => calls.filter((call) => call.name === name);
    const models = named('reply').map(({ model }) => model);
    const spent = provider.bills[today];
    t.diagnostic(
      `$${spent.toFixed(3)}, ${models.indexOf(FAST)} deep answers, ${named('understand').length} pages`,
    );

    assert.ok(spent <= 0.5);
    assert.deepEqual(new Set(models.slice(0, 30)), new Set([DEEP]));
    assert.equal(models.at(-1), FAST);
    assert.ok(named('understand').length >= 2);
    assert.deepEqual(
      named('dream').map(({ model }) => model),
      [DEEP],
    );
    assert.ok(!life.story.some(({ text }) => /used up/.test(text)));
  });
}

test('after 50 messages in a morning it still reads in the afternoon', async (t) => {
  const life = await grownLife(t);
  await talk(life, 50, 2);

  const before = life.provider.calls.length;
  await life.liveFor(7 * HOUR);
  assert.ok(life.provider.calls.slice(before).some(({ name }) => name === 'understand'));
});

test('talk without end is told once that the money is used up, when it is, and leaves the dream', async (t) => {
  const { ctx, provider, today, say, liveUntil, said } = await grownLife(t);
  const before = said.length;

  for (let n = 0; n < 420; n++) await say(messageNumber(n));
  const notices = said.slice(before).filter(({ notice }) => notice);
  assert.deepEqual(
    notices.map(({ text }) => /used up/.test(text)),
    [true],
  );
  assert.ok(provider.bills[today] > 0.44, `${provider.bills[today]}`);

  const calls = provider.calls.length;
  await liveUntil(ctx.clock.until() + HOUR);
  assert.ok(provider.calls.slice(calls).some(({ name }) => name === 'dream'));
  assert.ok(provider.bills[today] <= 0.5);
});
