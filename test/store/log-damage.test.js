import assert from 'node:assert/strict';
import { appendFileSync, existsSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { isUnchangedSinceCheck } from '../../dist/src/store/last-check.js';
import { homeAfterReply, withLife } from '../support/file-channel.js';

const LINE = `${JSON.stringify({ at: '2025-03-04T10:00:00Z', kind: 'idle', text: 'Sat. '.repeat(40) })}\n`;

const problemsOf = async (home) =>
  (await home.json('status')).problems.map(({ message }) => message).join('\n');

const restart = (home) => withLife(home, (ctx) => ctx.life.runSteps(0));

async function homeWithLongStory(t) {
  const home = await homeAfterReply(t);
  home.write('state/story.jsonl', LINE.repeat(1000) + home.read('state/story.jsonl'));
  await restart(home);
  return home;
}

test('status and doctor give the number of a damaged line, however far back it is', async (t) => {
  const home = await homeWithLongStory(t);
  const story = home.read('state/story.jsonl');
  assert.ok(isUnchangedSinceCheck(home.path('state')));

  for (const date of ['2025-13-45', 'the day before yesterday', '']) {
    const rest = story.slice(2 * LINE.length);
    home.write('state/story.jsonl', LINE + LINE.replace('2025-03-04', date) + rest);
    assert.match(
      await problemsOf(home),
      /story\.jsonl is damaged at line 2.*at is not a time.*backup/,
    );
  }

  const { code, stdout } = await home.hh('doctor');
  assert.equal(code, 1);
  assert.match(stdout, /at\s+line\s+2,/);

  await restart(home);
  assert.equal((await home.json('status')).problems.length, 1);
});

test('reading a log from a time finds no damage in a whole file', async (t) => {
  await withLife(await homeWithLongStory(t), async ({ life, story, store }) => {
    await life.runSteps(0);
    story.ofDay(story.today());
    assert.deepEqual(store.damages(), []);
  });
});

test('a damaged draft, plugin document or record of calls is reported', async (t) => {
  const home = await homeAfterReply(t);
  const draft = await withLife(home, async (ctx) => {
    await ctx.life.runSteps(0);
    return ctx.outbox.add({ kind: 'post', title: 'Post it?', text: 'Tides are odd.' });
  });
  home.write(`state/outbox/pending/${draft.id}.json`, { ...draft, at: 'soon' });
  assert.match(await problemsOf(home), /pending\/\w+\.json is damaged.*at is not a time/);
  assert.deepEqual(await home.json('outbox'), []);

  home.write('state/plugins/tea.json', '{"cu');
  home.write('state/calls.jsonl', '{"at":"2025-03-04T10:00:00Z"}\n');
  assert.match(await problemsOf(home), /tea\.json is damaged.*calls\.jsonl is damaged at line 1/s);
  assert.equal((await home.hh('calls')).code, 0);
});

test('half a post that a kill left is set aside, but a line that was cut later is damage', async (t) => {
  const home = await homeAfterReply(t);
  const inbox = home.read('state/inbox.jsonl');

  appendFileSync(home.path('state/inbox.jsonl'), '{"id":"torn","at":"20');
  await restart(home);
  assert.deepEqual([await problemsOf(home), home.read('state/inbox.jsonl')], ['', inbox]);
  assert.equal(readdirSync(home.path('state/damaged')).length, 1);

  home.write('state/inbox.jsonl', inbox.slice(0, -9));
  await restart(home);
  assert.match(await problemsOf(home), /inbox\.jsonl is damaged at line 1/);
});

test('nothing that a plugin passes to a service is saved as damage', async (t) => {
  const home = await homeAfterReply(t);

  await withLife(home, (ctx) => {
    ctx.drives.satisfy({ curiosity: NaN });
    ctx.mood.drift(NaN);
    ctx.interests.learn(['bees'], NaN);
    ctx.bets.settle({ hunch: 7, chance: -1, won: true });
    ctx.memory.remember({ text: 'A leap.', at: '2025-02-30T10:00:00Z' });
    ctx.outbox.add({ kind: 'post', text: 7 });
    ctx.trace.write('act', { at: 5, act: 5, cost: 'little', candidates: 3 });
    ctx.budget.reserve({ model: 'm' }, 0)({ usd: 0, input: -1, outcome: 'ok' });

    assert.throws(() => ctx.conversation.hear({ id: 5, from: 'owner', text: 'Hi.' }), /not an id/);
    assert.throws(() => ctx.memory.remember({ text: 'Far.', at: new Date(8e15) }), /ISO 8601/);
  });

  assert.equal(await problemsOf(home), '');
  assert.ok(!existsSync(home.path('state/damaged')));
});
