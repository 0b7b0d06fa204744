// Tests the panel in a real browser. Set CHROMIUM if the browser is not at /usr/bin/chromium.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { chromium } from 'playwright-core';
import { MESSAGES } from '../../dist/src/voice/state.js';
import { homeFor, until } from '../support/home.js';
import { awake, believe, change, draft, MARKUP, newborn, panelFor } from '../support/panel.js';

let browser;

before(async () => {
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
});
after(() => browser?.close());

/** Opens the panel. The test fails on a script error or a violation of the content security policy. */
async function open(t, home, ...flags) {
  const panel = await panelFor(t, home, ...flags);
  const page = await browser.newPage();
  const errors = [];

  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (line) => line.text().includes('Security Policy') && errors.push(line.text()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });

  await page.goto(panel.link.href);
  const waitForText = (card, text) =>
    page.locator(`#card-${card}`).getByText(text).first().waitFor();
  return { page, panel, waitForText };
}

test('a message is sent from the keyboard, and the page shows whether the daemon runs', async (t) => {
  const home = newborn(t);
  const { page, panel, waitForText } = await open(t, home);

  await waitForText('presence', 'Not running');
  await page.getByLabel('Write to Wren').fill('Do swifts sleep?');
  await page.keyboard.press('Enter');
  await waitForText('conversation', 'It will see this when it runs again.');

  assert.equal(home.log('inbox')[0].text, 'Do swifts sleep?');
  await until(async () => (await page.inputValue('#message')) === '');

  home.daemon();
  await page.locator('.daemon.running').waitFor();
  await panel.stop();
  await waitForText('presence', 'Out of touch');
});

test('a new line appears without a reload, and half-typed text is kept', async (t) => {
  const home = await awake(t);
  await change(home, (ctx) => draft(ctx, 'Swifts sleep aloft.'));
  const { page, waitForText } = await open(t, home);

  await page.getByLabel('Why not?').fill('Too sh');
  await page.locator('#message').pressSequentially('I was about to');
  await change(home, (ctx) => {
    ctx.story.tell('idle', 'Watched a moth.');
    ctx.store
      .open(MESSAGES)
      .append({ id: 'moth', at: ctx.time.iso(), to: 'owner', text: 'There is a moth.' });
    draft(ctx, 'Moths do not.');
  });
  await waitForText('day', 'Watched a moth.');
  await waitForText('conversation', 'There is a moth.');

  await page.keyboard.type(' say');
  assert.equal(await page.inputValue('#message'), 'I was about to say');
  const first = page.locator('.draft', { hasText: 'Swifts' });
  assert.equal(await first.getByLabel('Why not?').inputValue(), 'Too sh');
});

test('one draft is approved, and another rejected with a reason', async (t) => {
  const home = await awake(t);
  await change(home, (ctx) => ['Swifts sleep aloft.', 'Moths.'].map((text) => draft(ctx, text)));
  const { page, waitForText } = await open(t, home);

  await page.locator('.draft', { hasText: 'Swifts' }).getByText('Approve').click();
  await waitForText('outbox', 'Approved');
  await page.getByLabel('Why not?').fill('Too short');
  await page.keyboard.press('Enter');
  await waitForText('outbox', 'Nothing is waiting');

  const [approved, rejected] = home.log('outbox/decided');
  assert.deepEqual([approved.verdict, approved.text], ['approved', 'Swifts sleep aloft.']);
  assert.deepEqual([rejected.verdict, rejected.note], ['rejected', 'Too short']);
});

test('a belief is searched for, and forgotten only after confirmation', async (t) => {
  const home = await awake(t);
  await change(home, (ctx) => ['Swifts sleep aloft.', 'Moss is old.'].map((c) => believe(ctx, c)));
  const { page, waitForText } = await open(t, home);

  await page.getByLabel('Search its beliefs').fill('swift');
  await until(async () => (await page.locator('.belief').count()) === 1);
  await page.locator('.belief > summary').click();
  await page.getByText('Forget this').click();
  await waitForText('beliefs', 'This would go');
  assert.equal(home.doc('beliefs').beliefs.length, 2);

  await page.getByText('Yes, forget it').click();
  await waitForText('beliefs', 'Nothing of the kind.');
  assert.equal(home.doc('beliefs').beliefs[0].claim, 'Moss is old.');
});

test('a plugin’s card and drive show, and a title full of markup is shown as typed', async (t) => {
  const home = await awake(t);
  await change(home, (ctx) => ctx.story.tell('read', `Read "${MARKUP}".`));
  home.write(
    'plugins/tea.mjs',
    `export const name = 'tea';
    export const inject = ['panel', 'drives'];
    export function apply({ panel, drives }) {
      drives.define({ name: 'thirst', label: 'thirsty', weight: 1, growth: 0.1, start: 0.2 });
      panel.cards.define({ name: 'tea', title: ${JSON.stringify(MARKUP)}, render: () => 'Oolong' });
    }`,
  );
  const { page, waitForText } = await open(t, home);

  await waitForText('tea', 'Oolong');
  await waitForText('drives', 'thirsty');
  assert.equal(await page.textContent('#card-tea h2'), MARKUP);
  assert.equal(await page.textContent('.kind-read .told'), `Read "${MARKUP}".`);
  assert.deepEqual([await page.title(), await page.locator('main img').count()], ['Wren', 0]);
});

test('on a phone, a link opens an earlier day, and a line opens its step', async (t) => {
  // The senses can stay on, because a simulation gives them a simulated web.
  const home = homeFor(t, { disable: [] });
  await home.hh('dry', '--days', '3', '--seed', '1', '--start', '2027-03-01T12:00:00Z');
  const { page, waitForText } = await open(t, home, '--dry');

  await page.setViewportSize({ width: 340, height: 700 });
  await page.getByLabel('The day before').click();
  await waitForText('day', '3 March 2027');
  await page.locator('.kind-read summary').first().press('Enter');
  await waitForText('day', 'it might have done any of these');
  await waitForText('day', 'likely to be worth reading');
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);

  await page.goBack();
  await waitForText('day', '4 March 2027');
});

test('the second click of a double click does not approve the draft that has moved up', async (t) => {
  const home = await awake(t);
  await change(home, (ctx) => ['One.', 'Two.'].map((text) => draft(ctx, text)));
  const { page } = await open(t, home);
  const posts = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request));

  await page.getByRole('button', { name: 'Approve' }).first().click();
  await until(async () => (await page.locator('.draft').count()) === 1);
  await page.getByRole('button', { name: 'Approve' }).dispatchEvent('click', { detail: 2 });

  assert.deepEqual([(await home.json('outbox')).length, posts.length], [1, 1]);
});
