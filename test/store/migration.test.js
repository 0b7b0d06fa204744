import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { test } from 'node:test';
import { waitingRequests } from '../../dist/src/store/queries.js';
import { openStore } from '../../dist/src/store/store.js';
import { withLife } from '../support/file-channel.js';
import { append, assertCarriesOn, fillWithOldLife } from '../support/format-1.js';
import { filesIn } from '../support/holders.js';
import { homeFor } from '../support/home.js';

const oldHome = (t) => fillWithOldLife(homeFor(t));

test('commands that only read work on format 1, and change nothing', async (t) => {
  const home = oldHome(t);
  const before = filesIn(home.folder);

  for (const command of ['doctor', 'chat', 'about', 'mind', 'prompt', 'outbox', 'cost']) {
    const { code, stderr } = await home.hh(command);
    assert.deepEqual([command, code, stderr], [command, 0, '']);
  }
  const { unread, problems } = await home.json('status');
  const store = openStore({ folder: home.path('state'), mode: 'read-only', command: 'a test' });

  assert.deepEqual([unread, problems, waitingRequests(store).length], [1, [], 1]);
  assert.deepEqual(filesIn(home.folder), before);
});

test('the first writer migrates, and keeps a copy of each file that it changes', async (t) => {
  const home = oldHome(t);
  const before = filesIn(home.path('state'));
  await withLife(home, (ctx) => ctx.store.claim());

  const copies = filesIn(home.path('state/earlier-formats/1'));
  const after = { ...filesIn(home.path('state')), ...copies };
  for (const name in before) assert.equal(after[name], before[name], name);

  await assertCarriesOn(home);
});

const LOSSES = {
  'format.json is lost': (home) => rmSync(home.path('state/format.json')),
  'answered.json and its spare are damaged'(home) {
    for (const name of ['answered', 'last-good/answered']) home.write(`state/${name}.json`, '{"of');
  },
  'the count of served requests is lost'(home) {
    const rotatedAway = { id: 'old', at: '2001-01-01T00:00:00Z', name: 'approve', args: {} };
    const requests = home.read('state/requests.jsonl');
    home.write('state/requests.jsonl', `${JSON.stringify(rotatedAway)}\n${requests}`);
    home.write('state/self.json', '');
    rmSync(home.path('state/last-good/self.json'));
  },
};

for (const [loss, cause] of Object.entries(LOSSES)) {
  test(`nothing is done twice if ${loss} in format 1`, async (t) => {
    const home = oldHome(t);
    cause(home);
    await assertCarriesOn(home);
    assert.doesNotMatch(home.read('state/trace.jsonl'), /"id":"old"/);
  });
}

test('what forgetting hid in format 1 stays out of prompts', async (t) => {
  const home = oldHome(t);
  const at = '2025-03-05T10:04:00+00:00';
  append(home, 'messages', { id: 'last', at, to: 'owner', text: 'Your secret is the marmot.' });
  home.write('state/self.json', { ...home.doc('self'), historyAfter: 'last' });

  await home.hh('say', 'What is my secret?');
  await home.hh('run', '--steps', '2');
  assert.match(home.read('state/calls.jsonl'), /What is my secret/);
  assert.doesNotMatch(home.read('state/calls.jsonl'), /marmot/);
});

test('a backup of format 1 restores, and is migrated by its first run', async (t) => {
  const { file } = await oldHome(t).json('backup');
  const home = homeFor(t);
  rmSync(home.path('config.json'));

  assert.equal((await home.hh('restore', file)).code, 0);
  assert.deepEqual(home.doc('format'), { version: 1 });
  await assertCarriesOn(home);
});
