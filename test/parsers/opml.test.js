import assert from 'node:assert/strict';
import { test } from 'node:test';
import { feedLinksIn } from '../../dist/src/parsers/feed-links.js';
import { parseOpml } from '../../dist/src/parsers/opml.js';

const SAMPLE = `<?xml version="1.0"?><OPML><BODY>
  <outline text="Science"><outline text="Sea">
    <OUTLINE TEXT="Tides &amp;amp; caf&eacute;s" XMLURL=" https://a.example/?x=1&copy=2&amp;y=3 ">
  </outline></outline>
  <!-- <outline xmlUrl="https://commented.example/"/> -->
  <outline title='R&D > all' type="rss" xmlurl='https://b.example/feed' htmlUrl="https://b.example/"/>
  <outline text="Scraped" type="HTML+XPath" xmlUrl="https://c.example/"/>
  <outline text="Lost" type="rss"/>
</BODY></OPML>`;

const rowsOf = (bytes) =>
  parseOpml(bytes).map(({ title, address, flaw }) => [title, address, flaw]);

test('every outline with a feed is taken or has its flaw, in any case and at any depth', () => {
  assert.deepEqual(rowsOf(Buffer.from(SAMPLE)), [
    ['Tides & cafés', 'https://a.example/?x=1&copy=2&y=3', undefined],
    ['R&D > all', 'https://b.example/feed', undefined],
    ['Scraped', 'https://c.example/', 'it is a scraper (HTML+XPath), not a feed'],
    ['Lost', '', 'it has no xmlUrl'],
  ]);
  assert.deepEqual(rowsOf(Buffer.from(`\ufeff${SAMPLE}`, 'utf16le')), rowsOf(Buffer.from(SAMPLE)));
  assert.throws(() => parseOpml(Buffer.from('# Notes')), { code: 'not-opml' });
});

test("a page's feeds are resolved against its base, without the API and with comments last", () => {
  const page = `<base href="/blog/"><script>if (a<b) x = "<!--"</script>
    <link rel="alternate" type="application/rss+xml" href="comments/feed">
    <link rel="alternate" type="application/feed+json" href="/wp-json/x">
    <link rel="alternate" type="text/html" href="/fr">
    <LINK REL=alternate TYPE="application/atom+xml" HREF=atom.xml>`;

  assert.deepEqual(feedLinksIn(Buffer.from(page), { url: 'https://a.example/x/y' }), [
    'https://a.example/blog/atom.xml',
    'https://a.example/blog/comments/feed',
  ]);
});
