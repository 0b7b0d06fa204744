import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unifiedDiff } from '../../dist/src/lib/diff.js';
import { open, pressByKeyboard } from '../support/browser.js';
import { engineAt, isolated, OFFLINE, until } from '../support/home.js';
import { awake, change, draft } from '../support/panel.js';
import { goodModel, serve } from '../support/servers.js';

const button = (page, name) => page.getByRole('button', { name, exact: true }).first();
const summary = (page, hasText) => page.locator('summary', { hasText }).first();

test('a draft is edited and approved from the keyboard, and another rejected with a reason', async (t) => {
  const home = await awake(t);
  await change(home, (ctx) => draft(ctx, 'Swifts sleep aloft.'));
  const { page, waitForText } = await open(t, home, '/you');

  await pressByKeyboard(page, summary(page, 'Edit…'));
  await page.locator('textarea:focus').fill('Swifts may sleep aloft.');
  await page.keyboard.type('\nMay.');
  assert.equal(await button(page, 'Approve').count(), 0);
  await pressByKeyboard(page, button(page, 'Save'));
  await page.getByText('It still needs your approval').waitFor();
  await pressByKeyboard(page, button(page, 'Approve'));
  await waitForText('outbox', 'Nothing is waiting');

  await change(home, (ctx) => draft(ctx, 'Moths.'));
  await page.getByLabel('Why not?').fill('Too short');
  await page.keyboard.press('Enter');
  await waitForText('outbox', 'Rejected ·');

  const [approved, rejected] = home.log('outbox/decided');
  assert.deepEqual(
    [approved.verdict, approved.text],
    ['approved', 'Swifts may sleep aloft.\nMay.'],
  );
  assert.deepEqual([rejected.verdict, rejected.note], ['rejected', 'Too short']);
});

test('a draft that is approved during a slow call shows as pending at once, after a reload too', async (t) => {
  const home = await awake(t);
  await change(home, (ctx) => draft(ctx, 'Swifts sleep aloft.'));

  let release;
  const released = new Promise((resolve) => (release = resolve));
  const server = await serve(t, (request) =>
    (request.json ? released : Promise.resolve()).then(() => goodModel(request)),
  );
  home.write('config.json', isolated({ ...OFFLINE, engine: engineAt(server) }));
  await home.hh('say', 'Do swifts sleep?');
  home.daemon();
  await until(() => server.requests.some(({ json }) => json));

  const { page, waitForText } = await open(t, home, '/you');
  await button(page, 'Approve').click();
  await waitForText('outbox', 'Approved. Pending');
  await page.reload();
  await waitForText('outbox', 'Approved. Pending');
  assert.deepEqual(home.log('outbox/decided'), []);

  release();
  await waitForText('outbox', 'Nothing is waiting');
});

test('the second click of a double click does not approve the draft that has moved up', async (t) => {
  const home = await awake(t);
  await change(home, (ctx) => ['One.', 'Two.'].map((text) => draft(ctx, text)));
  const { page } = await open(t, home, '/you');
  const posts = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request));

  await button(page, 'Approve').click();
  await until(async () => (await page.locator('.draft').count()) === 1);
  await button(page, 'Approve').dispatchEvent('click', { detail: 2 });

  assert.deepEqual([(await home.json('outbox')).length, posts.length], [1, 1]);
});

test('a growth draft shows each file with its added and removed lines, and cannot be edited', async (t) => {
  const home = await awake(t);
  const diff =
    unifiedDiff('hum/plugin.mjs', 'one\ntwo\n', 'one\n<b>three</b>\n') +
    unifiedDiff('hum/b.mjs', '', 'x\n');
  await change(home, (ctx) =>
    ctx.outbox.add({ kind: 'plugin', title: 'Install?', text: `To hum.\n\n${diff}\nProof.` }),
  );
  const { page } = await open(t, home, '/you');

  assert.deepEqual(await page.locator('.diff > summary').allInnerTexts(), [
    'hum/plugin.mjs +1 −1',
    'hum/b.mjs +1 −0',
  ]);
  assert.deepEqual(await page.locator('.added').allInnerTexts(), ['+<b>three</b>', '+x']);
  assert.deepEqual(await page.locator('.draft > p').allInnerTexts(), ['To hum.', 'Proof.']);
  assert.equal(await summary(page, 'Edit…').count(), 0);
});

test('a fact is added, corrected and erased', async (t) => {
  const home = await awake(t);
  const { page, waitForText } = await open(t, home, '/you');
  const facts = async () => (await home.json('about')).facts.map(({ text }) => text);

  await page.getByLabel('Something it should know').fill('Has a dog called Rex');
  await page.keyboard.press('Enter');
  await pressByKeyboard(page, summary(page, 'Correct…'));
  await page.getByLabel('What is right').fill('Has a dog called Max');
  await page.keyboard.press('Enter');
  await page.getByText('Corrected.').waitFor();
  assert.deepEqual(await facts(), ['Has a dog called Max']);

  await pressByKeyboard(page, summary(page, 'Forget this'));
  await pressByKeyboard(page, button(page, 'Yes, forget it'));
  await waitForText('about', 'Nothing yet.');
  assert.deepEqual(await facts(), []);
});

test('an intention is moved and dropped', async (t) => {
  const home = await awake(t);
  await home.hh('ask', 'remind me in 20 minutes to feed the cat');
  const { page, waitForText } = await open(t, home, '/you');
  const day = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);

  await waitForText('intentions', 'feed the cat');
  await pressByKeyboard(page, summary(page, 'Move…'));
  await page.getByLabel('The new time').fill(`${day}T18:00`);
  await page.keyboard.press('Enter');
  await page.getByText('Moved.').waitFor();
  assert.match((await home.json('intentions'))[0].when, new RegExp(`^${day}T18:00`));

  await pressByKeyboard(page, button(page, 'Drop'));
  await waitForText('intentions', 'It has promised nothing');
  assert.deepEqual(await home.json('intentions'), []);
});
