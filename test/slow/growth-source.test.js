import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { checkoutFor, LINK, testOf } from '../support/checkout.js';
import { growingHome, NO_SANDBOX } from '../support/growth.js';
import { assertUsageError, until } from '../support/home.js';

const options = { skip: NO_SANDBOX };
const WORDS = 'src/cli/words.ts';

const replace = (find, text, path = WORDS) => ({ path, find, replace: text });
const write = (path, text) => replace('', text, path);
const addWord = (name) => [
  replace('// The words.\n', `// The words.\nexport const ${name.toUpperCase()}   = "${name}"\n`),
  write(`test/cli/${name}.test.js`, testOf(name, `assert.ok(words.${name.toUpperCase()})`)),
];

/** `answers` are the builder's, in order, each a list of edits or a whole answer. */
async function sourceRound(t, names, answers) {
  const checkout = checkoutFor(t);
  const { home, script, prompts } = await growingHome(t, [], { engine: { contextTokens: 64_000 } });
  const tasks = names.map((name) => ({
    name,
    purpose: `Add ${name}`,
    design: 'A word.',
    files: [WORDS],
  }));

  function next() {
    const answer = answers.shift() ?? { edits: [], giveUp: 'I cannot.' };
    return Array.isArray(answer) ? { edits: answer } : answer;
  }
  Object.assign(script, {
    survey: { read: [WORDS, 'private.txt', LINK, '../../etc/hosts'] },
    'plan-source': { tasks },
    'build-source': next,
    'repair-source': next,
  });

  const args = ['evolve', '--source', '--checkout', checkout.folder];
  const failures = () =>
    prompts('repair-source').map((text) => /<failure>\n(.*)\n<\/failure>/s.exec(text)[1]);
  return { ...checkout, home, script, prompts, args, failures };
}

test(
  'a round makes a branch with a commit for each task that passes, and sees only public records',
  options,
  async (t) => {
    const answers = [
      addWord('bye'),
      { edits: [], giveUp: 'It cannot be done.' },
      addWord('thanks'),
    ];
    const { home, args, git, snapshot, prompts } = await sourceRound(
      t,
      ['bye', 'hard', 'thanks'],
      answers,
    );
    await home.hh('evolve', '--request', 'something about zebras');
    await home.hh('evolve', '--source', '--request', 'more words');
    const before = snapshot();

    const { tasks, branch, id } = await home.json(...args);
    assert.deepEqual(
      tasks.map(({ outcome }) => outcome),
      ['committed', 'reverted', 'committed'],
    );
    assert.equal(git('log', '--format=%s', `main..${branch}`), 'Add thanks\nAdd bye');
    assert.match(git('show', `${branch}:${WORDS}`), /^export const BYE = 'bye';$/m);
    assert.deepEqual(snapshot().slice(0, 3), before.slice(0, 3));
    assert.match(home.read(`state/growth/${id}/result-2.md`), /Reverted.*It cannot be done/s);

    const seen = ['assess', 'survey', 'plan-source', 'build-source'].flatMap(prompts).join('\n');
    assert.match(seen, /more words.*export const HELLO/s);
    assert.doesNotMatch(seen, /zebra|localhost/);

    const [draft] = await home.json('outbox');
    assert.match(draft.text, /1 existing tests pass unedited.*\+export const THANKS/s);
    await home.hh('approve', draft.id);
    assert.equal(git('rev-parse', 'HEAD'), before[1]);
  },
);

test(
  'each gate refuses a change that breaks it, and a task that cannot pass leaves no branch',
  options,
  async (t) => {
    const [word, newTest] = addWord('bye');
    const addLine = (line) => replace("HELLO = 'hello';", `HELLO = 'hello';\n${line}`);

    const { home, args, snapshot, failures } = await sourceRound(
      t,
      ['bye'],
      [
        [word],
        [newTest, addLine('export const ANY: any = 1;')],
        [replace('ANY: any', 'ANY: string')],
        [replace('ANY: string', 'ANY'), write(newTest.path, testOf('always', 'assert.ok(words)'))],
        [newTest, replace("'hello'", "'hi'")],
        [replace("'hi'", "'hello'"), replace('DREAMS = 30', 'DREAMS = 3')],
      ],
    );
    const before = snapshot();

    assert.equal((await home.json(...args)).tasks[0].outcome, 'reverted');
    const expected = [
      /needs a new test/,
      /^Lint.*noExplicitAny/s,
      /^Types.*TS2322/s,
      /must fail without the change/,
      /^Existing tests: it greets/,
      /^Rehearsal: dreams/,
    ];
    for (const [index, pattern] of expected.entries()) assert.match(failures()[index], pattern);
    assert.deepEqual([snapshot(), await home.json('outbox')], [before, []]);
  },
);

test(
  'what the model wrote can read no key, and change neither the tree nor the checkout',
  options,
  async (t) => {
    const answers = [];
    const { home, args, folder, failures } = await sourceRound(t, ['bye'], answers);
    home.env.OPENAI_API_KEY = 'zebra-key-for-the-test';

    const probe = `import { readFileSync, writeFileSync } from 'node:fs';
    const tried = (work) => { try { return String(work()); } catch (error) { return error.code; } };
    throw new Error(['FOUND', process.env.OPENAI_API_KEY, tried(() => readFileSync('${folder}/private.txt')),
      tried(() => writeFileSync('test/run.js', '')), tried(() => writeFileSync('node_modules/planted', '')),
      tried(() => writeFileSync('${folder}/planted', ''))].join());`;
    answers.push([addWord('bye')[0], write('test/cli/bye.test.js', probe)]);

    await home.hh(...args);
    assert.match(failures()[0], /FOUND,,ENOENT,EROFS,EROFS,ENOENT/);
    assert.equal(existsSync(join(folder, 'planted')), false);
  },
);

test(
  'a change to a guarded file or to a gate goes to a human with its patch, and onto no branch',
  options,
  async (t) => {
    const { home, args, snapshot, folder } = await sourceRound(
      t,
      ['kernel', 'lint'],
      [
        [replace('SIZE = 1', 'SIZE = 2', 'src/kernel.ts'), ...addWord('bye')],
        [replace('"noExplicitAny": "error"', '"noExplicitAny": "off"', '.biome.json')],
      ],
    );
    const before = snapshot();

    const { tasks, asked } = await home.json(...args);
    assert.deepEqual(
      [tasks.map(({ outcome }) => outcome), asked],
      [
        ['asked', 'asked'],
        ['src/kernel.ts', '.biome.json'],
      ],
    );

    const drafts = await home.json('outbox');
    const textOn = (file) => drafts.find(({ title }) => title.includes(file)).text;
    assert.match(textOn('kernel'), /\+export const SIZE = 2;.*Lint, types and build pass/s);
    assert.match(textOn('biome'), /\+.*"off".*No gate was run/s);

    for (const { id } of drafts) await home.hh('approve', id);
    assert.deepEqual(snapshot(), before);
    assert.match(readFileSync(join(folder, 'src/kernel.ts'), 'utf8'), /SIZE = 1/);
  },
);

test('a kill at any stage leaves the checkout as it was', options, async (t) => {
  for (const stage of [/Reading the source/, /gate: types/, /gate: the existing/, /Task 2/]) {
    const { home, args, snapshot, git } = await sourceRound(
      t,
      ['bye', 'thanks'],
      [addWord('bye'), addWord('thanks')],
    );
    home.env.TMPDIR = home.folder;
    const before = snapshot();

    const round = home.start(...args);
    await until(() => /Task 1|Reading/.test(round.output.stdout));
    await until(() => stage.test(round.output.stdout));
    round.child.kill('SIGKILL');
    await round.ended;

    assert.deepEqual(snapshot(), before, `${stage}`);
    git('fsck', '--no-dangling');
  }
});

test(
  'a round that cannot work is refused before any call, and --if-wished needs a wish',
  options,
  async (t) => {
    const { home, args, prompts } = await sourceRound(t, [], []);
    assert.match((await home.hh(...args, '--if-wished')).stdout, /No wish is open/);
    await assertUsageError(
      home,
      ['evolve', '--source', '--checkout', home.folder],
      /not a git checkout/,
    );

    await home.hh('config', 'unset', 'engine.contextTokens');
    await assertUsageError(home, args, /window of 32000 tokens/);
    assert.deepEqual(prompts('assess'), []);
  },
);
