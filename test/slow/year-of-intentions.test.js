import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allIntentions, readyAt } from '../../dist/src/features/intentions/queries.js';
import { mean } from '../../dist/src/lib/math.js';
import { DAY, MINUTE } from '../../dist/src/lib/units.js';
import { summarise } from '../../dist/src/simulation/summary.js';
import { simulateWithOwner } from '../support/long-life.js';

const LIVES = [
  { owner: 'quiet', language: 'en' },
  { owner: 'talkative', language: 'zh', persona: { language: 'zh', interests: ['鸟类', '睡眠'] } },
];

const timeOf = ({ at }) => Date.parse(at);
const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

/** The days from one occurrence of a repeating reminder to the next. */
function daysToNext({ repeat, when }) {
  const isFriday = new Date(when).getUTCDay() === 5;
  return { daily: 1, weekdays: isFriday ? 3 : 1, weekly: 7 }[repeat.period];
}

/** Follows every intention through the year, because the file keeps only the latest that ended. */
async function liveYear(t, { owner, persona }) {
  const byId = new Map();
  /** Each message of an intention, with the intention as it was at that moment. */
  const sent = [];
  let getSummary;

  function watch(ctx) {
    getSummary = summarise(ctx, 'test');
    ctx.on('trace/line', ({ event }) => {
      if (event === 'act') for (const one of allIntentions(ctx.store)) byId.set(one.id, one);
    });
    ctx.on('message/said', (message) => {
      const intention = allIntentions(ctx.store).find(({ id }) => id === message.intention);
      if (intention) sent.push({ message, intention });
    });
  }

  const { ctx, home, weeks } = await simulateWithOwner(t, owner, 365, { persona, watch });
  const [heard, said] = ['inbox', 'messages'].map((name) => home.log(name, 'state-dry'));
  const intentions = [...byId.values()];
  return { now: ctx.time.now(), summary: getSummary(), intentions, sent, heard, said, weeks };
}

for (const life of LIVES) {
  test(`the agent keeps its word for a year, with a ${life.owner} owner in ${life.language}`, async (t) => {
    const { now, summary, intentions, sent, heard, said, weeks } = await liveYear(t, life);
    const sentFor = ({ id }) => sent.filter(({ intention }) => intention.id === id);
    const withStatus = (status) => intentions.filter((one) => one.status === status);
    const reminders = sent.filter(({ intention }) => intention.kind === 'remind');

    /** The answers that told the owner, in the words of code, that they have dropped it. */
    const confirmationsOfDrop = ({ about, endedAt, kind }) =>
      said.filter(
        ({ at, text, notesAt = Infinity }) =>
          kind === 'remind' && at === endedAt && text.slice(notesAt).includes(about),
      );

    await t.test('every kind is made, and every pasted link makes one intention', () => {
      const endings = new Set(intentions.map(({ kind, status }) => `${kind} ${status}`));
      const kept = ['read', 'look_up', 'remind', 'ask_after'].map((kind) => `${kind} kept`);
      for (const ending of [...kept, 'read dropped', 'remind dropped']) {
        assert.ok(endings.has(ending), ending);
      }

      const pasted = heard.flatMap(({ text }) => /https:\S+/.exec(text) ?? []);
      const recorded = intentions.flatMap(({ url }) => url ?? []);
      assert.deepEqual(recorded, pasted);
    });

    await t.test('each intention that has ended was told to the owner exactly once', () => {
      for (const one of [...withStatus('kept'), ...withStatus('dropped')]) {
        const own = one.repeat ? [] : sentFor(one);
        const told = [...own, ...(one.status === 'dropped' ? confirmationsOfDrop(one) : [])];
        assert.equal(told.length, 1, JSON.stringify(one));
      }
    });

    await t.test('only those whose time has not come are open', () => {
      for (const one of withStatus('open')) {
        // The year ends in the morning, so a question from the evening before may still wait.
        const graceMs = one.kind === 'ask_after' ? DAY : 0;
        assert.ok(readyAt(one) + graceMs >= now, JSON.stringify(one));
        if (!one.repeat) assert.deepEqual(sentFor(one), []);
      }
    });

    await t.test('each reminder comes in its minute, or at once if it was heard too late', () => {
      for (const { message, intention } of reminders) {
        const dueAt = Math.max(readyAt(intention), timeOf(intention));
        const delayMs = timeOf(message) - dueAt;
        assert.ok(delayMs >= 0 && delayMs < MINUTE, `${message.at} ${JSON.stringify(intention)}`);
      }

      const heardLate = reminders.filter(({ intention }) => readyAt(intention) < timeOf(intention));
      assert.ok(heardLate.length < 0.02 * reminders.length);
      t.diagnostic(`${reminders.length} reminders, ${heardLate.length} heard after their time`);
    });

    await t.test('a repeating reminder neither skips nor doubles an occurrence', () => {
      const pairs = intentions.flatMap((one) => {
        const sends = sentFor(one).map(({ intention }) => intention);
        return sends.slice(1).map((next, index) => [sends[index], next]);
      });
      const unmoved = pairs.filter(([one, next]) => one.repeat.first === next.repeat.first);

      assert.ok(unmoved.length > 0);
      for (const [one, next] of unmoved) {
        assert.equal(readyAt(next) - readyAt(one), daysToNext(one) * DAY, JSON.stringify(next));
      }
    });

    await t.test('links and look-ups are usually reported within minutes of the request', () => {
      const minutes = sent
        .filter(({ intention }) => ['read', 'look_up'].includes(intention.kind))
        .map(({ message, intention }) => {
          const request = heard.findLast(({ id }) => intention.from.includes(id));
          return (timeOf(message) - timeOf(request)) / MINUTE;
        });
      const [median, high] = [percentile(minutes, 0.5), percentile(minutes, 0.9)];

      const figures = `median ${median.toFixed(1)} min, 90th percentile ${high.toFixed(1)} min`;
      assert.ok(median <= 3 && high <= 15, figures);
      t.diagnostic(`${minutes.length} reports: ${figures}`);
    });

    await t.test(
      'the agent still lives its own life, and writes first two to seven times a week',
      () => {
        const { acts, steps } = summary;
        assert.ok(Math.max(...Object.values(acts)) < steps / 3);
        assert.ok((acts.read + acts.wander + acts.dig) / 365 > 8, JSON.stringify(acts));

        assert.ok(mean(weeks) >= 2 && Math.max(...weeks) <= 7, `${weeks}`);
        t.diagnostic(`${mean(weeks).toFixed(1)} unprompted messages a week: ${weeks}`);
      },
    );

    await t.test(
      'the summary counts every intention, and none of their messages as unprompted',
      () => {
        const [kept, dropped, open] = ['kept', 'dropped', 'open'].map(
          (one) => withStatus(one).length,
        );
        const unprompted = said.filter((one) => one.to === 'owner' && !one.replyTo && !one.notice);

        assert.deepEqual(summary.intentions, { made: intentions.length, kept, dropped, open });
        assert.equal(summary.messages.first, unprompted.length - sent.length);
        t.diagnostic(JSON.stringify(summary.intentions));
      },
    );
  });
}
