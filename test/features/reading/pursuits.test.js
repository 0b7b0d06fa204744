import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FOLLOWING } from '../../../dist/src/features/reading/following/state.js';
import { DAY, HOUR } from '../../../dist/src/lib/units.js';
import { numbersOf } from '../../scenarios/ideal.js';
import { filesWith } from '../../support/holders.js';
import { factOf, pursuingLife } from '../../support/pursuing-life.js';
import { tagged } from '../../support/talking-life.js';

const TOPIC = 'tidal power';

test('a followed topic gets sub-questions, searches, one note that is revised, and a last word', async (t) => {
  const { follow, act, notes, queries, pursuits, sent, seen, ctx } = await pursuingLife(t);
  follow(TOPIC);

  assert.match((await act('pursue')).story, /^Took up "tidal power", and read 2 pages/);
  assert.match(notes()[0].text, /## Still open\n\n- What does it cost\?\n- Who objects\?/);

  for (const _ of [2, 3]) await act('pursue');
  assert.deepEqual(queries, [
    'tidal How large is the range?',
    'tidal What does it cost?',
    'tidal Who objects?',
  ]);
  assert.match(tagged(seen('note')[2], 'my-note'), /Station 0 .* \[1\]/);

  const [note, ...others] = notes();
  assert.deepEqual([note.name, others], ['2027-03-01-tidal-power.md', []]);
  assert.match(
    note.text,
    /Station 5 recorded.* \[6\]\..*6\. "Station 5 .*<https:\/\/site5\.example\/tides>/s,
  );
  assert.ok(pursuits()[0].endedAt && ctx.beliefs.all().length === 6);

  // It is told even to an owner who has not answered, and only once.
  ctx.people.wroteFirstTo('owner');
  for (const _ of [1, 2]) await act('reach_out');
  assert.match(
    sent.map(({ text }) => text).join('|'),
    /^I've taken "tidal power" as far[^|]*hh notes"\.\)$/,
  );
});

test('a sentence that its citation does not bear out is left out of the note', async (t) => {
  const { follow, act, notes, answers } = await pursuingLife(t);
  follow(TOPIC);

  const sentences = [
    `${factOf(1)} [2]`,
    'Station 0 recorded a tidal range of 90 metres in spring [1].',
    'Fish are badly harmed by the turbines [1].',
    'Every station has a tidal range of some metres [1][2].',
    'It was built by monks [9].',
    'See https://planted.example for more.',
    'Its owner was fined in 2018.',
    'I am fairly sure.',
  ];
  answers.note = { note: sentences.join(' ') };
  answers.support = ({ text }) => ({ unsupported: numbersOf(text, /STATEMENT: Every/) });
  await act('pursue');

  const [, believed] = notes()[0].text.split('\n\n');
  assert.equal(believed, `${factOf(1).slice(0, -1)} [1]. I am fairly sure.`);
  assert.match(notes()[0].text, /## Evidence\n\n1\. "Station 1 [^\n]*\n\nBegun/);
});

test('a topic that was asked for in private moves nothing public, and reaches no guest', async (t) => {
  const { follow, act, notes, ctx, promptFor } = await pursuingLife(t);
  follow(TOPIC, 'owner');
  await act('pursue');

  assert.match(notes()[0].name, /\.private\.md$/);
  assert.deepEqual(
    [ctx.beliefs.all(), ctx.bets.all(), ctx.sources.all(), ctx.memory.recent(9, 'public')],
    [[], [], [], []],
  );
  assert.deepEqual(ctx.interests.strongest(9), ['moss']);

  const question = 'What do your notes say of the range at a station?';
  assert.match(await promptFor(question), /tidal/);
  assert.doesNotMatch(await promptFor(question, 'cli:ann'), /tidal/);
});

test('a topic that is made private later takes its note with it', async (t) => {
  const { follow, act, notes, ctx, home } = await pursuingLife(t);
  follow(TOPIC);
  await act('pursue');
  const [{ text }] = notes();

  const wanted = JSON.stringify([{ kind: 'topic', target: TOPIC }]);
  ctx.requests.post('follow', { wanted, audience: 'owner' });
  await ctx.requests.serve();

  assert.deepEqual(
    notes().map((note) => [note.name.endsWith('.private.md'), note.text]),
    [[true, text]],
  );
  assert.match((await home.hh('follow', '--dry')).stdout, /private, \d+ findings in 1 round\)/);
});

test('at most three are open, an unfollowed one stops, and a topic is taken up again later', async (t) => {
  const { follow, act, pursuits, notes, ctx } = await pursuingLife(t);
  const topics = ['tidal power', 'tidal bores', 'tidal mills', 'tidal lagoons'].map((one) =>
    follow(one),
  );
  for (const _ of topics) await act('pursue');
  assert.equal(pursuits().length, 3);

  ctx.store.open(FOLLOWING).update((state) => (state.following = topics.slice(3)));
  for (const _ of [1, 2, 3]) await act('pursue');
  assert.equal(ctx.acts.get('pursue').affordance(), 0);

  await ctx.time.sleep(15 * DAY);
  await act('pursue');
  assert.equal(notes().length, 4);
  assert.match(
    notes().find(({ name }) => name.includes('lagoons')).text,
    /Begun 2027-03-01\. Last revised 2027-03-16/,
  );
});

test('a question that will not let go becomes a pursuit', async (t) => {
  const { act, ctx, notes } = await pursuingLife(t);
  const { id } = ctx.threads.ask('Why is tidal power so rare?', []);
  for (const _ of [1, 2]) ctx.threads.ponder(id, 'Not yet.', '', []);
  assert.equal(ctx.acts.get('pursue').affordance(), 0);

  await ctx.time.sleep(3 * DAY + HOUR);
  await act('pursue');
  assert.match(notes()[0].text, /^# Why is tidal power so rare\?/);
});

test('in a whole life it lasts days, stays under the ceiling, and leaves room for other reading', async (t) => {
  const { follow, live, ctx, answers, pursuits, sent } = await pursuingLife(t, {
    engine: { maxUsdPerDay: 0.5 },
  });
  const steps = [];
  ctx.on('trace/line', ({ event, act }) => event === 'act' && steps.push(act));

  const { note } = answers;
  answers.note = (request) => ({
    ...note(request),
    open: [{ question: 'What else?', query: `tidal ${ctx.dice.id()}` }],
  });
  follow(TOPIC);
  await live(6 * DAY);

  const [{ at, endedAt }] = pursuits();
  assert.ok(Date.parse(endedAt) - Date.parse(at) > 2 * DAY, `${at} to ${endedAt}`);
  assert.ok(
    steps.filter((act) => act === 'read').length > steps.filter((act) => act === 'pursue').length,
  );
  assert.equal(sent.filter(({ text }) => text.includes('as far as I can')).length, 1);
});

test('forgetting a pursuit erases its note', async (t) => {
  const { follow, act, ctx, home, pursuits } = await pursuingLife(t);
  follow('Brindlecombe tidal power', 'owner');
  await act('pursue');

  ctx.store.planErasure({ matching: 'Brindlecombe' }).apply();
  assert.deepEqual(
    [pursuits(), ctx.store.list('notes'), filesWith(home.folder, /Brindlecombe/i)],
    [[], [], []],
  );
});

test('with money to spare a long page is read whole, and without it in one prompt', async (t) => {
  const paragraphs = Array.from(
    { length: 60 },
    (_, index) => `${'Nothing happened on the shore. '.repeat(30)}${factOf(index)}`,
  );

  for (const isWhole of [true, false]) {
    const { ctx, pages, act, seen } = await pursuingLife(t, { engine: { maxUsdPerDay: 2 } });
    const usd = isWhole ? 0 : 1.6;
    ctx.budget.reserve({ prompt: 'earlier', model: 'any' }, usd)({ usd, outcome: 'ok' });

    pages.set('https://long.example/', paragraphs.join('\n\n'));
    ctx.world.readingList.keep({ url: 'https://long.example/', title: 'A long page' });
    await act('read');

    const shown = seen('study').join();
    assert.equal(
      paragraphs.every((_, index) => shown.includes(factOf(index))),
      isWhole,
    );
    assert.equal(seen('understand')[0].includes('<from-all-of-the-page>'), isWhole);
  }
});
