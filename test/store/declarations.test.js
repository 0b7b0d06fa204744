import assert from 'node:assert/strict';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { STATE_FILES } from '../../dist/src/state-files.js';
import { upgrade } from '../../dist/src/store/migration.js';
import { simulation } from '../support/app.js';
import { homeFor } from '../support/home.js';
import { bootWith, liveDays } from '../support/plugins.js';

const keysOf = ({ defaults, shape }) => Object.keys({ ...defaults, ...shape });
const SELF_KEYS = STATE_FILES.filter(({ file }) => file === 'self.json').flatMap(keysOf);
const repeatedIn = (items) => items.filter((item, index) => items.indexOf(item) !== index);

const isDeclared = (path) =>
  STATE_FILES.some(({ kind, file }) =>
    kind === 'folder' ? path.startsWith(`${file}/`) : path === file,
  );

function assertAllDeclared({ store }, expected) {
  const written = readdirSync(store.folder, { recursive: true }).filter((path) =>
    statSync(join(store.folder, path)).isFile(),
  );
  const selfKeys = Object.keys(JSON.parse(store.read('self.json')));

  assert.deepEqual(
    expected.filter((path) => !written.includes(path)),
    [],
  );
  assert.deepEqual(
    written.filter((path) => !isDeclared(path)),
    [],
  );
  assert.deepEqual(
    selfKeys.filter((key) => !SELF_KEYS.includes(key)),
    [],
  );
}

test('each file is declared once, and each key of self.json has one owner', () => {
  const files = STATE_FILES.map(({ file }) => file).filter((file) => file !== 'self.json');

  assert.deepEqual(repeatedIn(files), []);
  assert.deepEqual(repeatedIn(SELF_KEYS), []);
});

test('a simulated life writes only declared files and keys', async (t) => {
  const { ctx } = await bootWith(t, { web: {}, disable: [] }, { simulation: simulation() });
  await liveDays(ctx, 5);

  assertAllDeclared(ctx, ['beliefs.json', 'episodes.jsonl', 'messages.jsonl', 'people.json']);
});

test('a real life writes only declared files and keys', async (t) => {
  const { ctx, home } = await bootWith(t, {});
  const { id } = ctx.memory.remember({ text: 'Met a heron.' });
  ctx.conversation.hear({ from: 'owner', text: 'Good morning.' });
  ctx.outlets.send({ to: 'public', text: 'Tides are odd.' });
  ctx.growth.wish('Learn to hum.');
  ctx.health.report('kettle', 'The kettle is cold.');
  ctx.store
    .mailbox('requests.jsonl')
    .post({ id: 'one', at: ctx.time.iso(), name: 'forget', args: { id } });

  await ctx.life.runSteps(8);
  ctx.outbox.approve(ctx.outbox.pending()[0].id);
  await ctx.parallel('life/sleep', {});
  ctx.store.commit();

  assert.ok(existsSync(home.path('state/lock')));
  assertAllDeclared(ctx, ['inbox.jsonl', 'results.json', 'health.json', 'outbox/decided.jsonl']);
});

const document = (file, migrations) => ({ kind: 'document', file, defaults: {}, migrations });

const MIGRATED = [
  document('self.json', {
    2: ({ cups, ...rest }) => ({ ...rest, pots: cups / 4 }),
    3: (saved) => ({ ...saved, pots: saved.pots + 1 }),
  }),
  document('self.json', { 2: (saved) => ({ ...saved, mood: 'calm' }) }),
  document('absent.json', { 2: () => ({ made: true }) }),
  document('plain.json'),
];

function upgradeFrom(t, version, self) {
  const home = homeFor(t);
  if (version) home.write('state/format.json', { version });
  home.write('state/self.json', self);
  home.write('state/plain.json', {});

  const changed = [...upgrade(home.path('state'), MIGRATED, 3).texts].filter(
    ([name]) => !name.startsWith('earlier-formats/'),
  );
  return Object.fromEntries(changed.map(([name, text]) => [name, JSON.parse(text)]));
}

test("a shared file passes each owner's migrations, in the order of the versions", (t) => {
  assert.deepEqual(upgradeFrom(t, 1, { cups: 8, other: 1 }), {
    'self.json': { other: 1, pots: 3, mood: 'calm' },
    'format.json': { version: 3 },
  });
});

test('only the migrations after the saved format run', (t) => {
  assert.deepEqual(upgradeFrom(t, 2, { pots: 2 })['self.json'], { pots: 3 });
  assert.deepEqual(upgradeFrom(t, 3, { pots: 2 }), {});
  assert.deepEqual(upgradeFrom(t, undefined, {}), { 'format.json': { version: 3 } });
});

test('a migration leaves a damaged file for the damage checks', (t) => {
  assert.deepEqual(upgradeFrom(t, 1, '{"cups":'), { 'format.json': { version: 3 } });
});
