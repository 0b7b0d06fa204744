import assert from 'node:assert/strict';
import { test } from 'node:test';
import { selectPassages } from '../../dist/src/lib/passages.js';
import { findQuote } from '../../dist/src/lib/quote.js';
import { countTokens, cut, plain, sentences } from '../../dist/src/lib/text.js';

test('a quote is found despite different spacing and quotation marks, and is never invented', () => {
  const page = 'Intro.\nIt’s a “small”\n  bird (Apus apus) — it never lands. 雨燕一生几乎不落地。';
  const quote = `"it's a "small" bird (Apus apus) - it never lands"`;

  assert.equal(findQuote(page, quote), 'It’s a “small” bird (Apus apus) — it never lands.');
  assert.equal(findQuote(page, '编的一句。雨燕一生几乎不落地。'), '雨燕一生几乎不落地。');
  assert.equal(findQuote(page, 'It is a large bird that always lands'), undefined);
  assert.equal(findQuote(page, 'bird'), undefined);
});

test('cutting never splits a grapheme', () => {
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

test('plain text holds no terminal control sequences', () => {
  assert.equal(plain('a\x1b[2Jb\x1b]0;title\x07c\x9bd\u202ee\r\n\tf'), 'abcde\n\tf');
});

test('a long text keeps its opening and the passages relevant to the question, in any script', () => {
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
