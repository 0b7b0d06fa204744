// Links and look-ups that a person asks for.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { HOUR, MINUTE } from '../../../dist/src/lib/units.js';
import { worldFor } from '../../support/app.js';
import { engineAt } from '../../support/home.js';
import { ANSWERS, goodModel, html, serve } from '../../support/servers.js';
import { talkingLife } from '../../support/talking-life.js';

const LINK = 'https://clinic.example/zorble';
const OTHER = 'https://other.example/zorble';
const FOUND = 'ZORBLE syndrome clears up in a week.';
const LOOK_UP = { kind: 'look_up', about: 'zorble syndrome' };

/** The files that hold the conversation, the running of the life, or records with an audience. */
const NOT_PUBLIC =
  /^(?:calls|ledger|trace|story|inbox|messages|episodes|answered|intentions|self|people|last-good|persona|scratch-home)\b/;

const reportsIn = (messages) => messages.filter(({ intention }) => intention);

async function lifeWithPages(t, config) {
  const life = await talkingLife(t, { disable: ['search:duckduckgo'], ...config });
  const { ctx, answers, pages } = life;
  const leads = [LINK, OTHER].map((url) => ({ url, title: 'Zorble syndrome' }));
  const find = t.mock.fn(() => leads);

  for (const { url } of leads) pages.set(url, FOUND);
  ctx.world.searches.define({ name: 'own', find });
  answers.understand = { ...ANSWERS.understand, found: FOUND, quote: FOUND, claim: FOUND };
  answers.report = { message: 'It clears up in a week.' };
  return { ...life, find };
}

function publicFilesOf({ ctx, home }) {
  ctx.store.commit();
  return readdirSync(home.path('state-dry'))
    .filter((name) => !NOT_PUBLIC.test(name))
    .map((name) => [name, readFileSync(home.path(`state-dry/${name}`), 'utf8')]);
}

test('a link is read within minutes, with a bet, and reported once with its address', async (t) => {
  const { say, live, seen, stored } = await lifeWithPages(t);
  await say(LINK);

  const reports = reportsIn(await live(10 * MINUTE));
  assert.deepEqual(
    reports.map(({ to, text }) => [to, text]),
    [['owner', `It clears up in a week.\n${LINK}`]],
  );
  assert.ok(seen('bet').some((prompt) => prompt.includes('clinic.example')));
  assert.deepEqual([reportsIn(await live(4 * HOUR)), stored()[0].status], [[], 'kept']);
});

test('a look-up is reported within minutes, with the addresses that were really read', async (t) => {
  const { answers, ask, live, find } = await lifeWithPages(t);
  answers.report = { message: 'A week. https://invented.example/page' };
  await ask('look up zorble syndrome', LOOK_UP);

  const reports = reportsIn(await live(10 * MINUTE));
  assert.deepEqual(
    reports.map(({ text }) => text),
    [`A week.\n${LINK}\n${OTHER}`],
  );
  assert.ok(find.mock.calls.some(({ arguments: [query] }) => query === 'zorble syndrome'));
});

test('a look-up whose pages are all off the subject gives no addresses', async (t) => {
  const { answers, ask, live } = await lifeWithPages(t);
  answers.report = { message: 'I found nothing on it.', offTopic: true };
  await ask('look up zorble syndrome', LOOK_UP);

  const [{ text }] = reportsIn(await live(10 * MINUTE));
  assert.equal(text, 'I found nothing on it.');
});

test('a look-up reads no result that was passed over and has no word of the query', async (t) => {
  const { answers, ask, act, find, sent } = await lifeWithPages(t);
  answers.triage = { keep: [] };
  find.mock.mockImplementation(() => [{ url: LINK, title: 'A new electric car' }]);
  await ask('look up zorble syndrome', LOOK_UP);
  await act('search');

  assert.match(sent.at(-1).text, /found nothing/);
});

test('a link that cannot be read is reported, with the reason', async (t) => {
  const answers = {
    '/robots.txt': { body: 'User-agent: *\nDisallow: /private' },
    '/wall': html('Members', ['Please sign in to continue reading this story.']),
  };
  const site = await serve(t, ({ url }) => answers[url] ?? { status: 404 });
  const model = await serve(t, goodModel);
  const ctx = await worldFor(t, site, {}, { engine: engineAt(model) });
  const sent = [];
  ctx.on('message/said', ({ text }) => sent.push(text));

  for (const [path, reason] of [
    ['/private', /stay away/],
    ['/gone', /404/],
    ['/wall', /login/],
  ]) {
    ctx.conversation.hear({ from: 'owner', text: site.url + path });
    for (const name of ['reply', 'read']) await ctx.acts.get(name).run();

    assert.match(sent.at(-1), reason);
    assert.ok(sent.at(-1).endsWith(site.url + path));
  }
  assert.deepEqual([sent.length, ctx.intentions.open()], [6, []]);
});

test('a look-up says so if no engine answers, nothing is found, or no result opens', async (t) => {
  const { pages, ask, act, sent, open, find, ctx } = await lifeWithPages(t);
  pages.clear();

  for (const [results, expected] of [
    [() => [], /found nothing/],
    [
      () => [LINK, OTHER].map((url) => ({ url, title: 'Zorble' })),
      /none of the results would open/,
    ],
    [() => Promise.reject(new Error('down')), /no search engine answered/],
  ]) {
    find.mock.mockImplementation(results);
    await ask('look up zorble syndrome', LOOK_UP);
    await act('search');

    assert.match(sent.at(-1).text, expected);
    assert.deepEqual(open(), []);
    await ctx.time.sleep(HOUR);
  }
});

test('a page that was read is still reported if the model cannot word the report', async (t) => {
  const { answers, say, act, sent } = await lifeWithPages(t);
  answers.report = { nonsense: true };
  await say(LINK);
  await act('read');

  assert.ok(sent[1].text.includes(FOUND) && sent[1].text.endsWith(LINK));
});

test('a link that the model keeps failing on is given up, and the person is told', async (t) => {
  const { answers, say, live, stored } = await lifeWithPages(t);
  answers.understand = { nonsense: true };
  await say(LINK);

  const reports = reportsIn(await live(8 * HOUR));
  assert.deepEqual([reports.length, stored()[0].status], [1, 'dropped']);
  assert.ok(reports[0].text.includes(LINK));
});

test('reading for someone changes no public file', async (t) => {
  const life = await lifeWithPages(t);
  await life.read('a.example', 'The sun raises tides too.');
  await life.ask(`look up zorble syndrome, and read ${LINK}`, [
    LOOK_UP,
    { kind: 'read', url: LINK },
  ]);

  const before = publicFilesOf(life);
  await life.act('read');
  await life.act('search');

  assert.equal(reportsIn(life.sent).length, 2);
  assert.ok(before.some(([name]) => name === 'beliefs.json'));
  assert.deepEqual(publicFilesOf(life), before);
});

test('what was read for one person reaches no other guest, and none of its own reading', async (t) => {
  for (const person of ['owner', 'cli:ann']) {
    const { ctx, answers, say, act, live, promptFor, prompts, find } = await lifeWithPages(t);
    await say(LINK, {}, person);
    await act('read');

    assert.match(await promptFor('how long does the syndrome last?', person), /ZORBLE/);
    assert.doesNotMatch(await promptFor('how long does the syndrome last?', 'cli:bob'), /zorble/i);

    const calls = prompts.length;
    find.mock.mockImplementation(() => []);
    answers.understand = ANSWERS.understand;
    await live(12 * HOUR);

    const isPublic = ({ name, schema }) =>
      ['query', 'triage', 'bet', 'understand', 'ponder', 'note', 'speak_out'].includes(name) ||
      (name === 'orient' && schema.properties.question);
    const own = prompts.slice(calls).filter(isPublic);

    assert.ok(own.length > 0);
    assert.doesNotMatch(JSON.stringify([own, await ctx.voice.identity('public')]), /zorble/i);
  }
});

test("a guest's reading comes out of the guest's share, and the owner's does not", async (t) => {
  const { ctx, say, act, sent } = await lifeWithPages(t, { engine: { maxCallsPerDay: 24 } });
  const readyFor = () => ctx.intentions.ready('read').map(({ person }) => person);

  await say(`${LINK} ${OTHER}`, {}, 'cli:ann');
  await act('read');
  assert.deepEqual([sent.at(-1).to, readyFor()], ['cli:ann', []]);

  await say(`${LINK} ${OTHER}`);
  await act('read');
  assert.deepEqual([sent.at(-1).to, readyFor()], ['owner', ['owner']]);

  await ctx.time.sleep(24 * HOUR);
  assert.deepEqual(readyFor(), ['cli:ann', 'owner']);
});

test('a link that is dropped while it is being read is not reported', async (t) => {
  const { answers, say, ask, act, sent } = await lifeWithPages(t);
  await say(LINK);
  answers.report = async () => {
    await ask('never mind that link', { change: 'drop', which: '1' });
    return { message: 'It clears up in a week.' };
  };
  await act('read');

  assert.match(sent.at(-1).text, /Dropped/);
  assert.deepEqual(reportsIn(sent), []);
});
