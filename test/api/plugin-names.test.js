// What each built-in plugin's name means in `disable`, and who may use such a name.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bootWith, pluginSource, releaseJson } from '../support/plugins.js';

const RELEASED = releaseJson('plugins.json');

/** The plugins that the first release did not have: their services, and what they define. */
const NEWER = {
  intentions: ['intentions', 'eraser:intention', 'act:keep_promise', 'act:give_up'],
  sources: ['sources'],
  interests: ['interests', 'eraser:interest'],
  bets: ['bets'],
  reasoning: ['act:ponder', 'act:reconcile'],
  relationships: ['people', 'eraser:note on a person'],
  reflection: ['act:orient', 'act:journal', 'act:idle'],
  dream: ['act:take_to_heart', 'act:dream', 'act:reflect'],
  lessons: ['lessons', 'eraser:lesson', 'act:learn', 'section:lessons-self'],
  learning: ['act:learn', 'section:lessons-self', 'section:lessons-people'],
};

/** The acts that the first release did not have, and that are no part of thinking. */
const NEWER_ACTS = [
  'keep_promise',
  'give_up',
  'pursue',
  'read_note',
  'compare_note',
  'send_letter',
  'greet',
  'report_outage',
  'urgent_reply',
  'check_for_danger',
  'send_reminder',
  'note_facts',
  'portray',
  'join_in',
];

const has = ({ ctx, defined }, item) => (item.includes(':') ? defined.includes(item) : item in ctx);
const unmatched = ({ warnings }) => warnings.filter((line) => line.includes('matches nothing'));
const actsOf = ({ ctx }) => ctx.acts.all().map(({ name }) => name);

async function assertSwitchesOff(t, all, name, items) {
  const life = await bootWith(t, { disable: [`plugin:${name}`] });

  assert.deepEqual([name, items.filter((item) => !has(all, item))], [name, []]);
  assert.deepEqual([name, items.filter((item) => has(life, item))], [name, []]);
  assert.deepEqual(unmatched(life), []);
  return life;
}

test("each of the first release's plugin names switches off what that plugin had", async (t) => {
  const all = await bootWith(t, { disable: [] });

  for (const [name, { services, defines }] of Object.entries(RELEASED)) {
    // Only `hh serve` defines cards. The test of growth's card is in test/features/growth.
    const items = defines
      .filter((item) => !item.startsWith('card:'))
      .map((item) => item.replace(/^holder:/, 'eraser:'));
    await assertSwitchesOff(t, all, name, [...services, ...items]);
  }
});

test('"plugin:thinking" leaves the lessons, and every other act', async (t) => {
  const life = await bootWith(t, { disable: ['plugin:thinking'] });
  const expected = [...RELEASED.reading.defines, ...RELEASED.talking.defines].filter((item) =>
    item.startsWith('act:'),
  );

  assert.deepEqual(life.warnings, []);
  const isNewer = (name) => NEWER_ACTS.includes(name);
  const released = actsOf(life).filter((name) => !isNewer(name));

  assert.deepEqual(
    released.map((name) => `act:${name}`),
    expected,
  );
  assert.deepEqual(actsOf(life).filter(isNewer), NEWER_ACTS);
  assert.ok(has(life, 'lessons') && has(life, 'section:lessons-self'));
});

test('"holder:NAME" switches off the eraser of that name', async (t) => {
  const life = await bootWith(t, { disable: ['holder:interest'] });
  assert.deepEqual([life.warnings, has(life, 'eraser:interest')], [[], false]);
});

test('each newer plugin name switches off its subject, and only what needs it waits', async (t) => {
  const all = await bootWith(t, { disable: [] });

  for (const [name, items] of Object.entries(NEWER)) {
    const life = await assertSwitchesOff(t, all, name, items);
    const waiting = life.plugins
      .filter(({ status }) => status === 'waiting')
      .map((one) => one.name);
    const switchedOff = name === 'lessons' ? [name, 'learning'] : [name];
    const others = all.plugins.filter((one) => ![...switchedOff, ...waiting].includes(one.name));

    const lost = others.flatMap(({ defines }) => defines).filter((item) => !has(life, item));
    assert.deepEqual([name, lost], [name, []]);
    assert.ok(has(life, 'life'));
  }
});

const ownPlugin = (name) =>
  pluginSource(name, ['acts'], (ctx) => {
    ctx.acts.define({ name: `own-${ctx.name}`, run: () => ({ ok: true }) });
  });

test("an owner's plugin may have the name of a newer built-in plugin, and both run", async (t) => {
  const files = Object.fromEntries(Object.keys(NEWER).map((name) => [name, ownPlugin(name)]));
  const life = await bootWith(t, {}, { files });

  assert.deepEqual(life.warnings, []);
  for (const [name, items] of Object.entries(NEWER)) {
    assert.deepEqual(
      [`act:own-${name}`, ...items].filter((item) => !has(life, item)),
      [],
    );
  }
});

test('in "disable" that name means the owner\'s plugin, and the built-in one has another', async (t) => {
  for (const [entry, expected] of [
    ['plugin:dream', { own: false, builtIn: true }],
    ['plugin:built-in-dream', { own: true, builtIn: false }],
    ['plugin:thinking', { own: true, builtIn: false }],
  ]) {
    const life = await bootWith(t, { disable: [entry] }, { files: { dream: ownPlugin('dream') } });
    const found = { own: has(life, 'act:own-dream'), builtIn: has(life, 'act:dream') };
    assert.deepEqual([entry, found, life.warnings], [entry, expected, []]);
  }
});
