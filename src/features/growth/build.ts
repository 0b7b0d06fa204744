// Builds one task. Every call is a fresh context: the manual, the task, the files as they stand, and
// the last failure. No model judges the result; the gates do.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../../kernel.ts';
import { withDeadline } from '../../lib/deadline.ts';
import { codeOf, Fault, messageOf } from '../../lib/fault.ts';
import { PACKAGE_ROOT } from '../../lib/package.ts';
import * as s from '../../lib/schema.ts';
import { cut, oneLine } from '../../lib/text.ts';
import { MINUTE } from '../../lib/units.ts';
import type { Task } from './assess.ts';
import { type Gates, KIT, PLUGIN, SERVICES, TEST } from './gates.ts';
import type { Files } from './installed.ts';

const MANUAL = join(PACKAGE_ROOT, 'docs', 'PLUGINS.md');
const MOST_FILES = 3;
const MAX_FILE_BYTES = 16_000;
const MOST_REPAIRS = 10;
const DEADLINES = { build: 20 * MINUTE, repair: 10 * MINUTE };
/** It gives up when it has met the very same failure this many times. */
const REPEATS = 3;
/** These are the task's failures, which a repair might mend. Any other ends the round. */
const MENDABLE = ['gate', 'guarded', 'invalid', 'late'];

const instructions = (
  name: string,
) => `Write the plugin for the task, or mend it if there is a failure.
- "${PLUGIN}" is plain JavaScript, with no types and no imports. It exports name = '${name}', inject and apply(ctx).
- It defines only acts, drives, affects and voice rules. An act needs a drive, and must lower it.
- It may inject only: ${SERVICES.join(', ')}.
- It should happen a few times a week, and never crowd out sleep, reading or replies.
- "${TEST}" uses node:test and node:assert. It must pass with the plugin and fail without it. Like so:
  import assert from 'node:assert'; import { test } from 'node:test'; import { life } from './${KIT}';
  test('it works', async () => { const ctx = await life(); assert.ok((await ctx.acts.get('ACT').run()).story); });`;

const SCHEMA = s.object({
  files: s.array(
    s.object(
      { path: s.string(), text: s.string() },
      { description: 'an object with "path" and the whole "text"' },
    ),
    { minItems: 1, description: 'the files to write or replace' },
  ),
});

interface Bench {
  gates: Gates;
  /** Puts a file in the staging folder, or refuses its path. */
  stage(path: string, text: string): void;
  progress(line: string): void;
}

export interface Built {
  files: Files;
  repairs: number;
  /** One or the other. */
  rehearsal?: string;
  failure?: string;
}

/** Times, counts and line numbers differ between two runs of one failure. */
const kindOf = (failure: string) => failure.replace(/[\d.]+/g, '#');

export async function build(ctx: Context, bench: Bench, task: Task, start: Files): Promise<Built> {
  const files = { ...start };
  const manual = readFileSync(MANUAL, 'utf8');
  const failures: string[] = [];

  function edit(path: string, given: string) {
    // Quoting turned some "<" into "‹", which the model may have copied.
    const text = given.replaceAll('‹', '<');
    const isExtra = ![PLUGIN, TEST, ...Object.keys(files)].includes(path);

    if (Buffer.byteLength(text) > MAX_FILE_BYTES) {
      throw new Fault('gate', `A file may have ${MAX_FILE_BYTES} bytes.`);
    }
    if (isExtra && new Set([PLUGIN, TEST, ...Object.keys(files)]).size >= MOST_FILES) {
      throw new Fault('gate', `A task may have ${MOST_FILES} files.`);
    }

    bench.stage(path, text);
    files[path] = text;
  }

  async function attempt(): Promise<string> {
    const asking = ctx.engine.ask({
      name: failures.length === 0 ? 'build' : 'repair',
      tier: 'deep',
      schema: SCHEMA,
      text: instructions(task.name),
      material: {
        manual: {
          text: manual,
          about: `act drive affect rule define story satisfies ${task.design}`,
        },
        task: `${task.purpose}\n${task.design}`,
        files: Object.entries(files)
          .map(([path, text]) => `// ${path}\n${text}`)
          .join('\n\n'),
        failure: failures.at(-1) ?? '',
      },
      maxTokens: 3000,
    });

    const deadline = failures.length === 0 ? DEADLINES.build : DEADLINES.repair;
    const answer = await withDeadline(deadline, 'Writing it', asking, 'late');
    const edited = answer.files.map(({ path, text }) => ({
      path: path.replace(/^\.\//, ''),
      text,
    }));
    for (const { path, text } of edited) edit(path, text);

    await bench.gates.checkSyntax(
      files,
      edited.map(({ path }) => path),
    );
    return bench.gates.pass(task.name, files, bench.progress);
  }

  for (let repairs = 0; ; repairs++) {
    bench.progress(repairs === 0 ? 'writing' : `repair ${repairs} of ${MOST_REPAIRS}`);
    try {
      return { rehearsal: await attempt(), files, repairs };
    } catch (error) {
      if (!MENDABLE.includes(codeOf(error))) throw error;

      const failure = messageOf(error);
      failures.push(failure);
      bench.progress(`failed: ${cut(oneLine(failure), 200)}`);

      const isStuck = failures.filter((one) => kindOf(one) === kindOf(failure)).length >= REPEATS;
      if (isStuck || repairs === MOST_REPAIRS) return { files, repairs, failure };
    }
  }
}
