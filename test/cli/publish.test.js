import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, statSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { publicPartsOf } from '../../dist/src/cli/publish/addresses.js';
import { assertUsageError, homeFor } from '../support/home.js';
import { CHINESE, ENGLISH, markedLife, openLife, placesOf } from '../support/marked-life.js';
import {
  AT,
  BASE,
  belief,
  homeWith,
  publish,
  reading,
  round,
  step,
  writeLog,
} from '../support/publishing.js';

const placesInSite = (home, word) =>
  placesOf(home, word).filter((place) => place.startsWith('site/'));

test('a simulated life becomes a site in which every link leads somewhere, and every page is linked', async (t) => {
  const home = homeFor(t);
  home.write('config.json', {});
  await home.hh('dry', '--days', '10', '--seed', '1', '--start', '2027-03-01T08:00Z');
  const { files, feed, all } = await publish(home, '--dry');

  const links = [...all.matchAll(/href="(?!https?:)([^"#]*)#?([^"]*)"/g)];
  for (const [, file, anchor] of links)
    assert.ok(!anchor || files[file].includes(`id="${anchor}"`));
  const linked = new Set(links.map(([, file]) => file));
  assert.deepEqual([...linked, '.hh-publish.json'].sort(), Object.keys(files).sort());

  for (const name of Object.keys(files).filter((one) => one.endsWith('.html'))) {
    assert.match(
      files[name],
      /Content-Security-Policy.*default-src.*written by a program.*is simulated/s,
    );
  }
  assert.match(files['calibration.html'], /Brier score.*<svg.*<table/s);
  assert.ok(feed.items.length >= 30 && feed.items.every(({ link }) => link.startsWith(BASE)));

  assert.deepEqual((await publish(home, '--dry')).written, []);
  await assertUsageError(home, ['publish', home.path('site')], /from a simulated life/);
});

test('it has readings with their bets, beliefs with their quotes, reversals, posts and failed rounds', async (t) => {
  const reversals = [{ at: AT, held: false, cause: 'evidence', to: 'b1' }];
  const home = homeWith(t, {
    episodes: [reading('e1', 'From "Swifts": They hardly sleep.', { belief: 'b1' })],
    trace: [step('e1', 'Half a brain sleeps.')],
    beliefs: [
      belief('b1', 'Swifts nap'),
      belief('b2', 'Swifts land', { held: false, rivals: ['b1'], reversals }),
    ],
    messages: [{ id: 'm1', at: AT, to: 'public', text: 'Birds!\n\nhttps://pages.example/birds' }],
    'growth/journal': [round('r1', 'tides', { isPublic: true })],
  });
  const { files, feed } = await publish(home, '--url', 'https://example.org/elsewhere');

  assert.match(
    files['readings-2026-03-02.html'],
    /<h3>Swifts<.*Half a brain.*I was wrong.*hardly sleep.*40%.*8\/10/s,
  );
  assert.match(
    files['belief-b2.html'],
    /do not believe.*Quote: Swifts land.*pages\.example\/a.*Against.*Quote: Swifts nap/s,
  );
  assert.match(files['reversals.html'], /Swifts land.*gave this up, on new evidence.*Swifts nap/s);
  assert.match(files['posts.html'], /Birds!.*href="https:\/\/pages\.example\/birds"/s);
  assert.match(files['growth.html'], /1 change reverted.*Assessed tides.*2 repairs.*Broke tides/s);

  assert.equal(feed.title, 'The journal of Test');
  assert.equal(feed.items.length, 4);
  const { link, published } = feed.items.find(({ title }) => title === 'Swifts');
  assert.equal(link, 'https://example.org/elsewhere/readings-2026-03-02.html#e1');
  assert.equal(Date.parse(published), Date.parse(AT));
});

test("an empty life has a site in its language, with the modes of any other of the owner's files", async (t) => {
  const home = homeWith(t, { persona: { language: 'zh' } });
  const { files, feed } = await publish(home);

  assert.match(files['index.html'], /lang="zh-CN".*由程序写成.*什么都没有/s);
  assert.deepEqual(feed.items, []);
  assert.equal(
    statSync(home.path('site/index.html')).mode,
    statSync(home.path('config.json')).mode,
  );
});

test('markup stays text, and characters that XML forbids are left out', async (t) => {
  const text = `<script>x</script><img src=x> ]]> &amp; 'a' \u0001\ufffe\ud800 🐦`;
  const home = homeWith(t, {
    persona: { name: '"><img src=x>' },
    episodes: [reading('../"><img', `From "${text}": ${text}`, { url: 'javascript:alert(1)' })],
    trace: [step('../"><img', text)],
    beliefs: [belief('../up', text, { reversals: [{ at: AT, held: true, cause: 'trust' }] })],
    messages: [{ id: 'm1', at: AT, to: 'public', text }],
    'growth/journal': [round('r1', text, { isPublic: true })],
  });
  const { all, files, feed } = await publish(home);

  for (const bad of ['<script', '<img', ']]>', 'javascript:', '\u0001', '\ufffe', '../']) {
    assert.ok(!all.includes(bad), bad);
  }
  assert.match(files['posts.html'], /&#60;script&#62;x.*&#38;amp;.*🐦/);
  assert.equal(feed.items.length, 4);
  for (const [, content] of files['feed.xml'].matchAll(/<content[^>]*>([^<]*)/g)) {
    assert.doesNotMatch(content, /&#60;(?:script|img)/);
  }
});

test('a private address is not shown, and one with a login or a key has only its host', async (t) => {
  const hidden = [
    'http://127.0.0.1:81/a',
    'http://[::1]/',
    'http://10.1.2.3/',
    'http://nas/a',
    'http://wiki.internal/',
    'file:///a',
  ];
  const endings = [
    '?api_key=1',
    '?a=1&X-Amz-Signature=1',
    '#access_token=1',
    '?to=%2F%3Ftoken%3D1',
    `sk-${'a1'.repeat(12)}`,
  ];
  const keyed = [
    'https://ann:pw@pages.example/',
    ...endings.map((end) => `https://pages.example/${end}`),
  ];

  for (const url of hidden) assert.deepEqual(publicPartsOf(url, []), {}, url);
  for (const url of keyed) assert.deepEqual(publicPartsOf(url, []), { host: 'pages.example' }, url);
  assert.ok(publicPartsOf('https://pages.example/?id=1&author=ann', []).href);

  const urls = [...hidden, ...keyed];
  const home = homeWith(t, {
    episodes: urls.map((url, index) => reading(`e${index}`, 'Words.', { url })),
    messages: [
      { id: 'm1', at: AT, to: 'public', text: urls.filter((url) => /^http/.test(url)).join(' ') },
    ],
  });
  const { all } = await publish(home);
  assert.doesNotMatch(all, /href="http|127\.0|10\.1\.2|wiki|ann:pw|token|api_key|sk-a1/);
});

test("records that are not public, the owner's name and the machine's folders are in no file", async (t) => {
  const { marker } = ENGLISH;
  const reversals = [{ at: AT, held: false, cause: 'evidence', to: 'b2' }];
  const home = homeWith(t, {
    persona: { owner: 'Ada Quill' },
    episodes: [
      reading('e1', 'Ada would like this. Adaptive.', { belief: 'b2' }),
      reading('e2', marker, { audience: 'owner' }),
      reading('e3', marker, { audience: 'cli:ann' }),
    ],
    trace: [step('e2', marker), step('gone', marker)],
    story: [{ at: AT, kind: 'read', text: marker }],
    beliefs: [
      belief('b1', 'Open', { held: false, rivals: ['b2'], reversals }),
      belief('b2', marker, { audience: 'owner' }),
    ],
    messages: ['owner', 'cli:ann'].map((to) => ({ id: to, at: AT, to, text: marker })),
  });
  const rounds = [
    round('r1', marker),
    round('r2', home.path('state/x'), { isPublic: true, stopped: marker }),
  ];
  writeLog(home, 'growth/journal', rounds);
  home.write('state/outbox/pending/d1.json', {
    id: 'd1',
    at: AT,
    kind: 'post',
    title: 'Post?',
    text: marker,
  });
  for (const file of ['persona/memory.md', 'persona/self.md', 'state/journal/2026-03-04.md'])
    home.write(file, marker);

  const { all, files } = await publish(home);
  for (const word of [marker, 'Ada ', 'belief-b2', home.folder])
    assert.ok(!all.includes(word), word);
  assert.match(files['readings.html'], /\[my person\] would like this\. Adaptive/);
  assert.match(files['growth.html'], /4 March 2026.*1 change reverted<.*not public/s);
});

for (const [way, words] of [
  ['message', ENGLISH],
  ['link', ENGLISH],
  ['look-up', CHINESE],
]) {
  test(`what came in private by a ${way} is in no file, with a model that repeats all it sees`, async (t) => {
    const { home, model } = await markedLife(t, { way, words, nights: 1 });
    home.write('persona/memory.md', words.secret);

    const server = createServer((_, response) => response.end('The tides are late.'));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    t.after(() => server.close().closeAllConnections());
    const url = `http://127.0.0.1:${server.address().port}/tides`;
    const web = { allowHosts: [new URL(url).host], minDelayMs: 0 };
    home.write('config.json', { ...JSON.parse(home.read('config.json')), web });

    const { ctx, pages, act } = await openLife(home, model);
    pages.set(url, 'The tides are late.');
    ctx.world.readingList.keep({ url, title: 'Tides' });
    await act('read').finally(() => ctx.dispose());

    assert.match((await publish(home)).files['readings.html'], /class="bet"/);
    assert.notDeepEqual(placesOf(home, words.marker), []);
    for (const word of [words.marker, words.other]) assert.deepEqual(placesInSite(home, word), []);
  });
}

test('what was forgotten leaves the site when it is published again', async (t) => {
  const { home, id, words } = await markedLife(t, { way: 'page', nights: 1 });
  await publish(home);
  assert.notDeepEqual(placesInSite(home, words.marker), []);

  await home.hh('forget', id);
  const { removed } = await publish(home);
  assert.ok(removed.some((file) => file.startsWith('belief-')));
  assert.deepEqual(placesInSite(home, words.marker), []);
});

test('it neither overwrites nor removes a file that it did not write, or that was edited', async (t) => {
  const home = homeWith(t, { beliefs: [belief('b1', 'One'), belief('b2', 'Two')] });
  for (const file of ['index.html', 'CNAME', 'belief-mine.html'])
    home.write(`site/${file}`, 'Mine.');
  await publish(home);

  home.write('site/belief-b1.html', 'Mine.');
  home.write('state/beliefs.json', { beliefs: [], boilerplate: [] });
  const { files, removed, left } = await publish(home);

  assert.deepEqual(removed, ['belief-b2.html']);
  assert.deepEqual(
    left.map(({ file, why }) => `${file} ${why}`),
    ['belief-b1.html outdated', 'index.html foreign'],
  );
  assert.equal(Object.values(files).filter((text) => text === 'Mine.').length, 4);
});

test('the state folder, an export, a link, a file and a bad address are refused', async (t) => {
  const home = homeWith(t, {});
  await home.hh('export', home.path('vault'));
  symlinkSync(home.path('state'), home.path('link'));
  const refused = (name, message, ...flags) =>
    assertUsageError(home, ['publish', home.path(name), ...flags], message);

  await assertUsageError(home, ['publish'], /hh publish DIR/);
  for (const name of ['state/site', 'state-dry/site', 'link/site'])
    await refused(name, /in the state folder/);
  await refused('', /holds the state folder/);
  await refused('vault', /holds an export/);
  await refused('link', /symbolic link/);
  await refused('config.json', /not a folder/);
  for (const url of [
    'example.org',
    'ftp://example.org',
    'https://a:b@example.org',
    `${BASE}?key=1`,
  ]) {
    await refused('site', /--url must be/, '--url', url);
  }
  assert.ok(!existsSync(home.path('site')) && !existsSync(home.path('state/site')));
});
