// What a robots.txt allows, by RFC 9309.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createDice } from '../../dist/src/lib/dice.js';
import { parseRobots } from '../../dist/src/parsers/robots.js';

const ALL = 'User-agent: *\n';

function check(text, { allowed = [], refused = [] }) {
  const allows = parseRobots(text, 'human-harness');
  assert.deepEqual([...allowed, ...refused].filter(allows), allowed);
}

test('the groups that name us are merged, and replace the group for everyone', () => {
  const text = `\ufeffUser-agent: Human-Harness/1.0\rCrawl-delay: 5\r\nUser-agent: other
    Disallow: /a # why\n${ALL}Disallow: /b\nUSER-AGENT : human-harness\nDisallow: /c
    User-agent: human\nDisallow: /d`;
  check(text, { allowed: ['/b', '/d', '/A'], refused: ['/a', '/c/1'] });
  check(`User-agent: human-harness\nDisallow:\n${ALL}Disallow: /`, { allowed: ['/'] });
  check('Disallow: /', { allowed: ['/'] });
});

test('the longest rule wins, Allow wins a tie, and robots.txt is always allowed', () => {
  check(`${ALL}Disallow: /\nDisallow: /a\nAllow: /a\nDisallow: /a/b`, {
    allowed: ['/a', '/robots.txt'],
    refused: ['/', '/a/b'],
  });
});

test('a star matches any text and a final dollar matches the end', () => {
  check(`${ALL}Disallow: /*.pdf$\nDisallow: /x$\nDisallow: /ab*b$\nDisallow: /*?s=`, {
    allowed: ['/a.pdf?1', '/x/x', '/ab'],
    refused: ['/a.pdf.pdf', '/x', '/abb', '/a?s=1'],
  });
});

test('percent-encoding makes no difference, except to a slash in the path', () => {
  const rules = ['/潮', '/%7ea', '/b%2fc', '/s%2A', '/go?to=https://a'];
  check(ALL + rules.map((rule) => `Disallow: ${rule}\n`).join(''), {
    allowed: ['/b/c', '/sea'],
    refused: ['/%e6%bd%ae', '/~a', '/b%2Fc', '/s*', '/go?to=https%3A%2F%2Fa'],
  });
});

test('only whole lines in the first 500 KiB count', () => {
  const head = `${ALL}Disallow: /a\n#`.padEnd(500 * 1024 - 10, '.');
  check(`${head}\nAllow: /about\nDisallow: /b`, { allowed: ['/b'], refused: ['/a', '/about'] });
});

test('a rule with many stars is matched without backtracking', () => {
  check(`${ALL}Disallow: /${'*a'.repeat(500)}b`, { allowed: [`/${'a'.repeat(5000)}`] });
});

test('any rule matches as the same regular expression would', () => {
  const dice = createDice('patterns');
  const word = (letters) => Array.from({ length: dice.between(0, 7) }, () => dice.pick(letters));

  for (let round = 0; round < 3000; round++) {
    const rule = `/${word(['a', 'b', '*']).join('')}${dice.pick(['', '$'])}`;
    const path = `/${word(['a', 'b']).join('')}`;
    const isMatch = new RegExp(`^${rule.replaceAll('*', '.*')}`).test(path);
    assert.equal(parseRobots(`${ALL}Disallow: ${rule}`, 'hh')(path), !isMatch, `${rule} ${path}`);
  }
});

test('a mutated file always gives an answer', () => {
  const dice = createDice('robots');
  const fragments = ['', '*', '$', '%', '%f', '\n', ':', '#', '?', '\0', '\ud800', '潮', ALL];
  const mutate = (text) =>
    text.replace(/./gs, (old) => (dice.roll() < 0.1 ? dice.pick(fragments) : old));

  for (let round = 0; round < 2000; round++) {
    const allows = parseRobots(mutate(`${ALL}Disallow: /a*b$\nAllow: /%7Ea?b=%2F`), 'hh');
    assert.equal(typeof allows(mutate('/a/b?c=%2F')), 'boolean');
  }
});
