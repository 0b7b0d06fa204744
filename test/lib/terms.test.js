import assert from 'node:assert/strict';
import { test } from 'node:test';
import { termsOf } from '../../dist/src/lib/terms.js';

test('the forms of a word give one term', () => {
  for (const forms of [
    'paint paints painted painting paintings',
    'run runs running ran',
    'story stories',
    'hike hiked hiking',
    'class classes',
    'movie movies',
    'tie ties',
    'try tries tried trying',
    'adopt adoption adopted',
    'organise organized organisation',
    "child children child's children’s",
    'café CAFE cafe\u0301 ｃａｆｅ',
    '1,000 1000 １０００',
    'книга книги книгами',
  ]) {
    const terms = termsOf(forms);
    assert.equal(terms.length, forms.split(' ').length, forms);
    assert.equal(new Set(terms).size, 1, `${terms}`);
  }
});

test('terms keep their order and repeats, and lose stop words', () => {
  assert.deepEqual(termsOf("The cat didn't see the cat at 3.14"), ['cat', 'see', 'cat', '3.14']);
  assert.deepEqual(termsOf('用Rust写诗'), ['用', 'rust', '写', '写诗', '诗']);
});
