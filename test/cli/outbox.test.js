import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsageError, homeFor, OFFLINE } from '../support/home.js';
import { change, draft } from '../support/panel.js';

test('an edited draft gets a new id, and only its new text is sent', async (t) => {
  const home = homeFor(t, OFFLINE);
  const { id } = await change(home, (ctx) => draft(ctx, 'Swifts sleep aloft.'));

  const edited = JSON.parse(
    (await home.hh('outbox', 'edit', id.slice(0, 5), 'They', 'may.', '--json')).stdout,
  );
  assert.match((await home.hh('approve', id)).stderr, /No waiting draft has the id/);

  await home.hh('approve', edited.id);
  assert.deepEqual(
    home.log('messages').map(({ text }) => text),
    ['They may.'],
  );
});

test('without a text, the draft is opened in the editor', {
  skip: process.platform === 'win32',
}, async (t) => {
  const home = homeFor(t, OFFLINE, { EDITOR: 'sed -i.old s/sleep/doze/' });
  const { id } = await change(home, (ctx) => draft(ctx, 'Swifts sleep $(aloft).'));

  assert.match(
    (await home.exec('outbox', 'edit', id)).stdout,
    /Swifts doze \$\(aloft\)\..*hh approve \w+/s,
  );
});

test('an empty text, and a draft that is not speech, are refused and stay as they were', async (t) => {
  const home = homeFor(t, OFFLINE);
  const [post, plugin] = await change(home, (ctx) => [
    draft(ctx, 'Swifts sleep aloft.'),
    ctx.outbox.add({ kind: 'plugin', title: 'Install?', text: 'A diff' }),
  ]);

  await assertUsageError(home, ['outbox', 'edit', post.id, ' '], /must have 1 to \d+ characters/);
  await assertUsageError(home, ['outbox', 'edit', post.id], /set EDITOR/);
  await assertUsageError(home, ['outbox', 'edit', plugin.id, 'Other'], /cannot be edited/);
  assert.deepEqual(
    (await home.json('outbox')).map(({ id }) => id).sort(),
    [post.id, plugin.id].sort(),
  );
});
