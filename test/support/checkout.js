// A git checkout with the layout of the harness and hardly any code, so that its gates take seconds. It
// has the real linter and compiler. Its rehearsal only reports the number of dreams in its source.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { ROOT } from './home.js';

export const testOf = (name, check) => `import assert from 'node:assert';
import { test } from 'node:test';
import * as words from '../../dist/src/cli/words.js';

test('${name}', () => ${check});
`;

/** A committed link to a private file. It is in a folder that the linter skips. */
export const LINK = 'test/frozen/release-0/link.md';

const FILES = {
  '.gitignore': 'node_modules\ndist\nprivate.txt\n',
  'package.json': '{ "type": "module" }\n',
  '.biome.json': readFileSync(join(ROOT, '.biome.json'), 'utf8'),
  'tsconfig.json': JSON.stringify({
    compilerOptions: {
      strict: true,
      module: 'nodenext',
      rootDir: '.',
      outDir: 'dist',
      types: ['node'],
      skipLibCheck: true,
    },
    include: ['src'],
  }),
  'examples/README.md': 'None.\n',
  'bin/setup.js': `import { execFileSync } from 'node:child_process';

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc']);
`,
  'src/kernel.ts': 'export const SIZE = 1;\n',
  'src/cli/words.ts': "// The words.\nexport const HELLO = 'hello';\nexport const DREAMS = 30;\n",
  'src/checks/main.ts': `import { readFileSync } from 'node:fs';
import { DREAMS } from '../cli/words.js';

const shares = { answeredShare: 1, ruleBreakingShare: 0, valence: 0, arousal: 0 };
const counts = { days: 30, nightHours: 8, dreams: DREAMS, usd: 1, firstMessages: 9 };
const life = { ...shares, ...counts, steps: { read: 9 }, uses: {}, problems: [] };
console.log(readFileSync('token', 'utf8') + JSON.stringify(life));
`,
  'test/run.js': `import { spawnSync } from 'node:child_process';

const args = ['--test', '--test-reporter=spec', 'test/cli/words.test.js'];
process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status;
`,
  'test/cli/words.test.js': testOf('it greets', "assert.equal(words.HELLO, 'hello')"),
};

export function checkoutFor(t) {
  const folder = mkdtempSync(join(tmpdir(), 'hh-checkout-'));
  t.after(() => rmSync(folder, { recursive: true, force: true }));

  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  const git = (...args) =>
    execFileSync('git', ['-C', folder, ...identity, ...args], { encoding: 'utf8' }).trim();

  for (const [path, text] of Object.entries({ ...FILES, 'private.txt': 'A private zebra.' })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  mkdirSync(dirname(join(folder, LINK)), { recursive: true });
  symlinkSync(join(folder, 'private.txt'), join(folder, LINK));

  git('init', '--quiet', '--initial-branch=main');
  git('add', '.');
  git('commit', '--quiet', '--message', 'Start');

  /** All that a user would notice. */
  const snapshot = () => [
    git('status', '--porcelain', '--ignored'),
    git('rev-parse', 'HEAD'),
    git('worktree', 'list'),
    git('for-each-ref'),
  ];
  return { folder, git, snapshot };
}
