import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsageError, until } from '../support/home.js';
import {
  awake,
  believe,
  change,
  connectTo,
  draft,
  MARKUP,
  newborn,
  panelFor,
} from '../support/panel.js';

const WRITES = ['/say', '/approve', '/reject', '/forget', '/panel/setting', '/panel/follow'];
const ERROR = /class="error"/;

test('text is escaped, and only a web address becomes a link', async (t) => {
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

test('an invalid request is refused with a message, and changes nothing', async (t) => {
  const home = await awake(t);
  await change(home, (ctx) => draft(ctx, 'Swifts sleep aloft.'));
  const { send } = await panelFor(t, home);

  for (const [path, body, status, words] of [
    ['/reject', { reason: 'a'.repeat(70_000) }, 413, /64 KB/],
    ['/say', { text: 'a'.repeat(70_000) }, 400, /70000 characters; the limit/],
    ['/say', { files: [{ name: 'a.txt', base64: '' }] }, 400, /a.txt: it is empty/],
    ['/panel/setting', { id: '--help', value: '1' }, 400, /not a known key/],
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

test('a card that throws shows its error, and breaks no other card', async (t) => {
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
  assert.match(text, /has not woken yet.*Body clock.*Wants/s);
});

test('a simulation is shown in its own language, and is read-only', async (t) => {
  const home = newborn(t, { name: '小满', language: 'zh' });
  await home.hh('dry', '--days', '3', '--seed', '1', '--start', '2027-03-01T08:00:00Z');
  const before = home.log('inbox', 'state-dry');
  const { send } = await panelFor(t, home, '--dry');
  const { text } = await send('/?day=2027-03-02');
  const everyCard = (await send('/cards')).text;

  assert.match(text, /lang="zh-CN".*模拟的生活.*2027年3月2日/s);
  assert.doesNotMatch(everyCard, /method="post"|class="error"|NaN|undefined/);
  for (const path of WRITES) {
    assert.equal((await send(path, { body: { text: 'hello', id: 'abcd' } })).status, 403);
  }
  assert.deepEqual(home.log('inbox', 'state-dry'), before);
});

test("a plugin's card can join a view, and its route keeps a path that a view also has", async (t) => {
  const home = newborn(t);
  home.write(
    'plugins/tea.mjs',
    `export const name = 'tea';
    export const inject = ['panel'];
    export function apply({ panel }) {
      panel.cards.define({ name: 'notes', view: 'you', render: () => 'Oolong', waiting: () => 2 });
      panel.routes.define({ name: 'desk', path: '/desk', handle: () => 'Mine.' });
    }`,
  );
  const { send } = await panelFor(t, home);

  assert.match((await send('/you')).text, /class="badge">2<.*Oolong/s);
  assert.equal((await send('/desk')).text, 'Mine.');
});

test('hh run --serve is one process, whose panel follows and changes the life', async (t) => {
  const home = await awake(t);
  const { id } = await change(home, (ctx) => draft(ctx, 'Swifts sleep aloft.'));
  const daemon = home.daemon('--serve', '--port', '0');
  const { send } = await connectTo(daemon);

  assert.equal((await home.json('status')).pid, daemon.child.pid);
  assert.match((await send('/')).text, /1 draft for you/);
  assert.equal((await send('/approve', { body: { id } })).status, 200);
  assert.doesNotMatch((await send('/')).text, /draft for you/);

  await send('/say', { body: { text: 'Do swifts sleep?' } });
  await until(async () => /Do swifts sleep\?.*Answer again/s.test((await send('/talk')).text));
  await assertUsageError(home, ['run', '--port', '1'], /Add --serve/);
});

test('a port in use is a clear error', async (t) => {
  const home = newborn(t);
  const { link } = await panelFor(t, home);
  const { code, stderr } = await home.hh('serve', link.port);

  assert.notEqual(code, 0);
  assert.match(stderr, new RegExp(`Port ${link.port} is in use`));
  assert.doesNotMatch(stderr, /\n\s+at /);
});
