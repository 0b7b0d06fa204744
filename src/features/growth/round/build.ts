// Has the model write a task's plugin, and repair it until it passes the gates. Each call has no
// history: it gets only the manual, the task, the present files and the last failure.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../../../kernel.ts';
import { withDeadline } from '../../../lib/deadline.ts';
import { codeOf, Fault, messageOf } from '../../../lib/fault.ts';
import { PACKAGE_ROOT } from '../../../lib/package.ts';
import * as s from '../../../lib/schema.ts';
import { cut, oneLine } from '../../../lib/text.ts';
import { MINUTE } from '../../../lib/units.ts';
import type { Gates } from '../gates/gates.ts';
import { ALLOWED_SERVICES, TEST_KIT_FILE } from '../gates/rules.ts';
import { type Files, PLUGIN_FILE, TEST_FILE } from '../state.ts';
import type { Task } from './plan.ts';

interface BuildTools {
  gates: Gates;
  /** Writes a file in the staging folder. Throws a "guarded" fault if its path is not allowed. */
  stage(path: string, text: string): void;
  progress(line: string): void;
}

type BuildResult = { repairs: number } & (
  | { files: Files; rehearsal: string }
  | { failure: string }
);

const MANUAL = join(PACKAGE_ROOT, 'docs', 'PLUGINS.md');
/** If the manual does not fit, the passages that best match these words and the task's design are kept. */
const MANUAL_KEYWORDS = 'act drive affect rule define story satisfies';

const MAX_FILES = 3;
const MAX_FILE_BYTES = 16_000;
const MAX_REPAIRS = 10;
/** The build is given up when the same failure has happened this often. */
const MAX_SAME_FAILURES = 3;
const DEADLINE_MS = { build: 20 * MINUTE, repair: 10 * MINUTE };
/** The codes of the failures that a repair might fix. Any other failure ends the round. */
const REPAIRABLE = ['gate', 'guarded', 'invalid', 'late'];

/** Times, counts and line numbers differ between two runs that fail in the same way. */
const withoutNumbers = (failure: string) => failure.replace(/[\d.]+/g, '#');

/** Resolves to the files that the model wants to write or replace. */
async function askForEdits(ctx: Context, task: Task, files: Files, failure?: string) {
  const prompt = ctx.persona.locale.growthPrompts.build;
  const name = failure === undefined ? 'build' : 'repair';
  const file = s.object({ path: s.string(), text: s.string() }, { description: prompt.file });
  const sources = Object.entries(files).map(([path, text]) => `// ${path}\n${text}`);

  const asking = ctx.engine.ask({
    name,
    tier: 'deep',
    schema: s.object({ files: s.array(file, { minItems: 1, description: prompt.files }) }),
    text: prompt.text({
      name: task.name,
      services: ALLOWED_SERVICES,
      pluginFile: PLUGIN_FILE,
      testFile: TEST_FILE,
      testKitFile: TEST_KIT_FILE,
    }),
    material: {
      manual: { text: readFileSync(MANUAL, 'utf8'), about: `${MANUAL_KEYWORDS} ${task.design}` },
      task: `${task.purpose}\n${task.design}`,
      files: sources.join('\n\n'),
      failure: failure ?? '',
    },
    maxTokens: 3000,
  });
  const answer = await withDeadline(DEADLINE_MS[name], 'Writing it', asking, 'late');

  // Quoting the material turns some "<" into "‹", which the model may have copied.
  return answer.files.map(({ path, text }) => ({
    path: path.replace(/^\.\//, ''),
    text: text.replaceAll('‹', '<'),
  }));
}

function checkLimits(files: Files, path: string, text: string) {
  if (Buffer.byteLength(text) > MAX_FILE_BYTES) {
    throw new Fault('gate', `A file may have ${MAX_FILE_BYTES} bytes.`);
  }

  const paths = new Set([PLUGIN_FILE, TEST_FILE, ...Object.keys(files)]);
  if (!paths.has(path) && paths.size >= MAX_FILES) {
    throw new Fault('gate', `A task may have ${MAX_FILES} files.`);
  }
}

/** `before` holds the files of the running version, if the task changes a grown plugin. */
export async function build(
  ctx: Context,
  { gates, stage, progress }: BuildTools,
  task: Task,
  before: Files,
): Promise<BuildResult> {
  const files = { ...before };
  const failures: string[] = [];

  /** Resolves to the table of the rehearsal. */
  async function attempt(): Promise<string> {
    const edits = await askForEdits(ctx, task, files, failures.at(-1));
    for (const { path, text } of edits) {
      checkLimits(files, path, text);
      stage(path, text);
      files[path] = text;
    }

    for (const { path } of edits) await gates.checkSyntax(files, path);
    return gates.checkPlugin(task.name, files, progress);
  }

  for (let repairs = 0; ; repairs++) {
    progress(repairs === 0 ? 'writing' : `repair ${repairs} of ${MAX_REPAIRS}`);
    try {
      return { rehearsal: await attempt(), files, repairs };
    } catch (error) {
      if (!REPAIRABLE.includes(codeOf(error))) throw error;

      const failure = messageOf(error);
      failures.push(failure);
      progress(`failed: ${cut(oneLine(failure), 200)}`);

      const same = failures.filter((one) => withoutNumbers(one) === withoutNumbers(failure));
      if (same.length >= MAX_SAME_FAILURES || repairs === MAX_REPAIRS) return { repairs, failure };
    }
  }
}
