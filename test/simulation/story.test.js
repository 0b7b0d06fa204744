import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createDraw } from '../../dist/src/lib/deck.js';
import { createDice } from '../../dist/src/lib/dice.js';
import { DATA } from '../../dist/src/simulation/data/index.js';
import { OUTSIDE } from '../support/home.js';
import { scriptedLife } from '../support/scripted-life.js';
import { weekOf } from '../support/simulated-week.js';

const WEEKS = [
  ['wren', 'a'],
  ['wren', 'b'],
  ['xiaoman', 'c'],
  ['achen', 'd'],
];

for (const [persona, seed] of WEEKS) {
  test(`a simulated week is worth reading: ${persona}, seed ${seed}`, async () => {
    const week = await weekOf(persona, seed);

    assert.ok(week.distinct >= 0.95, `${week.distinct} of the lines are distinct`);
    assert.ok(week.longest <= 420, `the longest line has ${week.longest} characters`);
    assert.ok(week.keepsPromiseOnFirstDay);
    assert.ok(week.changesMind);
  });
}

test('it browses, searches and reads with the default senses disabled, but not with the web off', async () => {
  async function readingActs(config) {
    const { lines } = await weekOf('wren', 'a', { config });
    return ['browse', 'search', 'read'].filter((act) => lines.some(({ kind }) => kind === act));
  }

  assert.deepEqual(await readingActs({ disable: OUTSIDE }), ['browse', 'search', 'read']);
  assert.deepEqual(await readingActs({ disable: OUTSIDE, web: { enabled: false } }), []);
});

test('every topic has dreams, and every stock line of the owner has replies', () => {
  for (const { topics, owner, model } of Object.values(DATA)) {
    for (const { name } of topics) assert.ok(model.musings.dreams[name], name);
    for (const line of [...owner.openings, ...owner.answers]) {
      assert.ok(model.conversation.replies[line], line);
    }
  }
});

test('a deck repeats nothing until most of it is drawn, and never runs out', () => {
  const draw = createDraw(createDice('deck'));
  const [cards, single] = [Array.from({ length: 16 }, (_, index) => index), ['only']];
  const drawn = Array.from({ length: 200 }, () => draw(cards));

  for (let at = 0; at < 185; at++) assert.equal(new Set(drawn.slice(at, at + 15)).size, 15);
  assert.deepEqual([draw(single), draw(single)], ['only', 'only']);
});

test("a model's long account of a page loses its last sentences, and the change of mind stays", async (t) => {
  const { read } = await scriptedLife(t);
  const story = 'I went on about this page for a good while. '.repeat(10);
  const contradicts = () => ({ contradicts: ['1'] });

  await read('a.example', 'Swifts sleep only in their nests.');
  const lines = [];
  for (const site of ['b.example', 'c.org', 'd.net']) {
    const weigh = lines.length === 0 ? contradicts : undefined;
    const outcome = await read(site, 'Swifts sleep in the air.', { understand: { story }, weigh });
    lines.push(outcome.story);
  }

  for (const line of lines) assert.ok(line.length <= 420 && !line.includes('…'), line);
  assert.match(lines[0], /^Read another page called "A page"\. I went on/);
  assert.match(
    lines.join('\n'),
    /good while\. So I've changed my mind, and take back "Swifts sleep only/,
  );
});
