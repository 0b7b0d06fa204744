import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY, HOUR, MINUTE } from '../../dist/src/lib/units.js';
import { assertAnsweredOnce, sentBy, withLife } from '../support/file-channel.js';
import { movedClockHome, NOON } from '../support/moved-clock.js';
import { ANSWERS, completion, promptName } from '../support/servers.js';

const YEAR = 365 * DAY;

/** Lives for an hour, and then gives the test `ctx` and the means to move the clock. */
async function withMovedLife(t, work) {
  const answers = { ...ANSWERS };
  const moved = await movedClockHome(t, {
    answer: (request) => completion(answers[promptName(request)]),
  });
  const { home, clock, live } = moved;

  await withLife(home, async (ctx) => {
    async function say(text, intends) {
      answers.reply = { ...ANSWERS.reply, intends };
      ctx.conversation.hear({ from: 'owner', text });
      await live(ctx, MINUTE);
    }

    async function jump(by) {
      clock.now += by;
      await ctx.life.runSteps(2);
    }

    /** `hh` in a new process that has the same clock. */
    function hh(...args) {
      home.env.NODE_OPTIONS = `--import=data:text/javascript,Date.now=()=>${clock.now}`;
      return home.json(...args);
    }

    await live(ctx, HOUR);
    await work({ ...moved, ctx, say, jump, hh, live: (span) => live(ctx, span) });
  });
}

test('a jump of a year and back costs no episode, question, interest or belief', (t) =>
  withMovedLife(t, async ({ ctx, jump, home }) => {
    const episode = ctx.memory.remember({ text: 'Met a heron.', audience: 'public' });
    const question = ctx.threads.ask('Where do herons sleep?', []);
    const evidence = (id, site, contradicts) =>
      ctx.beliefs.addEvidence({
        id,
        claim: id,
        url: `https://${site}/`,
        quote: id,
        episode,
        contradicts,
      });
    ctx.interests.learn(['Herons'], 1);
    for (const site of ['a.example', 'b.example']) evidence('Herons wade.', site);

    function assertIntact() {
      assert.ok(ctx.memory.strength(ctx.memory.get(episode.id)) > 0.45);
      assert.equal(ctx.threads.all().find(({ id }) => id === question.id).status, 'open');
      assert.ok(ctx.interests.all().find(({ topic }) => topic === 'Herons').strength > 0.45);
      assert.ok(
        ctx.beliefs.get('Herons wade.').confidence > ctx.beliefs.get('They dive.').confidence,
      );
    }

    await jump(YEAR);
    ctx.threads.expire();
    evidence('They dive.', 'c.example', ['Herons wade.']);
    assertIntact();

    await jump(-YEAR);
    ctx.beliefs.review();
    assertIntact();
    assert.deepEqual(home.doc('self').gaps, []);
  }));

test('an imported episode is as old as its date, also if that falls in a time of downtime', (t) =>
  withMovedLife(t, async ({ ctx, jump }) => {
    await jump(YEAR);

    for (const at of [NOON - YEAR, NOON + YEAR / 2]) {
      assert.ok(ctx.memory.strength(ctx.memory.remember({ text: 'Long ago.', at })) < 0.01);
    }
  }));

test('a clock that is wrongly set far back, and then right, changes no date and no age', (t) =>
  withMovedLife(t, async ({ ctx, jump }) => {
    const episode = ctx.memory.remember({ text: 'Met a heron.', at: NOON - 14 * DAY });
    await jump(YEAR);
    const strength = ctx.memory.strength(episode);

    await jump(-30 * YEAR);
    await jump(30 * YEAR);
    assert.equal(ctx.memory.get(episode.id).at, episode.at);
    assert.ok(Math.abs(ctx.memory.strength(episode) - strength) < 0.001);
  }));

test('once the clock is back, no record is dated ahead, and the commands show the real day', (t) =>
  withMovedLife(t, async ({ ctx, home, say, jump, live, hh, counts }) => {
    await say('One.');
    await jump(YEAR);
    await say('Two.');
    await jump(-YEAR);
    await say('Three.');
    await say('Four.');

    for (const name of ['self.json', 'people.json', 'episodes.jsonl']) {
      assert.doesNotMatch(home.read(`state/${name}`), /"2028-\d\d-\d\dT/, name);
    }
    assertAnsweredOnce(home);

    const day = await hh('day');
    assert.deepEqual(day.at(-1), home.log('story').at(-1));
    assert.ok(day.every(({ at }) => at.startsWith('2027-03-01')));
    assert.match((await hh('status')).until, /^2027-03-0/);

    const talk = (await hh('chat')).map(({ from, text }) => (from ? text : '-'));
    assert.equal(talk.join(''), 'One.-Two.-Three.-Four.-');

    const { dreams } = counts();
    await live(2 * DAY);
    assert.ok(counts().dreams > dreams);
    assert.equal(ctx.story.today(), '2027-03-03');
  }));

test('once the clock is back, every reminder comes at its real time', (t) =>
  withMovedLife(t, async ({ ctx, home, say, jump, live }) => {
    const remind = (about, when, repeat) =>
      say(`Remind me of ${about}.`, [{ kind: 'remind', about, when, repeat }]);
    await remind('pills', '18:00', 'daily');
    await remind('dentist', '2027-03-20 09:00');
    await jump(YEAR);
    await remind('oven', '+2h');
    await remind('bins', '20:00', 'daily');
    await jump(-YEAR);

    assert.deepEqual(
      ctx.intentions.open().map(({ about, when }) => `${about} ${when.slice(0, 13)}`),
      ['oven 2027-03-01T15', 'pills 2027-03-01T18', 'bins 2027-03-01T20', 'dentist 2027-03-20T09'],
    );
    const { length } = sentBy(home);
    await live(8 * HOUR);
    assert.match(JSON.stringify(sentBy(home).slice(length)), /oven.*pills.*bins/i);
  }));

test('an intention is not given up for days that the agent did not live', (t) =>
  withMovedLife(t, async ({ ctx, clock, say }) => {
    await say('My interview is on Friday.', [
      { kind: 'ask_after', about: 'the interview', when: '+4d' },
    ]);
    clock.now += YEAR;
    await ctx.life.runSteps(0);
    const giveUp = ctx.acts.get('give_up');

    clock.now += 4 * HOUR;
    assert.equal(ctx.intentions.open().length, 1);
    assert.equal(giveUp.due(), undefined);
  }));
