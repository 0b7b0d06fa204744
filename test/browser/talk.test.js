import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MESSAGES } from '../../dist/src/voice/state.js';
import { open, PHONE, pressByKeyboard } from '../support/browser.js';
import { engineAt, isolated, OFFLINE, until } from '../support/home.js';
import { awake, change, newborn } from '../support/panel.js';
import { completion, goodModel, promptName, serve } from '../support/servers.js';

const inboxTexts = (home) => home.log('inbox').map(({ text }) => text);

async function send(page, text) {
  await page.locator('#message').fill(text);
  await page.keyboard.press('Enter');
}

async function homeWithModel(t, answer, engine) {
  const home = await awake(t);
  const server = await serve(t, answer);
  home.write('config.json', isolated({ ...OFFLINE, engine: engineAt(server, engine) }));
  return home;
}

function saySome(ctx, texts) {
  for (const [index, text] of texts.entries()) {
    ctx.store.open(MESSAGES).append({ id: `m${index}`, at: ctx.time.iso(), to: 'owner', text });
  }
}

test('a message waits while the daemon is off, and the page says when the panel has gone', async (t) => {
  const home = newborn(t);
  const { page, panel, waitForText } = await open(t, home, '/talk');

  await send(page, 'Do swifts sleep?');
  await waitForText('conversation', 'is not running, and will answer after');

  await panel.stop();
  await page.getByText('Out of touch').first().waitFor();
  await send(page, 'Anyone?');
  await page.locator('#compose .refused').waitFor();
  assert.equal(await page.inputValue('#message'), 'Anyone?');
});

test('typing on at once after Enter starts a new message', async (t) => {
  const home = newborn(t);
  const { page } = await open(t, home, '/talk');
  const held = [];
  await page.route('**/say', (route) => (held.length === 0 ? held.push(route) : route.continue()));

  await page.locator('#message').pressSequentially('one\n\ntwo\nthr');
  await until(() => held.length === 1);
  await held[0].continue();

  await until(() => inboxTexts(home).length === 2);
  assert.deepEqual([inboxTexts(home), await page.inputValue('#message')], [['one', 'two'], 'thr']);
});

test('half a message survives an update and a reload, and a sent one does not come back', async (t) => {
  const home = await awake(t);
  const { page, waitForText } = await open(t, home, '/talk');

  await page.locator('#message').pressSequentially('I was about');
  await change(home, (ctx) => saySome(ctx, ['A moth: https://moths.example/one.']));
  await page.locator('a[href="https://moths.example/one"]').waitFor();
  await page.keyboard.type(' to say');

  await page.reload();
  await until(async () => (await page.inputValue('#message')) === 'I was about to say');
  await page.locator('#message').press('Enter');
  await waitForText('conversation', 'is not running');
  await page.reload();
  assert.equal(await page.inputValue('#message'), '');
});

test('"Say something" shows the box with the thread in view, and history loads on scrolling', async (t) => {
  const home = await awake(t);
  await change(home, (ctx) =>
    saySome(
      ctx,
      Array.from({ length: 100 }, (_, n) => `Line ${n}.`),
    ),
  );
  const { page } = await open(t, home);
  await page.setViewportSize(PHONE);
  await pressByKeyboard(page, page.locator('.pill'));

  await page.locator('#message:focus').waitFor();
  const last = await page.getByText('Line 99.').boundingBox();
  const box = await page.locator('#message').boundingBox();
  assert.ok(last.y > 0 && last.y < box.y && box.y + box.height < PHONE.height);
  assert.equal(await page.getByText('Line 0.').count(), 0);

  await until(async () => {
    await page.locator('.thread').evaluate((thread) => thread.scrollTo(0, -thread.scrollHeight));
    return (await page.getByText('Line 0.').count()) === 1;
  });
});

test('it is shown typing, and its answer can be asked for again or the message edited', async (t) => {
  let answers = 0;
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const home = await homeWithModel(t, async (request) => {
    if (promptName(request) !== 'reply') return goodModel(request);

    await released;
    const reply = ['Aloft, they say.', 'On the wing.', 'Bats hang.'][answers++];
    return completion({ ...JSON.parse(goodModel(request).body.choices[0].message.content), reply });
  });
  home.daemon();
  const { page, card, waitForText } = await open(t, home, '/talk');

  await send(page, 'Where do swifts sleep?');
  await page.locator('#typing').waitFor();
  release();
  await waitForText('conversation', 'Aloft, they say.');

  await pressByKeyboard(page, page.getByRole('button', { name: 'Answer again' }));
  await waitForText('conversation', 'On the wing.');
  await pressByKeyboard(page, page.locator('summary', { hasText: 'Edit my message' }));
  await page.getByLabel('Edit my message').fill('Where do bats sleep?');
  await page.keyboard.press('Enter');

  await waitForText('conversation', 'Bats hang.');
  assert.doesNotMatch(await card('conversation').textContent(), /swifts|Aloft|wing/);
});

test('a file is sent with a message, and one that was taken off is not', async (t) => {
  const home = newborn(t);
  const { page, waitForText } = await open(t, home, '/talk');
  const file = (name) => ({ name, mimeType: 'text/plain', buffer: Buffer.from('Moss is old.') });

  await page.getByLabel('Attach a file').setInputFiles(file('moss.txt'));
  await page.getByLabel('Attach a file').setInputFiles(file('wrong.txt'));
  await page.getByRole('button', { name: 'wrong.txt' }).click();
  await send(page, 'Read this');
  await waitForText('conversation', 'is not running');

  const [{ attachments }] = home.log('inbox');
  assert.deepEqual(
    attachments.map(({ name }) => name),
    ['moss.txt'],
  );
  assert.equal(home.read(`state/attachments/${attachments[0].file}`), 'Moss is old.');
  assert.equal(await page.locator('.attachment').innerText(), 'moss.txt');
});

test("with the day's money spent, each view says why no answer comes, and until when", async (t) => {
  const prices = { big: { input: 1000, output: 1000 }, small: { input: 1000, output: 1000 } };
  const home = await homeWithModel(t, goodModel, { prices });
  home.daemon();
  const { page, waitForText } = await open(t, home, '/talk');

  await send(page, 'Do swifts sleep?');
  await waitForText('conversation', /no more to spend .* will answer at about \d\d:\d\d/);

  const { spentUntil } = (await home.json('status')).today;
  await page.click('#to-setup');
  await waitForText(
    'money',
    `does not cover an answer. It answers again tomorrow at about ${spentUntil}`,
  );
  await page.click('#to-now');
  await waitForText('presence', 'raise engine.maxUsdPerDay');
});

test('when the model fails, the cause is beside the message box', async (t) => {
  const home = await homeWithModel(t, () => ({ status: 401, body: { error: { message: 'No.' } } }));
  home.daemon();
  const { page } = await open(t, home, '/talk');

  await send(page, 'Do swifts sleep?');
  await page.locator('#unanswered', { hasText: /refused the API key.*Check/ }).waitFor();
  assert.equal(await page.locator('#typing').count(), 0);
});
