import assert from 'node:assert/strict';
import { renameSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import { VIEWS } from '../../dist/src/panel/types.js';
import { newPage } from '../support/browser.js';
import { homeFor, OFFLINE } from '../support/home.js';
import { change, draft, newborn, panelFor } from '../support/panel.js';

const DAYS = 12;
const NARROW = { width: 320, height: 600 };
const SCREENS = [
  { viewport: NARROW, colorScheme: 'light' },
  { viewport: { width: 1440, height: 900 }, colorScheme: 'dark' },
];

/** A simulated life that ends now, and is then made the real one, so that its cards have their forms. */
async function livedHome(t, persona) {
  const home = homeFor(t, { disable: [] }, { HH_PERSONA: persona });
  const start = new Date(Date.now() - DAYS * 86_400_000).toISOString();
  await home.hh(
    'dry',
    '--days',
    `${DAYS}`,
    '--seed',
    '1',
    '--start',
    start,
    '--owner',
    'talkative',
  );

  renameSync(home.path('state-dry'), home.path('state'));
  home.write('config.json', OFFLINE);
  await change(home, (ctx) => draft(ctx, 'Swifts sleep aloft.'));
  return home;
}

async function seriousFindings(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());

  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

/** Runs in the page. A link within a sentence needs no size of its own. */
function crampedParts() {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const nameOf = (element) => element.outerHTML.slice(0, 80);

  const small = shown('a, button, summary, select, textarea, input:not(.unseen)').filter((one) => {
    const { width, height } = one.getBoundingClientRect();
    return getComputedStyle(one).display !== 'inline' && Math.min(width, height) < 43.5;
  });

  const labels = shown('svg text, .columns small').map((one) => [one, one.getBoundingClientRect()]);
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top + 3 < b.bottom && b.top + 3 < a.bottom;
  const colliding = labels.filter(([one, box]) =>
    labels.some(([other, second]) => one !== other && overlap(box, second)),
  );

  const isTooWide = document.documentElement.scrollWidth > innerWidth;
  return [...small, ...colliding.map(([one]) => one), ...(isTooWide ? [document.body] : [])].map(
    nameOf,
  );
}

async function checkEveryView(t, home) {
  const { link } = await panelFor(t, home);

  for (const screen of SCREENS) {
    const page = await newPage(t, screen);
    await page.goto(link.origin);
    assert.deepEqual(await seriousFindings(page), [], 'sign-in');

    for (const path of Object.values(VIEWS)) {
      await page.goto(link.origin + path + link.search);
      const first = page.locator('.card details[data-place]:visible').first();
      if (await first.count()) await first.locator('> summary').click();

      assert.deepEqual(await seriousFindings(page), [], path);
      if (screen.viewport === NARROW) assert.deepEqual(await page.evaluate(crampedParts), [], path);
    }
  }
}

test('no view of a newborn has a serious finding, a small target or colliding labels', (t) =>
  checkEveryView(t, newborn(t)));

for (const persona of ['wren', 'xiaoman']) {
  test(`nor has any view of ${persona}, after ${DAYS} days`, async (t) =>
    checkEveryView(t, await livedHome(t, persona)));
}
