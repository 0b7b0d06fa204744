import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseSkill, skillText } from '../../dist/src/parsers/skill.js';

test('a skill is read back as it was written, whatever its description holds', () => {
  const skill = {
    name: 'brief',
    description: 'Say: "less" \\ acts: growth',
    acts: ['reply'],
    when: ['tea', '茶'],
    body: '---\nBe brief.',
  };
  assert.deepEqual(parseSkill(skillText(skill)), skill);
});

test('front matter may have a folded text, an unquoted colon, a list and Windows line ends', () => {
  const text =
    '---\nname: Odd Name\ndescription: >\n  Use when: you dig\n  deep.\nmetadata:\n  acts: [dig, read]\n---\nBody';
  const { description, acts, body } = parseSkill(text.replaceAll('\n', '\r\n'));
  assert.deepEqual([description, acts, body], ['Use when: you dig deep.', ['dig', 'read'], 'Body']);
});

test('a file without a description is no skill', () => {
  for (const text of ['', '# Notes', '---\nname: a\n---\nBody'])
    assert.equal(parseSkill(text), undefined);
});
