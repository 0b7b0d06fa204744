// The panel over HTTP: who may look, what it does with other people's text, and what it survives.
import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { awake, believe, change, draft, MARKUP, newborn, panelFor } from './browser/support.js';
import { ROOT } from './support/home.js';

const READS = ['/', '/cards', '/events', '/page.js', '/styles/base.css', '/why', '/note', '/none'];
const WRITES = ['/say', '/approve', '/reject', '/forget'];
const ERROR = /class="error"/;

async function statuses({ send }, headers) {
  const answers = await Promise.all([
    ...READS.map((path) => send(path, { headers })),
    ...WRITES.map((path) => send(path, { headers, body: { text: 'hello' } })),
  ]);
  return [...new Set(answers.map(({ status }) => status))];
}

test('the token is traded for a cookie, outlives a restart, and is private', async (t) => {
  const home = newborn(t);
  const first = await panelFor(t, home);
  const { status, headers } = await first.send(`/${first.link.search}`, { headers: {} });

  assert.equal(first.link.hostname, '127.0.0.1');
  assert.deepEqual([status, headers.location], [303, '/']);
  assert.match(headers['set-cookie'][0], new RegExp(`^${first.cookie};.*HttpOnly; SameSite`));
  assert.equal(statSync(home.path('state/panel.token')).mode & 0o777, 0o600);

  assert.equal((await first.stop()).code, 0);
  assert.equal((await panelFor(t, home)).link.search, first.link.search);
});

test('it listens on the loopback address only', {
  skip: process.platform !== 'linux',
}, async (t) => {
  const { link } = await panelFor(t, newborn(t));
  const port = Number(link.port).toString(16).toUpperCase().padStart(4, '0');
  assert.match(readFileSync('/proc/net/tcp', 'utf8'), new RegExp(`0100007F:${port} 0+:0000 0A`));
});

test('without the cookie, or from a foreign Host or Origin, every route refuses', async (t) => {
  const home = newborn(t);
  const panel = await panelFor(t, home);
  const { cookie, link } = panel;

  for (const headers of [
    {},
    { cookie: `${cookie.slice(0, -1)}x` },
    { cookie, host: `elsewhere.example:${link.port}` },
    { cookie, origin: 'http://elsewhere.example' },
    { cookie, origin: 'null' },
    { cookie, 'sec-fetch-site': 'same-site' },
  ]) {
    assert.deepEqual(await statuses(panel, headers), [403], JSON.stringify(headers));
  }
  assert.equal((await panel.send('/?token=wrong', { headers: {} })).status, 403);
  assert.deepEqual(home.log('inbox'), []);
});

test('the page has a strict policy, and needs nothing that the policy forbids', async (t) => {
  const { send } = await panelFor(t, await awake(t));
  const { headers, text } = await send('/');

  assert.match(headers['content-security-policy'], /^default-src 'none'; script-src 'self';/);
  assert.doesNotMatch(headers['content-security-policy'], /unsafe|\*|http/);
  assert.doesNotMatch(text, /\sstyle=|<style|\son\w+=/);

  for (const [, path] of text.matchAll(/<(?:link|script)[^>]*(?:href|src)="([^"]*)"/g)) {
    assert.equal((await send(path)).status, 200, path);
  }
});

test('text stays text, and only a web address becomes a link', async (t) => {
  const home = await awake(t, { name: '<b>Wren</b>', interests: ['<b>moss</b>'] });
  const { id } = await change(home, (ctx) => {
    ctx.story.tell('read', MARKUP, { label: MARKUP });
    ctx.conversation.hear({ from: 'cli:<b>guest</b>', text: MARKUP });
    ctx.threads.ask(MARKUP, []);
    ctx.store.write(`journal/${ctx.story.today()}.md`, MARKUP);
    ctx.store.write('notes/2020-01-01-a.md', `# ${MARKUP}\n${MARKUP}\n1. <javascript:alert(1)>`);
    draft(ctx, MARKUP);

    const belief = believe(ctx, MARKUP);
    belief.evidence.push({ ...belief.evidence[0], url: 'javascript:alert(1)' });
    return belief;
  });
  const { send } = await panelFor(t, home);

  for (const path of [
    `/cards?search=${encodeURIComponent(MARKUP)}`,
    `/belief?id=${id}`,
    `/forget?id=${id}`,
    '/note?file=2020-01-01-a.md',
  ]) {
    const { text } = await send(path);
    assert.match(text, /&#60;b&#62;bold/, path);
    assert.doesNotMatch(text, /<img|<script|<b>(?:bold|Wren|moss|guest)|href="javascript/, path);
    assert.doesNotMatch(text, ERROR, path);
  }
  assert.match((await send(`/belief?id=${id}`)).text, /href="https:\/\/birds.example\/swifts"/);
});

test('a request that makes no sense is refused in words, and changes nothing', async (t) => {
  const home = await awake(t);
  await change(home, (ctx) => draft(ctx, 'Swifts sleep aloft.'));
  const { send } = await panelFor(t, home);

  for (const [path, body, status, words] of [
    ['/say', { text: 'a'.repeat(70_000) }, 413, /64 KB/],
    ['/say', 'hello', 400, /JSON object/],
    ['/say', { text: ' ' }, 400, /empty/],
    ['/approve', {}, 400, /id/],
    ['/note?file=../self.json', undefined, 404, /no such note/],
    ['/why?step=x&at=never', undefined, 200, /no longer on record/],
  ]) {
    const answer = await send(path, { body });
    assert.equal(answer.status, status, path);
    assert.match(answer.text, words);
  }
  for (const query of ['day=2020-13-45', 'day=2020-02-31', 'beliefs=constructor&shown=-1']) {
    assert.doesNotMatch((await send(`/cards?${query}`)).text, ERROR, query);
  }
  assert.deepEqual([home.log('inbox'), home.log('outbox/decided')], [[], []]);
});

test('a card that throws shows its error, and spoils no other', async (t) => {
  const home = newborn(t);
  home.write(
    'plugins/broken.mjs',
    `export const name = 'broken';
    export const inject = ['panel'];
    export const apply = ({ panel }) =>
      void panel.cards.define({ name: 'broken', render() { throw new Error('no <kettle>'); } });`,
  );
  const { text } = await (await panelFor(t, home)).send('/');

  assert.match(text, /broken.*no &#60;kettle&#62;/);
  assert.equal(text.split(ERROR).length, 2);
  assert.match(text, /has not woken yet.*Body clock.*Its keep/s);
});

test('a simulated life shows in its own language, and can only be looked at', async (t) => {
  const home = newborn(t, { name: '小满', language: 'zh' });
  await home.hh('dry', '--days', '3', '--seed', '1', '--start', '2027-03-01T08:00:00Z');
  const before = home.log('inbox', 'state-dry');
  const { send } = await panelFor(t, home, '--dry');
  const { text } = await send('/?day=2027-03-02');

  assert.match(text, /lang="zh-CN".*模拟的生活.*2027年3月2日/s);
  assert.doesNotMatch(text, /method="post"|class="error"|NaN|undefined/);
  for (const path of WRITES) {
    assert.equal((await send(path, { body: { text: 'hello', id: 'abcd' } })).status, 403);
  }
  assert.deepEqual(home.log('inbox', 'state-dry'), before);
});

test('a port in use is a clear error', async (t) => {
  const home = newborn(t);
  const { link } = await panelFor(t, home);
  const { code, stderr } = await home.hh('serve', link.port);

  assert.notEqual(code, 0);
  assert.match(stderr, new RegExp(`Port ${link.port} is in use`));
  assert.doesNotMatch(stderr, /\n\s+at /);
});

test('the manual’s card and route work as printed, behind the same guard', async (t) => {
  const home = newborn(t);
  const manual = readFileSync(join(ROOT, 'docs/PANEL.md'), 'utf8');
  const [, code, file] = /```ts\n(\/\/ (\S+)\n.*?)```/s.exec(manual);
  home.write(file, code);
  const { send } = await panelFor(t, home);

  assert.match((await send('/')).text, /id="card-kettle".*action="\/kettle"/s);
  assert.equal((await send('/kettle', { body: { tea: 'oolong' }, headers: {} })).status, 403);
  assert.equal((await send('/kettle', { body: { tea: 'oolong' } })).text, 'Asked.');
  assert.match(home.log('inbox')[0].text, /oolong/);
});
