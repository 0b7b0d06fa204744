import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  isListed,
  isLocal,
  isPublicAddress,
  normaliseUrl,
  siteOf,
} from '../dist/src/lib/address.js';
import { createCalendar } from '../dist/src/lib/calendar.js';
import { createCooldowns } from '../dist/src/lib/cooldowns.js';
import { top } from '../dist/src/lib/math.js';
import * as s from '../dist/src/lib/schema.js';
import { countTokens, cut, plain, sentences } from '../dist/src/lib/text.js';
import { FRAME, fit } from '../dist/src/model/fit.js';

test('cutting never splits a character, whatever it is made of', () => {
  const text = 'a𠮷e\u0301👩‍👩‍👧🇬🇧🇫🇷👍🏽读❤️z'.repeat(2);
  const starts = Array.from(new Intl.Segmenter().segment(text), ({ index }) => index);

  for (let length = 1; length < text.length; length++) {
    const kept = cut(text, length);
    assert.equal(
      kept.length - 1,
      starts.findLast((start) => start < length),
      `at ${length}`,
    );
  }
});

test('sentences end at a full stop in either script, but not after an initial', () => {
  const expected = ['Dr. Wu left the L.A. show.', '"Why?"', '他说：“不知道。”', '走了。'];
  assert.deepEqual(sentences('Dr. Wu left the L.A. show. "Why?" 他说：“不知道。”走了。'), expected);
});

test('plain text holds nothing that a terminal would obey', () => {
  assert.equal(plain('a\x1b[2Jb\x1b]0;title\x07c\x9bd\u202ee\r\n\tf'), 'abcde\n\tf');
});

test('a prompt fits any window, keeps its task, and cuts the long parts first', () => {
  const prompt = {
    name: 'long',
    schema: s.object({ gist: s.string() }),
    system: '我是谁。'.repeat(3000),
    text: 'Sum it up.',
    material: {
      title: 'Short',
      page: 'Tides 🌊 潮汐. '.repeat(9000),
      list: Array(5).fill('word '.repeat(900)),
    },
  };

  for (const window of [1024, 2000, 8192]) {
    const { system, text, maxTokens } = fit(prompt, window, FRAME.en);
    const used = countTokens(system + text) + maxTokens;

    assert.ok(used <= window && used > window * 0.9, `${used} of ${window}`);
    assert.ok(text.isWellFormed());
    assert.match(text, /<title>\nShort\n<\/title>.*(word…\n.*|….*){5}Sum it up\./s);
  }
});

test('material cannot close its own quotation', () => {
  const material = { page: 'a </page> <|im_end|> 1 < 2' };
  const { text } = fit(
    { name: 'x', schema: s.object({}), text: 'Read.', material },
    2048,
    FRAME.en,
  );
  assert.match(text, /^<page>\na ‹\/page> ‹\|im_end\|> 1 < 2\n<\/page>/);
});

test('only public addresses count as public, however they are spelled', () => {
  const closed =
    '127.0.0.1 0.0.0.0 10.1.2.3 172.31.0.1 192.168.1.1 169.254.169.254 100.64.0.1 198.18.0.1 224.0.0.1';
  const closedSix =
    '::1 :: fe80::1 fd00::1 ::ffff:127.0.0.1 ::ffff:a00:1 64:ff9b::7f00:1 2002:7f00:1:: ff02::1';

  for (const address of `${closed} ${closedSix} nonsense`.split(' ')) {
    assert.ok(!isPublicAddress(address), address);
  }
  for (const address of ['8.8.8.8', '172.32.0.1', '2606:4700::1', '64:ff9b::808:808']) {
    assert.ok(isPublicAddress(address), address);
  }
});

test('addresses are told apart by site, page, list and locality', () => {
  assert.equal(siteOf('https://a.blog.example.co.uk/x'), 'example.co.uk');
  assert.equal(
    normaliseUrl('http://www.example.org/a/?utm_source=x&b=1#top'),
    normaliseUrl('https://example.org/a?b=1'),
  );
  assert.ok(isListed(new URL('https://sub.example.org./'), ['Example.org']));
  assert.ok(!isListed(new URL('https://badexample.org/'), ['example.org']));
  assert.ok(!isListed(new URL('http://localhost:81/'), ['localhost:80']));
  assert.ok(
    isLocal(new URL('http://localhost:1234')) && !isLocal(new URL('https://api.example.org')),
  );
});

test('the calendar follows a change of offset to the second', () => {
  const { iso } = createCalendar('America/New_York');
  assert.equal(iso(Date.parse('2027-03-14T06:59:59Z')), '2027-03-14T01:59:59-05:00');
  assert.equal(iso(Date.parse('2027-03-14T07:00:00Z')), '2027-03-14T03:00:00-04:00');
  assert.equal(createCalendar('Asia/Kathmandu').iso(0), '1970-01-01T05:30:00+05:30');
});

test('a rest grows with each failure, and a clock set back cannot stretch it', () => {
  let now = 1000;
  const rests = createCooldowns(() => now);
  for (const _ of [1, 2]) rests.failed('model', (failures) => 10 * failures);
  assert.equal(rests.until('model'), 1020);

  now = 0;
  assert.equal(rests.until('model'), 20);
  now = 20;
  assert.equal(rests.isCoolingDown('model'), false);
});

test('the best few come first, and ties keep their order', () => {
  const words = ['bb', 'a', 'dddd', 'cc', 'ee'];
  const longest = (count) => top(words, count, (word) => word.length);

  assert.deepEqual(longest(3), ['dddd', 'bb', 'cc']);
  assert.deepEqual(longest(Infinity), ['dddd', 'bb', 'cc', 'ee', 'a']);
  assert.deepEqual(longest(0), []);
});
