// Changes several files as one. New contents are staged beside their files, then a plan is written,
// then the plan is carried out. A crash before the plan is written changes nothing. After that, the
// next writer carries the plan out again.
import { appendFileSync, existsSync, renameSync, rmSync, truncateSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readText, syncFolder, writeText } from '../lib/files.ts';
import * as is from '../lib/shape.ts';
import { parseJson } from '../lib/validate.ts';
import { keepDamaged } from './damage.ts';
import { appendLines, readBytes, sizeOf } from './log-file.ts';
import { withMailboxLock } from './mailbox.ts';
import { COMMIT_PLAN } from './state.ts';

export interface Changes {
  /** The new text of each file, or undefined to remove it. */
  files: Map<string, string | undefined>;
  /** The lines to add to each log. */
  appends: Map<string, string>;
  /** For a mailbox in `files`: how many of its bytes the new text replaces. What was posted after them stays. */
  replacedBytes?: Map<string, number>;
}

interface Merge {
  name: string;
  /** The size of the staged text, and the offset in the old file from which its lines follow that text. */
  size: number;
  keptFrom: number;
}

interface Plan {
  replace: string[];
  remove: string[];
  append: { name: string; size: number; lines: string }[];
  /** A plan of format 1 has none. */
  merge?: Merge[];
}

const planPathIn = (folder: string) => join(folder, COMMIT_PLAN.file);
const staged = (path: string) => `${path}.next`;

const PLAN: is.Fields = {
  replace: [is.name],
  remove: [is.name],
  append: [{ name: is.name, size: is.count, lines: is.name }],
  'merge?': [{ name: is.name, size: is.count, keptFrom: is.count }],
};

export const isPlan = (value: unknown): value is Plan => !is.flawIn(PLAN, value);

/** Stages the files and writes the plan. Once this returns, the changes are certain to happen. */
export function prepareCommit(folder: string, changes: Changes, durable: boolean): Plan {
  const { files, appends, replacedBytes } = changes;
  const plan: Required<Plan> = { replace: [], remove: [], append: [], merge: [] };

  for (const [name, text] of files) {
    const keptFrom = replacedBytes?.get(name);
    if (text !== undefined) writeText(staged(resolve(folder, name)), text, 'w', durable);

    if (text === undefined) plan.remove.push(name);
    else if (keptFrom === undefined) plan.replace.push(name);
    else plan.merge.push({ name, size: Buffer.byteLength(text), keptFrom });
  }
  for (const [name, lines] of appends) {
    const path = resolve(folder, name);
    const size = files.has(name) ? Buffer.byteLength(files.get(name) ?? '') : sizeOf(path);
    plan.append.push({ name, size, lines });
  }

  const path = planPathIn(folder);
  writeText(staged(path), JSON.stringify(plan), 'w', durable);
  renameSync(staged(path), path);
  return plan;
}

/** Carries out the plan that is on the disk, if there is one. */
export function finishCommit(folder: string, durable: boolean): void {
  const text = readText(planPathIn(folder));
  if (text === undefined) return;

  // A plan is renamed into place, so only a failing disk damages one. The documents stay as they were.
  const plan = parseJson(text);
  if (!isPlan(plan)) {
    keepDamaged(folder, COMMIT_PLAN.file);
    rmSync(planPathIn(folder));
    return;
  }
  carryOut(folder, plan, durable);
}

/** Replaces the start of a mailbox. Another process may have posted to it since, even after a crash. */
function mergeMailbox(folder: string, { name, size, keptFrom }: Merge, durable: boolean) {
  const path = resolve(folder, name);
  if (!existsSync(staged(path))) return;

  withMailboxLock(folder, () => {
    const posted = readBytes(path, keptFrom, Math.max(keptFrom, sizeOf(path)));
    truncateSync(staged(path), size);
    appendFileSync(staged(path), posted, { flush: durable });
    renameSync(staged(path), path);
  });
}

/** Applies a plan. It is safe to repeat after a crash at any point. */
export function carryOut(folder: string, plan: Plan, durable: boolean): void {
  if (durable) syncFolder(folder);

  for (const name of plan.replace) {
    const path = resolve(folder, name);
    if (existsSync(staged(path))) renameSync(staged(path), path);
  }
  for (const merge of plan.merge ?? []) mergeMailbox(folder, merge, durable);
  for (const name of plan.remove) rmSync(resolve(folder, name), { force: true });

  for (const { name, size, lines } of plan.append) {
    const path = resolve(folder, name);
    if (sizeOf(path) > size) truncateSync(path, size);
    appendLines(path, lines, durable);
  }

  if (durable) syncFolder(folder);
  rmSync(planPathIn(folder));
}
