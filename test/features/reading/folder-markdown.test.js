import assert from 'node:assert/strict';
import { test } from 'node:test';
import { textOf } from '../../../dist/src/features/reading/folder/files.js';
import { parseNote } from '../../../dist/src/features/reading/folder/markdown.js';

const parse = (text) => parseNote('/vault/Boiler.md', text);
const NOTE = `---
aliases:
  - The heater
  - "Old, loud one"
tags: [house, "#repairs"]
fitter: "[[People/Ann Lee|Ann]]"
cssclasses: wide
---
It was serviced in May. #house/heating ^a1b2
`;

test('front matter gives names and properties', () => {
  assert.deepEqual(parse(NOTE), {
    title: 'Boiler',
    names: ['The heater', 'Old, loud one', 'house', 'repairs', 'house/heating'],
    text: 'aliases: The heater, Old, loud one\ntags: house, #repairs\nfitter: Ann\n\nIt was serviced in May. #house/heating',
  });
  assert.equal(parse('---\ntitle: "Gas: a history"\n---\nText').title, 'Gas: a history');
  assert.equal(parse('---\n---\nText').text, 'Text');
  assert.match(parse('---\nOnly prose.\n---\nMore.').text, /Only prose/);
});

test('a note reads the same however it was saved', () => {
  const saved = [
    Buffer.from(NOTE.replaceAll('\n', '\r\n')),
    Buffer.from(NOTE.replaceAll('\n', '\r')),
    Buffer.from(NOTE.replaceAll('\n', '  \n')),
    Buffer.from(`\ufeff${NOTE}`),
    Buffer.from(`\n\n${NOTE}`),
    Buffer.from(NOTE.replaceAll(' ', '\u00a0')),
    Buffer.from(NOTE.replace('May', 'M\0ay')),
    Buffer.from(`\ufeff${NOTE}`, 'utf16le'),
  ];
  for (const bytes of saved) assert.deepEqual(parse(textOf(bytes)), parse(NOTE));

  assert.equal(textOf(Buffer.from('Café au lait', 'latin1')), undefined);
  assert.equal(textOf(Buffer.from([80, 75, 0, 0, 3])), undefined);
});

test('a link or an embed becomes its label, except in code', () => {
  const cases = {
    '[[Note]] [[dir/Note.md|label]] [[Note#Heading]]': 'Note label Note > Heading',
    '[[Note#^block]] [[#Here]] | [[Note\\|cell]] |': 'Note Here | cell |',
    '![[plan.png|300x200]] ![[../../secret]] [[Year|2024]]': 'plan.png secret 2024',
    '[a page](https://example.com/a) ![](data:image/png;base64,AAAA)': 'a page',
    'Shown%% hidden\nstill hidden %%.': 'Shown.',
    '`[[ -f x ]]` and\n```\n%%a%% [[b]]\n```': '`[[ -f x ]]` and\n```\n%%a%% [[b]]\n```',
  };
  for (const [written, read] of Object.entries(cases)) assert.equal(parse(written).text, read);
});
