// The search of the whole conversation.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { DAY, MINUTE } from '../../../dist/src/lib/units.js';
import { tagged, talkingLife } from '../../support/talking-life.js';

const BIKE = 'I bought a green tandem from Odile';

/** Writes exchanges straight to the logs, a minute apart, and lets a month pass. */
async function writeTalk({ ctx }, exchanges, from = 'owner') {
  for (const [heard, said] of exchanges) {
    const [id, at] = [ctx.dice.id(), ctx.time.iso()];
    ctx.store.mailbox('inbox.jsonl').post({ id, at, from, text: heard });
    ctx.store
      .log('messages.jsonl')
      .append({ id: `${id}s`, at, to: from, text: said, replyTo: [id] });
    await ctx.time.sleep(MINUTE);
  }
  await ctx.time.sleep(30 * DAY);
  ctx.store.commit();
}

const smallTalk = (count) =>
  Array.from({ length: count }, (_, n) => [`weather ${n}`, `quite ${n}`]);

/** The old lines fill two blocks of the index. */
async function lifeWithLongTalk(t) {
  const life = await talkingLife(t);
  await writeTalk(life, [...smallTalk(3), [BIKE, 'Who steers?'], ...smallTalk(1100)]);

  const found = async (text, from) => tagged(await life.promptFor(text, from), 'said-before');
  return { ...life, found, path: (name) => join(life.ctx.store.folder, name) };
}

test('an old line of either side is found, with its date and its neighbours', async (t) => {
  const { found, path } = await lifeWithLongTalk(t);

  assert.match(
    await found('who sold me the tandem?'),
    /2027-03-01 me: quite 2\n2027-03-01 them: I bought a green tandem from Odile\n2027-03-01 me: Who steers\?/,
  );
  assert.match(await found('did you once ask who steers?'), /me: Who steers\?/);
  assert.equal(readdirSync(path('search-index')).length, 4);
});

test('when nothing is found, the prompt says so', async (t) => {
  const { promptFor } = await lifeWithLongTalk(t);
  const prompt = await promptFor('do you recall my zeppelin?');

  assert.match(prompt, /found nothing on this/);
  assert.equal(tagged(prompt, 'said-before'), '');
});

test('a short question is searched for together with the turns before it', async (t) => {
  const { say, found } = await lifeWithLongTalk(t);
  await say('the tandem needs a new chain', { reply: 'Already?' });

  assert.match(await found('where did it come from?'), /Odile/);
});

test('nobody finds the lines of another person', async (t) => {
  const life = await lifeWithLongTalk(t);
  await writeTalk(
    life,
    [['my tandem is called Mabel', 'A good name.'], ...smallTalk(4)],
    'cli:ann',
  );

  const forAnn = await life.promptFor('what about the tandem?', 'cli:ann');
  assert.match(forAnn, /Mabel/);
  assert.doesNotMatch(forAnn, /Odile/);
  assert.doesNotMatch(await life.promptFor('what about the tandem?', 'cli:bob'), /Odile|Mabel/);
});

test('the index is read back from the disk, and built again if it or a log has changed', async (t) => {
  const { ctx, found, path } = await lifeWithLongTalk(t);
  const withoutFirstLine = (file) => readFileSync(path(file), 'utf8').replace(/.*\n/, '');

  for (const change of [
    () => {},
    () => {},
    () => writeFileSync(path('search-index/0.bin'), 'damaged'),
    () => rmSync(path('search-index'), { recursive: true }),
    () => writeFileSync(path('inbox.jsonl'), withoutFirstLine('inbox.jsonl')),
  ]) {
    change();
    ctx.store.commitAndReload();
    assert.match(await found('who sold me the tandem?'), /Odile/);
    ctx.store.commit();
  }
});

test('the index is built again if it is removed or damaged under a running life', async (t) => {
  const { found, path } = await lifeWithLongTalk(t);
  await found('hello?');

  rmSync(path('search-index'), { recursive: true });
  assert.match(await found('who sold me the tandem?'), /Odile/);

  writeFileSync(path('search-index/0.bin'), 'damaged');
  assert.match(await found('is the tandem green?'), /Odile/);
});

test('a question about its own life keeps the room for that', async (t) => {
  const { found } = await lifeWithLongTalk(t);
  const count = async (text) => (await found(text)).split('\n').length;

  assert.ok((await count('how was the weather?')) > 30);
  assert.ok((await count('did you dream of the weather?')) < 10);
});
