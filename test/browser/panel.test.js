import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { test } from 'node:test';
import { newPage, open, PHONE, pressByKeyboard } from '../support/browser.js';
import { homeFor, isolated, OFFLINE, until } from '../support/home.js';
import {
  awake,
  believe,
  change,
  connectTo,
  draft,
  MARKUP,
  newborn,
  panelFor,
} from '../support/panel.js';
import { rss, serve } from '../support/servers.js';

const HOUR = 3_600_000;
const summary = (page, hasText) => page.locator('summary', { hasText }).first();
const isoIn = (hours) => `${new Date(Date.now() + hours * HOUR).toISOString().slice(0, 19)}Z`;

function setClock(home, clock) {
  home.write('state/self.json', { ...home.doc('self'), ...clock });
}

test('the first screen of a phone says what hh status says, and the conversation is one tap away', async (t) => {
  const home = await awake(t);
  await change(home, (ctx) => draft(ctx, 'Swifts sleep aloft.'));
  home.write(
    'plugins/kettle.mjs',
    `export const name = 'kettle';
    export const inject = ['life', 'health'];
    export const apply = ({ life, health }) =>
      void life.whileLiving(() => health.report('kettle', 'The kettle is dry. Fill it.'));`,
  );
  home.daemon();
  const { page } = await open(t, home);
  await page.setViewportSize(PHONE);
  await page.getByText('The kettle is dry.').waitFor();

  const { stdout } = await home.hh('status');
  const [, since] = /awake, since (\d\d:\d\d)/.exec(stdout);
  const [, feeling] = /mood +([a-z ]+) \(/.exec(stdout);
  const bar = await page.locator('#views').boundingBox();

  for (const text of [
    `up since ${since}`,
    `Seems ${feeling}.`,
    /Next it may|set out to/,
    '1 draft for you',
    'The kettle is dry. Fill it.',
  ]) {
    const { y, height } = await page.getByText(text).first().boundingBox();
    assert.ok(y + height <= bar.y, `"${text}" is below the first screen`);
  }
  await page.getByRole('link', { name: 'Talk' }).click();
  await page.locator('#message').waitFor();
});

test('while it sleeps the panel says when it will wake, and forecasts no act', async (t) => {
  const home = await awake(t);
  const until = isoIn(5);
  setClock(home, { phase: 'asleep', since: isoIn(-2), until });
  home.daemon();
  const { card, waitForText } = await open(t, home);

  await waitForText('presence', `is asleep, until about ${until.slice(11, 16)}`);
  await waitForText('clock', `Likely up at ${until.slice(11, 16)}`);
  assert.doesNotMatch(
    (await card('presence').textContent()) + (await card('drives').textContent()),
    /it may/,
  );
});

test('on a day when it was started late, there is one waking time', async (t) => {
  const home = await awake(t);
  setClock(home, { since: isoIn(-3) });
  home.daemon();
  const { page, waitForText } = await open(t, home);

  const woke = await page.locator('.kind-wake time').textContent();
  await waitForText('presence', `up since ${woke}`);
  assert.match((await home.hh('status')).stdout, new RegExp(`since ${woke}`));
});

test('a new line appears without a reload, a long message is shortened, and markup stays text', async (t) => {
  const home = await awake(t);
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

  await change(home, (ctx) => ctx.story.tell('read', `Read "${MARKUP}".`));
  await home.hh('ask', 'So many words. '.repeat(100));
  assert.ok((await page.textContent('.kind-heard .told')).length <= 200);

  assert.equal(await page.textContent('#card-tea h2'), MARKUP);
  assert.equal(await page.textContent('.kind-read .told'), `Read "${MARKUP}".`);
  assert.deepEqual([await page.title(), await page.locator('main img').count()], ['Wren', 0]);
});

test('a picked date and an opened line survive going back, a reload and a copied token link', async (t) => {
  // The senses can stay on, because a simulation gives them a simulated web.
  const home = homeFor(t, { disable: [] });
  await home.hh('dry', '--days', '4', '--seed', '1', '--start', '2027-03-01T12:00:00Z');
  const { page, panel, waitForText } = await open(t, home, '/', '--dry');
  const reason = (on) => on.getByText('likely to be worth reading').waitFor();

  await page.locator('[type=date]').fill('2027-03-03');
  await waitForText('day', '3 March 2027');
  await pressByKeyboard(page, page.locator('.kind-read summary').first());
  await reason(page);

  await pressByKeyboard(page, page.getByLabel('The day before'));
  await waitForText('day', '2 March 2027');
  await page.goBack();
  await reason(page);
  await page.reload();
  await reason(page);

  const other = await newPage(t);
  await other.goto(`${page.url()}&${panel.link.searchParams}`);
  await reason(other);

  await page.goBack();
  await waitForText('day', '5 March 2027');
});

test('near misses are marked, and a belief is forgotten after a full preview, with a confirmation', async (t) => {
  const home = await awake(t);
  await change(home, (ctx) => {
    for (const claim of ['Swifts sleep on the wing for ten months.', 'Moss is old.'])
      believe(ctx, claim);
    ctx.store.write(
      `journal/${ctx.story.today()}.md`,
      'Swifts sleep on the wing for ten months.\n',
    );
  });
  const { page, waitForText } = await open(t, home, '/mind');

  await page.getByLabel('Search its beliefs').fill('swifts sleep underwater');
  await waitForText('beliefs', 'No belief has those words. These come nearest');
  await pressByKeyboard(page, page.locator('.belief > summary'));
  await until(() => page.url().includes('open=belief-'));
  await page.reload();

  await pressByKeyboard(page, summary(page, 'Forget this'));
  await waitForText('beliefs', /^journal\/.*\.md$/);
  assert.equal(home.doc('beliefs').beliefs.length, 2);

  await pressByKeyboard(page, page.getByText('Yes, forget it'));
  await page.locator('#toast', { hasText: 'Forgotten.' }).waitFor();
  assert.deepEqual(
    home.doc('beliefs').beliefs.map(({ claim }) => claim),
    ['Moss is old.'],
  );
});

test('the desk finds an old diary entry by date, opens a note, and follows and unfollows a feed', async (t) => {
  const home = await awake(t);
  const server = await serve(t, () => rss([]));
  home.write(
    'config.json',
    isolated({ ...OFFLINE, web: { allowHosts: ['127.0.0.1'], minDelayMs: 0 } }),
  );
  home.write('state/journal/2021-05-01.md', 'An old thought.');
  home.write('state/journal/2021-06-01.md', 'A later thought.');
  home.write('state/notes/2021-05-02-moss.md', '# On moss\n\nIt is older than trees.');
  const { page, waitForText } = await open(t, home, '/desk');

  await page.locator('[type=date]').fill('2021-05-20');
  await waitForText('journal', 'An old thought.');
  await waitForText('journal', 'It wrote nothing on 20 May 2021');
  await pressByKeyboard(page, page.getByLabel('The entry after'));
  await waitForText('journal', 'A later thought.');

  await pressByKeyboard(page, summary(page, 'On moss'));
  await waitForText('notes', 'It is older than trees.');

  await page.getByLabel('A site, a feed or a topic').fill(`${server.url}/feed`);
  await page.keyboard.press('Enter');
  await waitForText('following', 'Following the feed');
  await pressByKeyboard(page, page.getByRole('button', { name: 'Unfollow' }));
  await waitForText('following', 'Nothing yet.');
  assert.deepEqual(await home.json('follow'), []);
});

test('a setting is checked and saved, a changed ceiling shows at once, and a call opens whole', async (t) => {
  const home = await awake(t);
  await home.hh('ask', 'Do swifts sleep?');
  const { page, waitForText } = await open(t, home, '/setup');

  await pressByKeyboard(page, summary(page, 'The model and its ceilings'));
  await page.getByLabel('engine.maxUsdPerDay').fill('lots');
  await page.keyboard.press('Enter');
  await waitForText('settings', /must be a number.*Nothing was saved/s);
  await page.getByLabel('engine.maxUsdPerDay').fill('1.25');
  await page.keyboard.press('Enter');
  await waitForText('money', 'of $1.25 today');

  await home.hh('config', 'set', 'engine.maxUsdPerDay', '3');
  await waitForText('money', 'of $3.00 today');

  await pressByKeyboard(page, summary(page, /^reply/));
  await waitForText('calls', 'Do swifts sleep?');
  const { system } = (await home.json('calls')).find(({ prompt }) => prompt === 'reply');
  assert.equal(await page.locator('.call pre').first().textContent(), system);
});

test('a phone with no token, or with one that has changed, is told how to get in', async (t) => {
  const home = newborn(t);
  const first = await panelFor(t, home);
  const page = await newPage(t, { viewport: PHONE, isMobile: true });

  await page.goto(`${first.link.origin}/mind?search=moss`);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  await page.getByLabel('The link or the token').fill(first.link.href);
  await page.keyboard.press('Enter');
  await page.waitForURL('**/mind?search=moss');
  await page.locator('#views').waitFor();

  await first.stop();
  rmSync(home.path('state/panel.token'));
  t.after((await connectTo(home.start('serve', first.link.port))).stop);
  await page.getByText('The token has changed').waitFor();
});

test('the manifest gives a phone a name and icons for its home screen', async (t) => {
  const { page } = await open(t, newborn(t));
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  const { name, display, icons } = JSON.parse(data);
  assert.deepEqual([errors, name, display], [[], 'Wren', 'standalone']);

  const widthOf = async (src) => {
    const image = Object.assign(new Image(), { src });
    return image.decode().then(() => image.naturalWidth);
  };
  assert.deepEqual(
    await Promise.all(icons.map(({ src }) => page.evaluate(widthOf, src))),
    [192, 512],
  );
});
