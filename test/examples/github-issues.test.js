import assert from 'node:assert/strict';
import { test } from 'node:test';
import { appFor } from '../support/app.js';
import { serve } from '../support/servers.js';

test("a repository's issues become wishes with their authors, and pull requests are skipped", async (t) => {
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

test('with labelledBy, an issue counts only if that person added the label last', async (t) => {
  const labelled = (login) => ({ event: 'labeled', actor: { login }, label: { name: 'wish' } });
  const events = { 1: [labelled('Me')], 2: [labelled('me'), labelled('ada')], 3: [] };
  const github = await serve(t, ({ url }) => {
    const number = /(\d+)\/events/.exec(url)?.[1];
    return { body: events[number] ?? [1, 2, 3].map((n) => ({ number: n, title: `Wish ${n}` })) };
  });

  const options = { repo: 'me/wren', label: 'wish', labelledBy: 'me', baseUrl: github.url };
  const { ctx } = await appFor(t, { plugins: { 'github-issues': options } });
  const wishes = await ctx.growth.sources.get('github-issues').pull();
  assert.deepEqual(
    wishes.map(({ id }) => id),
    ['me/wren#1'],
  );
});
