// Lorebooks and macros: which entries reach the prompt of an answer.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { expandMacros } from '../../dist/src/parsers/macros.js';
import { talkingLife } from '../support/talking-life.js';

/** Each entry's content has a mark such as "LORE-a". Returns a function that gives the marks for a message. */
async function lifeWith(t, book, files = {}) {
  const life = await talkingLife(t, {}, { persona: { name: 'Mira' }, files });
  life.home.write('state-dry/persona/lorebook.json', book);

  async function marksFor(text) {
    const marks = (await life.promptFor(text)).match(/(?<=LORE-)\w+/g) ?? [];
    return marks.join(' ');
  }
  return { ...life, marksFor };
}

const entry = (mark, keys, more) => ({ keys, content: `LORE-${mark}`, enabled: true, ...more });

test("a card's entries fire by whole word, case, secondary keys and order", async (t) => {
  const { marksFor } = await lifeWith(t, {
    scan_depth: 1,
    entries: [
      entry('always', [], { constant: true, insertion_order: 200, use_regex: true }),
      entry('gull', ['gull'], { insertion_order: 1 }),
      entry('off', ['gull'], { enabled: false }),
      entry('pike', ['Pike'], { case_sensitive: true }),
      entry('both', ['lamp'], { selective: true, secondary_keys: ['oil'] }),
      entry('not', ['wick'], {
        selective: true,
        secondary_keys: ['oil'],
        extensions: { selectiveLogic: 2 },
      }),
      entry('zh', ['灯塔']),
      entry('pattern', ['/storms?\\b/i']),
      entry('never', ['gull'], { extensions: { useProbability: true, probability: 0 } }),
    ],
  });

  assert.equal(await marksFor('A GULL, a pike and a lamp'), 'gull always');
  assert.equal(await marksFor('Gullible Pike and the wick'), 'pike not always');
  assert.equal(await marksFor('Oil for the lamp and wick'), 'both always');
  assert.equal(await marksFor('2号灯塔a, Storm'), 'zh pattern always');
});

test('a SillyTavern file has its own names, scans two messages, and recurses', async (t) => {
  const { marksFor, say } = await lifeWith(t, {
    entries: {
      0: { key: ['harbour'], content: '@@depth 4\nLORE-harbour has the ferry, for {{char}}.' },
      1: { key: ['ferry'], content: 'LORE-ferry has a bell.', preventRecursion: true },
      2: { key: ['ferry'], content: 'LORE-direct', excludeRecursion: true },
      3: { key: ['bell'], content: 'LORE-bell' },
      4: { key: ['harbour'], content: 'LORE-off', disable: true },
    },
  });

  assert.equal(await marksFor('The harbour?'), 'harbour ferry');
  assert.equal(await marksFor('And the weather?'), '');

  await say('What is that noise?', { reply: 'A bell.' });
  assert.equal(await marksFor('Whose?'), 'bell');
});

test('over its budget a lorebook keeps constants, and then the highest priority', async (t) => {
  const long = (mark, more) =>
    entry(mark, ['sea'], { content: `LORE-${mark} ${'salt '.repeat(300)}`, ...more });
  const { marksFor } = await lifeWith(t, {
    entries: [
      long('low', { priority: 1 }),
      long('high', { priority: 9 }),
      long('fixed', { constant: true, priority: 0 }),
    ],
  });

  assert.equal(await marksFor('The sea'), 'fixed high');
});

test('a pattern that would hang is stopped and reported, and a broken file costs no answer', async (t) => {
  const { marksFor, ctx, home } = await lifeWith(t, {
    entries: [entry('slow', ['/(a+)+$/']), entry('word', ['hello'])],
  });
  home.write('state-dry/persona/lorebook-broken.json', '{"entries": ');

  assert.equal(await marksFor(`hello ${'a'.repeat(60)}!`), 'word');
  assert.match(
    JSON.stringify(ctx.health.problems()),
    /broken\.json is not used.*\(a\+\)\+\$\/ is too slow/,
  );
});

test('a long character reaches an answer whole, and may speak of its body', async (t) => {
  const files = { 'persona/identity.md': `${'Mira keeps the light. '.repeat(400)}She limps.` };
  const { promptFor, say } = await lifeWith(t, { entries: [] }, files);

  for (let turn = 0; turn < 20; turn++)
    await say(`Turn ${turn}. ${'So it goes. '.repeat(20)}`, { reply: `I ate ${turn}.` });
  const prompt = await promptFor('How is the leg?');

  assert.match(prompt, /She limps\..*I invent no reading.*I say that I am a program.*Turn 19/s);
  assert.doesNotMatch(prompt, /I have no body|slipped/);
});

test('random and roll are drawn at each use, and pick stays', () => {
  const expand = (text, chance) =>
    expandMacros(text, { char: 'Mi', user: 'Sam', roll: () => chance, chat: 'owner' });
  const text =
    '{{random:a\\,b,c}} {{Random::x,y::{{user}}}} {{roll:d6}} {{roll::3d6+4}} [{{roll:x}}{{// no}}] {{other}}';

  assert.equal(expand(text, 0), 'a,b x,y 1 7 [] {{other}}');
  assert.equal(expand(text, 0.99), 'c Sam 6 22 [] {{other}}');
  assert.match(expand('{{pick:a,b,c}}', 0), /^[abc]$/);
  assert.equal(expand('{{pick:a,b,c}}', 0), expand('{{pick:a,b,c}}', 0.99));
});
