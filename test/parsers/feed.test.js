// Tests the feed parser on each format, on sloppy feeds and on broken ones.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createDice } from '../../dist/src/lib/dice.js';
import { Fault } from '../../dist/src/lib/fault.js';
import { parseFeed } from '../../dist/src/parsers/feed.js';

// The zone is far from UTC, so that a date parsed as local time fails the test.
process.env.TZ = 'Asia/Kathmandu';

const parse = (text) => parseFeed(Buffer.from(text), { url: 'https://example.org/dir/feed' });
const rss = (fields) => `<rss><channel><item>${fields}</item></channel></rss>`;
const item = (fields) => parse(rss(fields)).items[0];

const TIDES = {
  title: 'Tides & moons',
  link: 'https://example.org/sea/1',
  published: '2024-03-02T01:30:00.000Z',
  summary: 'High. Low.',
};

const FEEDS = {
  'RSS 2.0': `<?xml version="1.0"?><rss><channel><image><title>Logo</title></image>
    <title>Sea</title><item><title>Tides & moons</title><guid>https://example.org/sea/1</guid>
    <pubDate>Fri, 01 Mar 2024 20:30:00 EST</pubDate>
    <description><![CDATA[<p>High.</p><p>Low.</p>]]></description></item></channel></rss>`,
  'RSS 1.0': `<rdf:RDF xmlns:d="http://purl.org/dc/elements/1.1/"><channel><title>Sea</title>
    </channel><item><d:title>Tides &amp;amp; moons</d:title><link>../sea/1</link>
    <d:date>2024-03-02T01:30Z</d:date><description>High.<br>Low.</description></item></rdf:RDF>`,
  'Atom 0.3': `<feed><title mode="base64">U2Vh</title><entry><link href=/sea/1 />
    <title type="text/html" mode="escaped">&lt;b>Tides&lt;/b> &amp;amp; moons</title>
    <issued>2024-03-02T01:30:00</issued><summary>High. Low.</summary></entry></feed>`,
  'Atom 1.0': `<feed xml:base="/sea/x/"><title>Sea</title><entry xml:base="../">
    <source><title>Other</title></source><title>Tides &amp; moons</title>
    <link rel="self" href="self"/><link type="application/pdf" href="pdf"/><link href='1'/>
    <updated>2025-01-01T00:00:00Z</updated><published>2024-03-02T09:30:00+08:00</published>
    <content type="xhtml"><div><p>High.</p><p>Low.</p></div></content></entry></feed>`,
  'JSON Feed': JSON.stringify({
    version: 'https://jsonfeed.org/version/1.1',
    title: 'Sea',
    items: [
      null,
      {
        title: TIDES.title,
        url: '/sea/1',
        date_modified: TIDES.published,
        content_html: 'High.<br>Low.',
      },
    ],
  }),
};

for (const [format, text] of Object.entries(FEEDS)) {
  test(`${format} gives plain text, an absolute link and a date in UTC`, () => {
    assert.deepEqual(parse(text), { title: 'Sea', items: [TIDES] });
  });
}

test('dates are read as feeds write them, and impossible ones are null', () => {
  const read = (date) => item(`<pubDate>${date}</pubDate>`).published;
  const same = [
    '2024-3-2 1:30:00',
    '2024-03-02T07:00:00.123+05:30',
    '20240302T013000Z',
    '2024年3月2日 01:30',
    '02 Mar 24 0130 GMT',
    'Saturday, 2 March 2024 09:30:00 GMT+8',
    'March 1st, 2024 at 5:30 PM PST',
    'Sat Mar  2 02:30:00 CET 2024',
    'Sat Mar 02 2024 02:30:00 GMT+0100 (CET)',
  ];
  for (const date of same) assert.equal(read(date), TIDES.published, date);
  for (const date of ['soon', '2023-02-29', '2024-03-02 25:00']) assert.equal(read(date), null);
});

test('a link is a web address or null', () => {
  assert.equal(item('<link>javascript:void(0)</link><guid>17</guid>').link, null);
  assert.equal(item('<guid isPermaLink="false">https://example.org/</guid>').link, null);
  assert.equal(item(`<link>/${'a'.repeat(5000)}</link>`).link, null);
});

test('text loses control characters, and keeps brackets that are not HTML', () => {
  assert.equal(item('<title>&#27;[31mVec&lt;T>\x07 \u202e< 3</title>').title, 'Vec<T> < 3');
});

test('unclosed tags and a truncated end lose no entry', () => {
  const { items } = parse('<rss><channel><item><title>A</b></title><item><title>B');
  assert.deepEqual(
    items.map(({ title }) => title),
    ['A', 'B'],
  );
});

test('input that is not a feed is refused with the code "not-a-feed"', () => {
  for (const text of ['', '<html><feed/></html>', '{', '{"items":[]}', '<rdf:RDF/>']) {
    assert.throws(() => parse(text), {
      code: 'not-a-feed',
      message: /not an RSS, Atom or JSON feed/,
    });
  }
});

test('the entities of a DOCTYPE are not expanded', () => {
  const doctype = '<!DOCTYPE rss [<!ENTITY one "<x>&one;"><!ENTITY two SYSTEM "two.txt">]>';
  assert.equal(parse(doctype + rss('<title>&one;&two;</title>')).items[0].title, '&one;&two;');
});

test('nesting and attributes past the limits are dropped, and the rest is read', () => {
  const many = Array.from({ length: 100 }, (_, index) => `a${index}=""`).join(' ');
  const read = item(`<title>${'<b>'.repeat(50_000)}Deep</title><link ${many} href="/1"/>`);
  assert.deepEqual(read, { title: 'Deep', link: null, published: null, summary: null });
});

test('a mutated feed gives clean fields or a Fault', () => {
  const dice = createDice('feeds');
  const fragments = [
    '',
    ...'<>"\'&/=\0\x1b9',
    '<!--',
    '<![CDATA[',
    '<!D',
    '&#0;',
    '&#xd800;',
    '<item>',
  ];

  for (let round = 0; round < 3000; round++) {
    const text = dice
      .pick(Object.values(FEEDS))
      .replace(/./gs, (old) => (dice.roll() < 0.01 ? dice.pick(fragments) : old));
    try {
      for (const { title, link, published, summary } of parse(text).items) {
        assert.doesNotMatch(`${title}${link}${summary}`, /\p{Cc}/u);
        if (link) assert.match(link, /^https?:\/\//i);
        if (published) assert.equal(new Date(published).toISOString(), published);
      }
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
    }
  }
});
