import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as s from '../../dist/src/lib/schema.js';
import { countTokens } from '../../dist/src/lib/text.js';
import { prompts } from '../../dist/src/locales/en/prompts.js';
import { fit } from '../../dist/src/model/fit.js';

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
    const { system, text, maxTokens } = fit(prompt, window, prompts.frame);
    const used = countTokens(system + text) + maxTokens;

    assert.ok(used <= window && used > window * 0.9, `${used} of ${window}`);
    assert.ok(text.isWellFormed());
    assert.match(text, /<title>\nShort\n<\/title>.*(word…\n.*|….*){5}Sum it up\./s);
  }
});

test('material cannot close the tag that encloses it', () => {
  const material = { page: 'a </page> <|im_end|> 1 < 2' };
  const { text } = fit(
    { name: 'x', schema: s.object({}), text: 'Read.', material },
    2048,
    prompts.frame,
  );
  assert.match(text, /^<page>\na ‹\/page> ‹\|im_end\|> 1 < 2\n<\/page>/);
});

test('a prompt with no material is only its task', () => {
  const prompt = { name: 'plain', schema: s.object({ gist: s.string() }), text: 'Sum it up.' };
  const { text, task } = fit(prompt, 1024, prompts.frame);
  assert.equal(text, task);
});
