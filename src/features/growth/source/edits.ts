// Has the model edit the source, and applies its edits in memory. An edit can only change or add a text
// file, so there is no way to rename, delete or link one.
import type { Context } from '../../../kernel.ts';
import { Fault } from '../../../lib/fault.ts';
import * as s from '../../../lib/schema.ts';
import { cut } from '../../../lib/text.ts';
import { askForWork, giveUpField, stopIfGivenUp, unquoted } from '../round/repairs.ts';
import type { Files } from '../state.ts';
import { accessTo, isManual, isTest, refuseSuppressions } from './guard.ts';
import { MAX_SOURCE_FILES, type SourceTask, showFiles } from './plan.ts';
import type { Tree } from './trees.ts';

interface Edit {
  path: string;
  find: string;
  replace: string;
}

/** The helpers with which a test makes a home and runs `hh`, and the kit for a test in process. */
const TEST_SUPPORT = ['test/support/home.js', 'test/support/app.js'];
const MAX_MANUAL_PAGES = 3;
const MAX_FILE_BYTES = 60_000;
const MAX_EXTRA_FILES = 4;

function edited(text: string | undefined, { path, find, replace }: Edit): string {
  if (find === '') return replace;

  const parts = text?.split(find) ?? [];
  if (parts.length === 2) return parts.join(replace);
  throw new Fault(
    'gate',
    `No edit was made: "find" must occur once in ${path}, and occurs ${Math.max(0, parts.length - 1)} times: ${cut(find, 200)}`,
  );
}

function checkLimits(files: Files) {
  const paths = Object.keys(files);
  const source = paths.filter((path) => !isTest(path) && !isManual(path));
  const tooLarge = paths.find(
    (path) => Buffer.byteLength(files[path] ?? '') > MAX_FILE_BYTES && !isManual(path),
  );

  if (
    source.length > MAX_SOURCE_FILES ||
    paths.filter(isManual).length > MAX_MANUAL_PAGES ||
    paths.filter(isTest).length > 1
  ) {
    const limits = `${MAX_SOURCE_FILES} source files, ${MAX_MANUAL_PAGES} pages of the manual and one new test`;
    throw new Fault('gate', `No edit was made: a task may have ${limits}.`);
  }
  if (tooLarge)
    throw new Fault('gate', `No edit was made: ${tooLarge} would be over ${MAX_FILE_BYTES} bytes.`);
}

/** Returns the changed files after these edits. If one edit is refused, none counts. */
export function applyEdits(
  base: Pick<Tree, 'read' | 'listing'>,
  changed: Files,
  edits: readonly Edit[],
): Files {
  const files = new Map(Object.entries(changed));

  for (const edit of edits) {
    accessTo(edit.path, base.listing);
    const text = edited(files.get(edit.path) ?? base.read(edit.path), edit);

    // A file that is as it was, or is new and empty, is no part of the change.
    if (text === (base.read(edit.path) ?? '')) files.delete(edit.path);
    else files.set(edit.path, text);
  }

  const after = Object.fromEntries(files);
  refuseSuppressions(
    Object.fromEntries([...files.keys()].map((path) => [path, base.read(path) ?? ''])),
    after,
  );
  checkLimits(after);
  return after;
}

/** Returns the function that asks for edits. It remembers which other files the model has asked to see. */
export function createEditor(ctx: Context, base: Tree, task: SourceTask) {
  const prompt = ctx.persona.locale.growthPrompts.source;
  const edit = s.object(
    { path: s.string(), find: s.string(), replace: s.string() },
    { description: prompt.edit },
  );
  let extra: string[] = [];

  return async function ask(changed: Files, failure?: string): Promise<Files> {
    const read = (path: string) => (Object.hasOwn(changed, path) ? changed[path] : base.read(path));
    const named = [...base.listing.keys()].filter(
      (path) => failure?.includes(path) && path.includes('/'),
    );

    const request = {
      name: failure === undefined ? 'build-source' : 'repair-source',
      text: prompt.build(MAX_SOURCE_FILES),
      material: {
        'test-support': showFiles(read, TEST_SUPPORT),
        files: showFiles(read, [
          ...Object.keys(changed),
          ...task.files,
          ...extra,
          ...named.slice(0, MAX_EXTRA_FILES),
        ]),
        task: `${task.purpose}\n${task.design}`,
        'changed-so-far': Object.keys(changed),
      },
      weights: { files: 6 },
      schema: s.object({
        edits: s.array(edit, { description: prompt.edits }),
        read: s.array(s.string(), { maxItems: MAX_EXTRA_FILES, description: prompt.readMore }),
        giveUp: giveUpField(ctx),
      }),
      mayOmit: ['read', 'giveUp'],
      maxTokens: 6000,
    };
    const answer = await askForWork(ctx, request, failure);
    stopIfGivenUp(answer, failure);

    extra = [...answer.read, ...extra].slice(0, 2 * MAX_EXTRA_FILES);
    if (answer.edits.length === 0) {
      throw new Fault(
        'gate',
        `No edit was made. The files asked for are shown now: ${answer.read.join(', ')}\n${failure ?? ''}`,
      );
    }

    const edits = answer.edits.map(({ path, find, replace }) => ({
      path,
      find: unquoted(find),
      replace: unquoted(replace),
    }));
    return applyEdits(base, changed, edits);
  };
}
