// Plugins that replace a built-in one, written against the first release's types.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { simulation } from '../support/app.js';
import { bootWith, liveDays, pluginSource } from '../support/plugins.js';

const MEMORY = pluginSource('memory', ['time', 'dice', 'requests'], (ctx) => {
  const episodes = new Map();
  const holders = new Map();

  function remember({ text, salience = 0.5 }) {
    const stamp = { id: ctx.dice.id(), at: ctx.time.iso(), origin: 'self', audience: 'public' };
    episodes.set(stamp.id, { ...stamp, text, salience });
    return episodes.get(stamp.id);
  }

  function forget(id) {
    episodes.delete(id);
    for (const holder of holders.values()) holder.remove(new Set([id]));
    return [{ kind: 'own', id, text: '' }];
  }

  ctx.requests.define({ name: 'forget', run: ({ id }) => forget(id) });
  ctx.provide('memory', () => ({
    remember,
    forget,
    recall: async () => [],
    get: (id) => episodes.get(id),
    recent: (count) => [...episodes.values()].slice(-count),
    rehearse() {},
    strength: () => 1,
    use: () => () => {},
    fresh: () => [],
    consolidate: () => ({ kept: 0, merged: 0, forgotten: 0 }),
    holders: {
      define: (holder) => holders.set(holder.name, holder) && (() => {}),
      get: (name) => holders.get(name),
      all: () => [...holders.values()],
      ownerOf() {},
    },
  }));
});

const RECORDS = pluginSource('records', ['time'], (ctx) => {
  const lines = [];
  const problems = {};

  ctx.provide('trace', () => ({ write() {} }));
  ctx.provide('story', () => ({
    tell: (kind, text) => void lines.push({ at: ctx.time.iso(), kind, text }),
    recent: (count) => lines.slice(-count),
    today: () => ctx.time.date(),
    ofDay: () => lines,
  }));
  ctx.provide('health', () => ({
    report: (subject, message) => Object.assign(problems, { [subject]: { since: '', message } }),
    clear: (subject) => delete problems[subject],
    problems: () => problems,
  }));
});

const PEOPLE = pluginSource('people', [], (ctx) => {
  const person = (id) => ({ id, since: '', exchanges: 0, unanswered: 0, notes: [], told: [] });
  const ignore = () => {};

  ctx.provide('people', () => ({
    ...{ all: () => [], get: person, heardFrom: ignore, wroteFirstTo: ignore },
    ...{ note: ignore, tell: ignore, untell: ignore },
  }));
  ctx.provide('lessons', () => ({
    ...{ all: () => [], admit: () => false, render: ignore },
    lines: (about) => [`My own lesson about ${about}.`],
  }));
});

const THINKING = pluginSource('thinking', ['acts'], (ctx) => {
  for (const name of ['idle', 'learn']) ctx.acts.define({ name, run: () => ({ ok: true }) });
});

const WORLD = pluginSource('world', [], (ctx) => {
  const trails = [{ url: 'https://sea.example/moon', title: 'The moon' }];
  const registry = { define: () => () => {} };

  ctx.provide('world', () => ({
    ...{ senses: registry, searches: registry, readers: registry },
    shelf: { all: () => [], trails: () => trails, addTrails() {}, dropFrom() {} },
  }));
});

const VOICE = pluginSource('voice', ['memory', 'lessons', 'engine'], (ctx) => {
  const registry = { define: () => () => {} };

  ctx.provide('voice', () => ({
    ...{ rules: registry, sections: registry, inward: async () => 'I am short.' },
    speak: async () => ({ answer: {}, broken: [], sound: 'Hello.' }),
  }));
});

const NOTED = pluginSource('noted', ['acts'], (ctx) => {
  const outcome = { ok: true, story: 'Opened the curtains.', salience: 0.9 };
  ctx.acts.define({ name: 'curtains', on: 'wake', run: () => outcome });
  ctx.acts.define({ name: 'lost', drive: 'no-such-drive', run: () => outcome });
});

async function replacing(t, name, source, files) {
  const options = { files: { [name]: source, ...files }, simulation: simulation() };
  const life = await bootWith(t, { web: {}, disable: [`plugin:${name}`] }, options);

  assert.deepEqual(
    life.warnings.filter((line) => line.startsWith('Plugin')),
    [],
  );
  return life;
}

const remembers = (ctx, text) => ctx.memory.recent(1000, 'owner').some((one) => one.text === text);

test('a replacement for memory gets what the life remembers, and its "forget" reaches beliefs', async (t) => {
  const { ctx } = await replacing(t, 'memory', MEMORY, { noted: NOTED });
  await liveDays(ctx, 2);

  assert.ok(remembers(ctx, 'Opened the curtains.'));
  assert.deepEqual(Object.keys(ctx.health.problems()), ['drive of lost']);

  const [{ id }] = ctx.beliefs.all();
  assert.equal(ctx.requests.get('forget').run({ id })[0].kind, 'own');
  assert.equal(ctx.beliefs.get(id), undefined);
});

test('a replacement for records gets the story and the problems, and memory still works', async (t) => {
  const { ctx } = await replacing(t, 'records', RECORDS, { noted: NOTED });

  assert.match(await liveDays(ctx, 1), /Opened the curtains/);
  assert.ok(remembers(ctx, 'Opened the curtains.'));
  assert.match(ctx.health.problems()['drive of lost'].message, /noted\.mjs.*no-such-drive/);
});

test("a replacement for people has its lessons in the identity, and the night's act", async (t) => {
  const { ctx } = await replacing(t, 'people', PEOPLE);

  assert.match(
    await ctx.voice.identity('owner'),
    /own lesson about self.*own lesson about people/s,
  );
  assert.equal(ctx.acts.get('learn').on, 'sleep');
  assert.equal(ctx.people.markTold, ctx.people.tell);
});

test('a replacement for thinking may define acts with the built-in names', async (t) => {
  const { ctx } = await replacing(t, 'thinking', THINKING);
  assert.deepEqual(['idle', 'learn'].map(ctx.acts.ownerOf), ['thinking', 'thinking']);
});

test("a replacement for world has its shelf used as the life's reading list", async (t) => {
  const { ctx } = await replacing(t, 'world', WORLD);

  assert.equal(ctx.world.readingList.links()[0].title, 'The moon');
  assert.ok(ctx.acts.get('wander').affordance() > 0);
});

test('a replacement for voice may inject lessons, and its members get their new names', async (t) => {
  const { ctx } = await replacing(t, 'voice', VOICE);

  assert.equal(await ctx.voice.shortIdentity(), 'I am short.');
  assert.equal((await ctx.voice.speak({})).checkedText, 'Hello.');
});
