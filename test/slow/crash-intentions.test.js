import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allIntentions } from '../../dist/src/features/intentions/queries.js';
import { DAY, MINUTE } from '../../dist/src/lib/units.js';
import { crashEverywhere } from '../support/crashes.js';
import { ANSWERS, html, serve } from '../support/servers.js';

const ONE_STEP = ['run', '--steps', '1'];

const statuses = (ctx) => allIntentions(ctx.store).map(({ status }) => status);
const messagesFor = (home, id) => home.log('messages').filter(({ intention }) => intention === id);

function record(ctx, ...intentions) {
  const common = { at: ctx.time.iso(), status: 'open', heard: 'Please.', language: 'en' };
  const owners = { person: 'owner', origin: 'owner', audience: 'owner' };
  ctx.intentions.record(
    { changed: intentions.map((one) => ({ ...common, ...owners, ...one })) },
    [],
  );
}

/** Takes the step that the kill prevented, and sends what it says. */
async function stepIf(ctx, isLeft) {
  if (isLeft) await ctx.life.runSteps(1);
  await ctx.outlets.deliver();
}

test('after a kill at any write of a promise, it is recorded once, together with its answer', (t) => {
  const intends = [{ kind: 'remind', about: 'post the parcel', when: '+2h' }];

  return crashEverywhere(t, {
    answers: { reply: { ...ANSWERS.reply, reply: 'Will do.', intends } },
    prepare(ctx) {
      ctx.conversation.hear({ from: 'owner', text: 'Remind me to post the parcel in two hours.' });
      return ONE_STEP;
    },
    async check(ctx, home) {
      const isWaiting = ctx.conversation.waiting().length > 0;
      assert.deepEqual(statuses(ctx), isWaiting ? [] : ['open']);

      await stepIf(ctx, isWaiting);
      const [answer, ...others] = home.log('messages');
      assert.deepEqual([statuses(ctx), others], [['open'], []]);
      assert.match(answer.text.slice(answer.notesAt), /post the parcel/);
    },
  });
});

test('after a kill at any write of a report, the link is reported and remembered once', async (t) => {
  const page = html('Tides', ['The sun raises tides too, with half the strength of the moon.']);
  const site = await serve(t, ({ url }) => (url === '/robots.txt' ? { status: 404 } : page));
  const url = `${site.url}/tides`;

  await crashEverywhere(t, {
    config: { web: { allowHosts: [site.host], minDelayMs: 0 } },
    answers: { report: { message: 'The sun pulls on the sea too.' } },
    prepare(ctx) {
      record(ctx, { id: 'link', kind: 'read', about: 'tides', url });
      return ONE_STEP;
    },
    async check(ctx, home) {
      await stepIf(ctx, ctx.intentions.open().length > 0);

      const reports = messagesFor(home, 'link').map(({ text }) => text);
      assert.deepEqual(reports, [`The sun pulls on the sea too.\n${url}`]);
      assert.deepEqual([statuses(ctx), home.log('episodes').length], [['kept'], 1]);
    },
  });
});

test('after a kill at any write of two reminders, each comes once, and the daily one moves on a day', (t) => {
  const dueAt = Math.floor(Date.now() / MINUTE) * MINUTE;

  return crashEverywhere(t, {
    prepare(ctx) {
      const when = ctx.time.iso(dueAt);
      const repeat = { period: 'daily', first: when.slice(0, 16) };
      record(
        ctx,
        { id: 'single', kind: 'remind', about: 'post the parcel', when },
        { id: 'daily', kind: 'remind', about: 'stretch', when, repeat },
      );
      return ONE_STEP;
    },
    async check(ctx, home) {
      await stepIf(ctx, ctx.intentions.ready('remind').length > 0);

      const counts = ['single', 'daily'].map((id) => messagesFor(home, id).length);
      assert.deepEqual(counts, [1, 1]);
      assert.deepEqual(statuses(ctx), ['kept', 'open']);
      assert.equal(Date.parse(ctx.intentions.open()[0].when), dueAt + DAY);
    },
  });
});
