import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createDice } from '../../dist/src/lib/dice.js';
import { Fault } from '../../dist/src/lib/fault.js';
import { extractArticle } from '../../dist/src/parsers/article.js';
import { resolveEntities } from '../../dist/src/parsers/entities.js';
import { findByClass, textOf } from '../../dist/src/parsers/markup.js';

const url = 'https://example.org/notes/tides';
const SEA = 'The sea is stretched into two bulges, one on each side of the earth.';
const MOON = 'The moon pulls hardest on the water nearest to it, and least on the far side.';
const OTHER = 'Here is a long remark that reads like prose but is no part of the article.';
const BODY = `<p>${SEA}</p><p>${MOON}</p>`;
const TEXT = `${SEA}\n\n${MOON}`;

const PAGE = `<!doctype html><html><head><meta charset="utf-8"><title>Tides | The Shore</title>
  <script>if (a < b) write("<p>${OTHER}</p>")</script></head><body>
  <nav><ul><li><a href="/">Home</a><li><a href="/news">News</a></ul></nav>
  <div class="page has-sidebar"><article><h1>Tides</h1><div class="byline">${OTHER}</div>
    <p>${SEA}<!-- <p>${OTHER} --><div class="shareBar">${OTHER}</div><h2><a href="#why">Why</a></h2>
    <p>${MOON} So <a href='../newton?a=1&amp;b=2'>Newton</a> saw.<p hidden>${OTHER}
    <h2>More</h2><ul><li><a href="/other">${OTHER}</a></ul></article>
  <div id="comments">${`<p>${OTHER}</p>`.repeat(9)}</div><aside>${OTHER}</aside></div>`;

const read = (page, contentType) => extractArticle(Buffer.from(page), { url, contentType });

test('the article is kept, and menus, comments and related links are dropped', () => {
  assert.deepEqual(read(PAGE), {
    title: 'Tides',
    text: `${SEA}\n\nWhy\n\n${MOON} So Newton saw.`,
    links: ['https://example.org/newton?a=1&b=2'],
  });
});

test('an article in sections is kept whole, however unequal they are', () => {
  const page = `<div><section>${BODY.repeat(4)}</section><section>${BODY}</section></div>`;
  assert.equal(read(page).text, Array(5).fill(TEXT).join('\n\n'));
});

test('a wrapper with a misleading class does not hide the article', () => {
  assert.equal(read(`<div class="sidebar-layout"><div>${BODY}</div></div>`).text, TEXT);
});

test('code keeps its lines, and a table is read row by row', () => {
  const page = `${BODY}<pre>if (x)\n  <span class="meta">y()</span></pre><table><tr><td>a<td>1<tr><td>b<td>2`;
  assert.equal(read(page).text, `${TEXT}\n\nif (x)\n  y()\n\na 1\n\nb 2`);
});

test('the site name is removed from the title only when the page shows which part it is', () => {
  const title = (rest) => read(`<title>Tides - The Shore</title>${rest}${BODY}`).title;

  assert.equal(title('<h1>Tides</h1><footer><h4>The Shore</h4></footer>'), 'Tides');
  assert.equal(title('<meta property="og:title" content="Tides">'), 'Tides');
  assert.equal(title('<meta property="og:site_name" content="The Shore">'), 'Tides');
  assert.equal(title(''), 'Tides - The Shore');
});

test('links respect <base>, are listed once each, and are web addresses only', () => {
  const anchors = ['a', 'a', '#top', 'mailto:a@example.org', 'javascript:go()', 'http://[']
    .map((href) => `<A HREF=${href}>x</A>`)
    .join('');
  assert.deepEqual(read(`<base href="/docs/"><p>${SEA}${anchors}`).links, [
    'https://example.org/docs/a',
  ]);
});

test('a script shell and a login form give no text', () => {
  const shell = `<div id="root"></div><noscript>${OTHER}</noscript><script>start()</script>`;
  const login = '<h1>Sign in</h1><form><label>Name</label><input><button>Go</button></form>';
  assert.deepEqual([read(shell).text, read(login).text], ['', '']);
});

test('the charset comes from the byte order mark, then the header, then the page', () => {
  const gbk = Buffer.from('<meta charset="gb2312"><title>\xb3\xb1\xcf\xab</title>', 'latin1');
  const marked = Buffer.from('\ufeff<title>潮汐</title>', 'utf16le');

  assert.equal(read(gbk).title, '潮汐');
  assert.equal(read(gbk, 'text/html; charset=iso-8859-1').title, '³±Ï«');
  assert.equal(read(marked, 'text/html; charset=gbk').title, '潮汐');
  assert.throws(() => read('<meta charset="runes">'), { code: 'charset' });
});

test('character references are resolved once, by name and by number', () => {
  assert.equal(resolveEntities('&Eacute;&yuml;&Omega;&euro;&check;&#x1F30A;&#146;'), 'ÉÿΩ€✓🌊’');
  assert.equal(
    resolveEntities('&amp;lt; &amp b &unknown; ?a&copy=1'),
    '&lt; & b &unknown; ?a&copy=1',
  );
  assert.equal(resolveEntities('&#0;&#xd800;&#x110000;'), '\ufffd'.repeat(3));
});

test('a fragment gives its text, and its elements by class', () => {
  assert.equal(
    textOf('1 < 2, <i title="a>b">tru</i>ly<p>next<style>p {}</style>'),
    '1 < 2, truly\nnext',
  );
  assert.deepEqual(findByClass('<a class="x hit" href="?a&amp;b">one <b>two</b></a>', ['hit']), [
    { className: 'hit', href: '?a&b', text: 'one two' },
  ]);
});

test('deep nesting and long attributes lose no text, and too many elements are refused', () => {
  assert.equal(read('<div>'.repeat(50_000) + BODY).text, TEXT);
  assert.deepEqual(read(`<p>${SEA}<a href="/${'a'.repeat(5000)}">x</a>`).links, []);
  assert.equal(read(`<div ${'a=b '.repeat(50_000)}>${BODY}`).text, TEXT);
  assert.throws(() => read('<br>'.repeat(200_001)), { code: 'too-complex' });
});

test('text nodes count towards the element limit, and a bare "<" does not split one', () => {
  assert.throws(() => read('a</em>'.repeat(200_001)), { code: 'too-complex' });
  assert.equal(textOf('< '.repeat(200_001)).length, 400_002);
});

test('an unmatched end tag closes its element, but never from inside a table or a block', () => {
  const inside = (html) => findByClass(html, ['x'])[0].text;

  assert.equal(inside('<div class=x><b>in</div>out'), 'in');
  assert.equal(inside('<h2 class=x><b>in</h3>out'), 'in');
  assert.equal(inside('<div class=x><table><td></div>in</table></div>out'), 'in');
  assert.equal(inside('<span class=x><p></span>in</p></span>out'), 'in');
});

test('only the first 2,000 links are kept', () => {
  const lines = Array.from({ length: 2001 }, (_, index) => `<p>${SEA}<a href=${index}>x</a>`);
  assert.equal(read(lines.join('')).links.length, 2000);
});

test('a mutated page gives clean text and web links, or a Fault', () => {
  const dice = createDice('pages');
  const fragments =
    '< > </ " \' = <!-- <pre> <table> </div> <script> <a &#27;[2J &#x202e; \x07 \x9b \0 \r'.split(
      ' ',
    );
  const mutations = [
    (page, at) => page.slice(0, at) + dice.pick(fragments) + page.slice(at),
    (page, at) => page.slice(0, at) + page.slice(at + dice.between(1, 60)),
    (page, at) => page.slice(0, at + dice.between(1, 200)) + page.slice(at),
  ];

  for (let round = 0; round < 2000; round++) {
    let page = PAGE;
    for (let step = 0; step <= round % 20; step++) {
      page = dice.pick(mutations)(page, Math.floor(dice.between(0, page.length)));
    }

    try {
      const { title, text, links } = read(page);
      assert.doesNotMatch(title + text, /[^\P{Cc}\n\t]|\u202e/u, `round ${round}`);
      for (const link of links) assert.match(link, /^https?:\/\//);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
    }
  }
});
