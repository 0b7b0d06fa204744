// Opens the panel in a real browser. Set CHROMIUM if the browser is not at /usr/bin/chromium.
import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import { chromium } from 'playwright-core';
import { panelFor } from './panel.js';

export const PHONE = { width: 360, height: 640 };

let browser;

before(async () => {
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
});
after(() => browser?.close());

/** The test fails on a script error or a violation of the content security policy. */
export async function newPage(t, options) {
  const page = await browser.newPage(options);
  const errors = [];

  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (line) => line.text().includes('Security Policy') && errors.push(line.text()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  return page;
}

/** Starts `hh serve` with the flags, and opens a view through the token link. */
export async function open(t, home, path = '/', ...flags) {
  const panel = await panelFor(t, home, ...flags);
  const page = await newPage(t);

  await page.goto(panel.link.origin + path + panel.link.search);
  const card = (name) => page.locator(`#card-${name}`);
  const waitForText = (name, text) => card(name).getByText(text).first().waitFor();
  return { page, panel, card, waitForText };
}

/** Reaches the element with Tab alone, and presses Enter. */
export async function pressByKeyboard(page, locator) {
  await locator.waitFor();

  for (let presses = 0; presses < 200; presses++) {
    const hasFocus = await locator.evaluate((element) => element === document.activeElement);
    if (hasFocus) return page.keyboard.press('Enter');
    await page.keyboard.press('Tab');
  }
  assert.fail(`Tab does not reach ${locator}`);
}
