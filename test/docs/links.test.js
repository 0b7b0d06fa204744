// Checks that the links and the repository paths in the docs lead somewhere.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../support/home.js';

const READMES = ['.', 'examples/personas', 'persona', 'plugins'].map((folder) =>
  join(folder, 'README.md'),
);
const MANUAL = readdirSync(join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name));

const CODE_BLOCK = /^ *```.*?^ *```/gms;
const RELATIVE_LINK = /\]\((?![a-z]+:)([^)\s]+)\)/g;
const REPOSITORY_PATH = /(?<![\w./-])((?:src|test|examples)\/(?:[\w./-]*[\w/])?)/g;

const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const proseOf = (page) => read(page).replace(CODE_BLOCK, '');

/** Every match of `pattern` in every page, as the page and the matched target. */
function findAll(pattern, textOf) {
  const found = [...READMES, ...MANUAL].flatMap((page) =>
    [...textOf(page).matchAll(pattern)].map(([, target]) => ({ page, target })),
  );
  assert.ok(found.length > 50);
  return found;
}

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function isBroken({ page, target }) {
  const [path, anchor] = target.split('#');
  const file = path ? join(dirname(page), path) : page;

  if (!existsSync(join(ROOT, file))) return true;
  return anchor !== undefined && !anchorsOf(file).includes(anchor);
}

test('every relative link in the docs leads to a file, and to a heading if it names one', () => {
  assert.deepEqual(findAll(RELATIVE_LINK, proseOf).filter(isBroken), []);
});

test('every path under src/, test/ or examples/ that the docs name exists', () => {
  const isMissing = ({ target }) => !existsSync(join(ROOT, target));
  assert.deepEqual(findAll(REPOSITORY_PATH, read).filter(isMissing), []);
});
