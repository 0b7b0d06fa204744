import assert from 'node:assert/strict';
import { test } from 'node:test';
import { splitText } from '../../dist/src/lib/split.js';

test('a long text breaks at a paragraph, or else at a sentence, and never inside a character', () => {
  assert.deepEqual(splitText('One two three.\n\nFour. Five six', 24), [
    'One two three.',
    'Four. Five six',
  ]);
  assert.deepEqual(splitText('潮水涨了。月亮升起来了', 8), ['潮水涨了。', '月亮升起来了']);
  assert.deepEqual(splitText('🌊🌊🌊', 5), ['🌊🌊', '🌊']);
});
