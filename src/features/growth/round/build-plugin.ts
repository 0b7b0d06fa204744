// Has the model write a plugin and its test. It gets the manual, the task and the present files.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../../../kernel.ts';
import { Fault } from '../../../lib/fault.ts';
import { PACKAGE_ROOT } from '../../../lib/package.ts';
import * as s from '../../../lib/schema.ts';
import { ALLOWED_SERVICES, TEST_KIT_FILE } from '../gates/rules.ts';
import { type Files, PLUGIN_FILE, TEST_FILE } from '../state.ts';
import { type Attempt, checkSize, type Job } from './builder.ts';
import type { Task } from './plan.ts';
import { askForWork, unquoted } from './repairs.ts';

const MANUAL = join(PACKAGE_ROOT, 'docs', 'PLUGINS.md');
/** If the manual does not fit, the passages that best match these words and the task's design are kept. */
const MANUAL_KEYWORDS = 'act drive affect rule define story satisfies';
const MAX_FILES = 3;

/** Resolves to the files that the model wants to write or replace. */
async function askForEdits(ctx: Context, task: Task, files: Files, failure?: string) {
  const prompt = ctx.persona.locale.growthPrompts.build;
  const file = s.object({ path: s.string(), text: s.string() }, { description: prompt.file });
  const sources = Object.entries(files).map(([path, text]) => `// ${path}\n${text}`);

  const request = {
    name: failure === undefined ? 'build' : 'repair',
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
    },
    maxTokens: 3000,
  };

  const answer = await askForWork(ctx, request, failure);
  return answer.files.map(({ path, text }) => ({
    path: path.replace(/^\.\//, ''),
    text: unquoted(text),
  }));
}

function checkCount(files: Files, path: string) {
  const paths = new Set([PLUGIN_FILE, TEST_FILE, ...Object.keys(files)]);
  if (!paths.has(path) && paths.size >= MAX_FILES) {
    throw new Fault('gate', `A task may have ${MAX_FILES} files.`);
  }
}

export function pluginBuilder(
  ctx: Context,
  { current, task, before, stage, progress }: Job,
): Attempt {
  const { gates } = current;
  const files = { ...before };

  return async (failure) => {
    const edits = await askForEdits(ctx, task, files, failure);
    for (const { path, text } of edits) {
      checkSize(text);
      checkCount(files, path);
      stage(path, text);
      files[path] = text;
    }

    for (const { path } of edits) await gates.checkSyntax(files, path);
    return { files, proof: await gates.checkPlugin(task.name, files, progress) };
  };
}
