import assert from 'node:assert/strict';
import { test } from 'node:test';
import { renderLessons } from '../dist/src/features/reflection/lesson-lines.js';
import { DAY } from '../dist/src/lib/units.js';
import { appFor } from './support/app.js';
import { scriptedLife } from './support/script.js';
import { serve } from './support/servers.js';

const WAIT = {
  noticed: 'One source misled me.',
  change: 'I will wait for a second site.',
  theme: 'sources',
};

test('a lesson is admitted only if it is new and names a change', async (t) => {
  const { lessons } = (await appFor(t)).ctx;
  const tries = [
    WAIT,
    { ...WAIT, change: 'I shall wait for the second site.' },
    { ...WAIT, change: 'Be better.' },
  ];
  assert.deepEqual(
    tries.map((lesson) => lessons.admit('self', lesson)),
    [true, false, false],
  );
});

test('a lesson is given in full, then in a sentence, then under its theme', async (t) => {
  const { ctx, night } = await scriptedLife(t);
  ctx.lessons.admit('self', WAIT);

  for (const [days, line] of [
    [1, `${WAIT.noticed} ${WAIT.change}`],
    [20, WAIT.change],
    [50, `sources (1): ${WAIT.change}`],
  ]) {
    await night(days);
    assert.ok((await ctx.voice.identity('public')).includes(`about myself:\n- ${line}\n`), line);
  }
});

test('ten years of lessons stay within their room, and every age has a part of it', () => {
  const now = 3650 * DAY;
  const archive = Array.from({ length: 36_500 }, (_, n) => ({
    at: new Date((n * DAY) / 10).toISOString(),
    ...{ noticed: 'Saw.', change: `Do ${n}.`, theme: `t${n % 500}`, audience: 'public' },
  }));

  assert.equal(renderLessons(archive, now, { lines: 200, bytes: 1e6 }).length, 200);
  const text = renderLessons(archive, now, { lines: 200, bytes: 900 })
    .map((line) => `- ${line.text}\n`)
    .join('');
  assert.ok(text.length <= 900);
  assert.match(text, /^- Saw\. Do 36499.*\n- Do .*\n- t\d+ \(/s);
});

test("a lesson from the owner's words is the owner's, and is forgotten by adding a line", async (t) => {
  const { ctx, home, answers, night } = await scriptedLife(t);
  answers['lesson-people'] = {
    isNew: true,
    ...WAIT,
    change: 'I will leave Sam out of evening talk.',
  };
  await ctx.time.sleep(DAY);
  const said = [1, 2, 3, 4].map((n) => ctx.memory.remember({ text: `Talk ${n}`, origin: 'owner' }));
  await night();

  assert.match(await ctx.voice.identity('owner'), /about people:\n.*Sam/);
  assert.doesNotMatch(await ctx.voice.identity('cli:ann'), /Sam/);

  ctx.memory.forget(said[0].id);
  ctx.store.commit();
  assert.doesNotMatch(await ctx.voice.identity('owner'), /Sam/);
  assert.equal(home.log('social-learnings', 'state-dry').length, 2);
});

test("a repository's issues become wishes with their askers, without its pull requests", async (t) => {
  const issue = (number, login, more) => ({
    number,
    title: `Wish ${number}`,
    body: null,
    user: { login },
    ...more,
  });
  let isLimited = false;
  const github = await serve(t, ({ url }) => {
    if (isLimited) return { status: 403, headers: { 'retry-after': '600' } };
    if (url.startsWith('/repositories')) return { body: [issue(2, 'Me'), issue(3, 'ada')] };
    return {
      headers: { link: '</repositories/1/issues?page=2>; rel="next"' },
      body: [issue(1, 'x', { pull_request: {} })],
    };
  });

  const plugins = { 'github-issues': { repo: 'me/wren', owner: 'me', baseUrl: github.url } };
  const source = (await appFor(t, { plugins })).ctx.growth.sources.get('github-issues');
  assert.deepEqual(
    (await source.pull()).map(({ text, isOwners }) => [text, isOwners]),
    [
      ['Wish 2\n', true],
      ['Wish 3\n', false],
    ],
  );

  isLimited = true;
  await assert.rejects(source.pull(), /403/);
  await assert.rejects(source.pull(), /asked it to wait/);
  assert.equal(github.requests.length, 3);
});
