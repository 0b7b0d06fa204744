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
