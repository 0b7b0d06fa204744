import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { selectPassages } from '../dist/src/lib/passages.js';
import { countTokens } from '../dist/src/lib/text.js';
import { blockedReason } from '../dist/src/parsers/blocked-page.js';
import { worldFor } from './support/app.js';
import { engineAt, homeFor, OUTSIDE } from './support/home.js';
import { goodModel, html, PROSE, promptName, serve } from './support/servers.js';

const PDF = `%PDF-1.4
1 0 obj << /Type /Catalog /Pages 2 0 R >> endobj
2 0 obj << /Type /Pages /Kids [3 0 R] /Count 1 >> endobj
3 0 obj << /Type /Page /Parent 2 0 R /MediaBox [0 0 300 100] /Contents 4 0 R
/Resources << /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >> >> endobj
4 0 obj << /Length 45 >> stream
BT /F 12 Tf 10 50 Td (Two tides a day.) Tj ET
endstream endobj
trailer << /Root 1 0 R >>`;

const siteOf = (t, pages) => serve(t, ({ url }) => pages[url.split('?')[0]] ?? { status: 404 });
const webOf = (site) => ({ allowHosts: [site.host], minDelayMs: 0 });

test('a long text keeps its opening and what bears on the question, in any script', () => {
  const cases = [
    [
      'The harbour was quiet, and the boats lay still in the grey light.',
      'Frigatebirds sleep on the wing.',
      'how a frigatebird sleeps',
    ],
    ['港口很安静，船都停在灰色的光里。', '军舰鸟在飞行中睡觉。', '军舰鸟怎么睡觉'],
  ];
  for (const [filler, needle, question] of cases) {
    const text = ['Opening.', ...Array(300).fill(filler), needle, ...Array(50).fill(filler)].join(
      '\n\n',
    );
    const kept = selectPassages(text, question, 200);
    assert.ok(
      countTokens(kept) <= 200 && kept.startsWith('Opening.') && kept.includes(needle),
      kept,
    );
  }
});

test('a wall is told from an article, even one about logging in', () => {
  assert.match(blockedReason('You need to enable JavaScript to run this app.'), /JavaScript/);
  assert.match(
    blockedReason('This story is for members. Please sign in to continue reading it.'),
    /login/,
  );
  assert.match(blockedReason('请先登录，登录后即可查看全文。'), /login/);
  assert.match(
    blockedReason('Solve this puzzle to prove that the request came from a human.'),
    /robots/,
  );
  assert.match(blockedReason('\ufffd\ufffda'.repeat(900)), /garbled/);
  assert.match(blockedReason(''), /no text/);
  assert.equal(blockedReason(`Nobody likes to sign in. ${PROSE} ${PROSE}`), undefined);
});

test('hh read prints a page with no control sequences, or why not with a failing exit', async (t) => {
  const site = await siteOf(t, {
    '/a': html('Tides', [`${PROSE} \x1b[2J&#27;[31m<a href="/b">More</a>`]),
    '/shell': {
      headers: { 'content-type': 'text/html' },
      body: '<div id="app"></div><script>start()</script>',
    },
    '/song': { headers: { 'content-type': 'audio/ogg' }, body: 'OggS' },
  });
  const home = homeFor(t, { web: webOf(site) });

  const { code, stdout } = await home.hh('read', `${site.url}/a`);
  assert.equal(code, 0);
  assert.ok(
    stdout.startsWith('Tides\n') &&
      stdout.includes(PROSE) &&
      stdout.endsWith(`${site.url}/b\n`) &&
      !stdout.includes('\x1b'),
  );

  for (const [path, reason] of [
    ['/shell', /script shell/],
    ['/song', /no reader takes audio\/ogg/],
    ['/none', /answered 404/],
  ]) {
    const refused = await home.hh('read', site.url + path);
    assert.equal(refused.code, 1);
    assert.match(refused.stderr, reason);
  }
  assert.equal((await home.hh('read', 'tides')).code, 2);
});

test("a plugin's reader takes over by address, and arXiv's prefers the full text", async (t) => {
  const site = await siteOf(t, {
    '/abs/1': html('A', [PROSE]),
    '/abs/2': html('B', [PROSE]),
    '/html/2': html('B', [`${PROSE} In full.`]),
  });
  const { world } = await worldFor(t, site, {}, { plugins: { arxiv: { baseUrl: site.url } } });

  assert.equal((await world.read(`${site.url}/abs/1`)).text, PROSE);
  assert.match((await world.read(`${site.url}/abs/2`)).text, /In full/);

  world.readers.define({
    name: 'mine',
    accepts: ({ url }) => url.endsWith('/1'),
    read: () => ({ text: 'Mine.', links: ['x', 'data:,'] }),
  });
  assert.deepEqual(await world.read(`${site.url}/abs/1`), {
    url: `${site.url}/abs/1`,
    title: '',
    text: 'Mine.',
    links: [`${site.url}/abs/x`],
  });
});

test('the pdf example reads a PDF, and says so when pdftotext is missing', async (t) => {
  const site = await siteOf(t, {
    '/a': { headers: { 'content-type': 'application/pdf' }, body: PDF },
  });
  const config = { web: webOf(site), plugins: { pdf: {} } };

  const bare = homeFor(t, config);
  bare.env.PATH = bare.folder;
  assert.match((await bare.hh('read', `${site.url}/a`)).stderr, /install poppler-utils/);

  if (spawnSync('pdftotext', ['-v']).error) return t.skip('it needs pdftotext');
  assert.equal((await homeFor(t, config).json('read', `${site.url}/a`)).text, 'Two tides a day.');
});

test('it searches, spends no deep call on a wall, reads what bears on its bet, and wanders on', async (t) => {
  const filler = Array.from(
    { length: 200 },
    (_, n) => `Paragraph ${n} is about the harbour, where boats lie still in grey light.`,
  );
  const pages = {
    '/wall': html('Members', [
      'Please sign in to continue reading this story, or create an account.',
    ]),
    '/long': html('Long', [
      `${PROSE} See <a href="/spring-tides">this</a>.`,
      ...filler,
      'In truth the moon does only two thirds of the work, and the sun does the rest.',
    ]),
    '/spring-tides': html('Spring tides', [PROSE]),
  };
  const site = await siteOf(t, pages);
  pages['/search'] = {
    body: {
      results: ['wall', 'long'].map((name) => ({ title: name, url: `${site.url}/${name}` })),
    },
  };

  const model = await serve(t, goodModel);
  const home = homeFor(t, {
    engine: engineAt(model, { contextTokens: 2048 }),
    web: webOf(site),
    plugins: { searxng: { baseUrl: site.url } },
    disable: [...OUTSIDE, 'act:journal', 'act:idle'],
  });
  const { stdout } = await home.hh('run', '--steps', '80');

  assert.match(stdout, /search +Searched for "How do tides work\?"\. Kept "wall" and "long"/);
  assert.match(stdout, /wander +Followed a link from "long" to "Spring tides"/);

  const deep = model.requests
    .filter((request) => promptName(request) === 'understand')
    .map(({ json }) => json.messages[1].content);
  assert.equal(deep.length, 2);
  assert.match(deep[0], /<page>\n.*\[…\].*two thirds of the work.*<\/page>/s);
  assert.ok(site.requests.some(({ url }) => url === '/wall'));
});
