import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { test } from 'node:test';
import { surveyFolders } from '../../../dist/src/features/reading/folder/indexing.js';
import { folderProblems } from '../../../dist/src/features/reading/folder/queries.js';
import { FOLLOWING } from '../../../dist/src/features/reading/following/state.js';
import { DAY, HOUR } from '../../../dist/src/lib/units.js';
import { filesWith } from '../../support/holders.js';
import { scriptedLife } from '../../support/scripted-life.js';
import { followed, vaultFor } from '../../support/vault.js';

const BOILER = 'The boiler is a Vaillant. Its pressure valve leaks in winter. The code is zorblax.';
const RECALL = 'Vaillant recalls the pressure valve of a boiler.';
const LATER = '2100-01-01T00:00:00Z';

async function lifeWith(t, notes, { at, config = {}, ...options } = {}) {
  const vault = vaultFor(t, notes);
  const life = await scriptedLife(t, config, options);
  const { ctx } = life;
  const follow = (following) =>
    ctx.store.open(FOLLOWING).update((all) => Object.assign(all, { following }));
  follow([followed(vault.folder, at)]);

  /** Reads for as long as it would today, and returns the titles. */
  async function readAll() {
    const titles = [];
    await ctx.time.sleep(HOUR / 4);
    while (await isOffered('read_note')) {
      const { story } = await life.act('read_note');
      if (story) titles.push(/"(.*?)"/.exec(story)[1]);
    }
    return titles;
  }

  async function isOffered(act) {
    const offered = ctx.acts.get(act).affordance() > 0 ? [{ act, score: 1 }] : [];
    return (await ctx.waterfall('act/candidates', offered))[0]?.score > 0;
  }

  const survey = () => surveyFolders(ctx, [followed(vault.folder)], () => true);
  return { ...life, vault, follow, readAll, isOffered, survey };
}

test('older notes are read by interest, a few a day, and a changed one comes first', async (t) => {
  const names = ['Tax', 'Socks', 'Bees', 'Lamps', 'Glue', 'Keys'];
  const notes = Object.fromEntries(names.map((name) => [`${name}.md`, `All about ${name}.`]));
  const { ctx, vault, readAll, seen } = await lifeWith(t, notes, {
    at: LATER,
    persona: { interests: ['bees'] },
  });

  const first = await readAll();
  assert.deepEqual([first.length, first[0]], [3, 'Bees']);

  vault.write('Bees.md', 'All about Bees.\nThey swarmed.');
  assert.deepEqual(await readAll(), ['Bees']);
  assert.match(seen('read_note').at(-1), /<newly-added>\nThey swarmed/);

  fs.renameSync(vault.path('Bees.md'), vault.path('Hive.md'));
  await ctx.time.sleep(DAY);
  assert.deepEqual([...first, ...(await readAll())].sort(), names.sort());
});

test('it reads no dot folder, link, pipe, binary or huge file, and names what it skipped', async (t) => {
  const outside = vaultFor(t, { 'Outside.md': 'OUTSIDE' });
  const { ctx, vault, readAll, seen } = await lifeWith(t, {
    'deep/er/Good.TXT': 'Fine.',
    'Links.md': `![[${outside.path('Outside.md')}]]`,
    '.trash/Old.md': 'OUTSIDE',
    'mind/.hh-export.json': '{}',
    'mind/Diary.md': 'OUTSIDE',
    'Empty.md': '',
    'Binary.md': Buffer.from([0, 1, 2]),
    'Huge.md': 'word '.repeat(300_000),
    'Paper.pdf': '%PDF-1.4',
  });
  fs.symlinkSync(outside.folder, vault.path('out'));
  fs.symlinkSync(outside.path('Outside.md'), vault.path('Out.md'));
  fs.symlinkSync(vault.folder, vault.path('deep/loop'));
  execFileSync('mkfifo', [vault.path('Pipe.md')]);

  assert.deepEqual((await readAll()).sort(), ['Good', 'Links']);
  assert.doesNotMatch(seen().join(), /OUTSIDE/);
  assert.match(
    folderProblems(ctx.store).join('\n'),
    /Binary.md.*UTF-8.*\n.*Huge.md.*\n.*Paper.pdf.*"pdf"/,
  );
});

test('a link that takes the place of a chosen note is not followed', async (t) => {
  const outside = vaultFor(t, { 'Note.md': 'OUTSIDE' });
  const { vault, isOffered, act, seen } = await lifeWith(t, { 'sub/Note.md': 'Fine.' });
  assert.ok(await isOffered('read_note'));

  fs.rmSync(vault.path('sub'), { recursive: true });
  fs.symlinkSync(outside.folder, vault.path('sub'));
  await act('read_note');
  assert.deepEqual(seen(), []);
});

test('a PDF goes through the readers, and one that fails blocks no other', async (t) => {
  const life = await lifeWith(t, { 'Manual.pdf': `%PDF-${BOILER}`, 'Scan.pdf': '%PDF-' });
  life.ctx.world.readers.define({
    name: 'fake',
    accepts: ({ contentType }) => contentType === 'application/pdf',
    read: ({ bytes }) => ({ text: `${bytes}`.slice(5) }),
  });

  assert.deepEqual(await life.readAll(), ['Manual']);
  assert.match(folderProblems(life.ctx.store)[0], /Scan.pdf. It gave no text/);
  await life.read('a.example', RECALL);
  assert.ok(await life.isOffered('compare_note'));
});

test('a second look opens only what has changed, and a damaged index is built again', async (t) => {
  const { ctx, vault, survey } = await lifeWith(t, {
    'A.md': 'One.',
    'B.md': 'Two.',
    'C.md': '\0',
  });
  assert.equal((await survey()).openedCount, 3);
  assert.equal((await survey()).openedCount, 0);

  vault.write('B.md', 'Two, and more.');
  assert.equal((await survey()).openedCount, 1);

  fs.truncateSync(`${ctx.store.folder}/folder-index/notes.bin`, 40);
  assert.equal((await survey()).openedCount, 3);
});

test('a page that bears on an unread note is noticed, and told to the owner once', async (t) => {
  const notes = { 'Boiler.md': BOILER, 'Socks.md': 'Wool socks last through a winter.' };
  const config = { outbound: { quietHours: false } };
  const { ctx, answers, read, act, isOffered, seen } = await lifeWith(t, notes, { config });

  await read('a.example', 'Swifts sleep on the wing in winter.');
  assert.equal(await isOffered('compare_note'), false);

  await read('b.example', RECALL);
  assert.doesNotMatch(seen().join(), /zorblax/);
  answers.compare_note = { bears: true, how: 'The leaking valve is recalled' };
  assert.match(
    (await act('compare_note')).story,
    /your note "Boiler". The leaking valve is recalled\.$/,
  );
  assert.equal(await isOffered('compare_note'), false);
  assert.equal(ctx.memory.recent(1, 'owner')[0].audience, 'owner');

  answers.reach_out = { send: true, message: 'Your valve has been recalled.' };
  assert.match((await act('reach_out')).story, /Your valve/);
  assert.match(seen('reach_out')[0], /<found>\n.*note "Boiler".*Vaillant recalls/);
  assert.equal((await act('reach_out')).kind, 'held');
  assert.ok(ctx.people.get('owner').told.includes(ctx.memory.recent(1, 'owner')[0].id));
});

test('a forgotten note leaves no word, keeps its file, and is not read again when edited or moved', async (t) => {
  const { ctx, vault, answers, readAll } = await lifeWith(t, { 'Boiler.md': BOILER });
  answers.read_note = { found: 'The valve leaks.' };
  await readAll();

  ctx.store.planErasure({ id: ctx.memory.recent(1, 'owner')[0].id }).apply();
  assert.deepEqual(filesWith(ctx.store.folder, /zorblax|boiler\b|valve/i), []);
  assert.equal(fs.readFileSync(vault.path('Boiler.md'), 'utf8'), BOILER);

  vault.write('Moved.md', BOILER);
  vault.write('Boiler.md', `${BOILER} More.`);
  assert.deepEqual(await readAll(), []);
});

test('forgetting some words closes every note that has them, read or not', async (t) => {
  const { ctx, vault, readAll } = await lifeWith(t, { 'Boiler.md': BOILER });
  await readAll();
  vault.write('Codes.md', 'Gate: Zorblax');
  vault.write('Socks.md', 'Wool.');

  ctx.store.planErasure({ matching: 'zorblax' }).apply();
  assert.deepEqual(await readAll(), ['Socks']);
  ctx.store.commit();
  assert.deepEqual(filesWith(ctx.store.folder, /zorblax|valve/i), []);
});

test('a note that is forgotten during its reading leaves nothing', async (t) => {
  const { ctx, answers, readAll } = await lifeWith(t, { 'Boiler.md': BOILER });
  answers.read_note = () => {
    ctx.store.planErasure({ matching: 'zorblax' }).apply();
    return { found: 'The code is zorblax.' };
  };

  assert.deepEqual(await readAll(), []);
  assert.deepEqual(ctx.memory.recent(9, 'owner'), []);
});

test('the text of a deleted or unfollowed note goes, and following again repeats no reading', async (t) => {
  const { ctx, vault, follow, readAll } = await lifeWith(t, {
    'Boiler.md': BOILER,
    'Socks.md': 'Wool.',
  });
  const textCount = () =>
    ctx.store.walk().filter((name) => name.startsWith('folder-texts/') && ctx.store.read(name))
      .length;
  await readAll();

  fs.rmSync(vault.path('Socks.md'));
  await readAll();
  assert.equal(textCount(), 1);

  follow([]);
  await ctx.parallel('life/between', undefined);
  assert.equal(textCount(), 0);
  assert.equal(ctx.acts.get('read_note').affordance(), 0);

  follow([followed(vault.folder)]);
  assert.deepEqual(await readAll(), []);
});

test('a sense that offers a file is reported once, with the fix', async (t) => {
  const { ctx } = await scriptedLife(t);
  const problems = [];
  ctx.on('health/problem', ({ message }) => problems.push(message));
  const leads = (n) => [
    { url: 'file:///notes/a.md', title: 'A' },
    { url: `https://a.example/${n}`, title: 'B' },
  ];
  ctx.world.senses.define({ name: 'vault', pull: () => leads(problems.length) });

  for (let count = 0; count < 10; count++) await ctx.world.skim();
  assert.equal(problems.length, 1);
  assert.match(problems[0], /sense vault.*hh follow FOLDER/);
});
