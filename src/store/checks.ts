// Checks every file of the state for damage, and keeps the record of what the writer found undamaged.

import { join } from 'node:path';
import { listFolder, readText, withDiskFaults } from '../lib/files.ts';
import { type Fields, flawIn } from '../lib/shape.ts';
import { t } from '../lib/translate.ts';
import { isRecord, parseJson } from '../lib/validate.ts';
import { isPlan } from './commit.ts';
import type { StateFile } from './declarations.ts';
import type { Documents } from './documents.ts';
import { readLastCheck, saveLastCheck, UNCHECKED, type Versions, versionOf } from './last-check.ts';
import { lockHolderOf } from './lock.ts';
import { createLogDamage } from './log-damage.ts';
import { COMMIT_PLAN, PLUGIN_DOCUMENTS, WRITER_LOCK } from './state.ts';

const REMEDY = t`Repair it, delete it, or copy it from a backup.`;

/** What is wrong with a file of a folder that has a record in each ID.json. */
export function flawInRecordFile(name: string, record: unknown, shape: Fields) {
  if (!isRecord(record)) return t`it is not a JSON object`;
  return name === `${record.id}.json` ? flawIn(shape, record)?.slice(1) : t`its id is not its name`;
}

export function createChecks(
  folder: string,
  files: readonly StateFile[],
  documents: Documents,
  /** A simulation's writer counts as a reader, and leaves no record. */
  isWriter: () => boolean,
) {
  const logs = createLogDamage(folder, files);
  let recordDamages: string[] = [];
  let isKeptUp = false;

  function verifyRecords(): Versions {
    const versions: Versions = {};
    recordDamages = [];

    for (const declared of files) {
      if (declared.kind !== 'folder' || !declared.recordShape) continue;
      versions[declared.file] = versionOf(join(folder, declared.file));

      for (const name of listFolder(join(folder, declared.file))) {
        const path = join(folder, declared.file, name);
        const version = versionOf(path);
        const text = name.endsWith('.json') ? readText(path) : undefined;
        if (text === undefined) continue;

        const flaw = flawInRecordFile(name, parseJson(text), declared.recordShape);
        versions[`${declared.file}/${name}`] = flaw ? UNCHECKED : version;
        if (flaw) recordDamages.push(t`${path} is damaged, and is left out: ${flaw}. ${REMEDY}`);
      }
    }
    return versions;
  }

  /** Call after a commit. It does nothing until the writer has verified the state. */
  function keepUp(replaced: Iterable<string> = []) {
    if (!isKeptUp) return;

    for (const name of replaced) logs.trustRewritten(name);
    logs.verify(false);
    saveLastCheck(folder, {
      [PLUGIN_DOCUMENTS.file]: versionOf(join(folder, PLUGIN_DOCUMENTS.file)),
      [COMMIT_PLAN.file]: '',
      ...documents.validVersions(),
      ...logs.validVersions(),
      ...verifyRecords(),
    });
  }

  function planDamages(): string[] {
    const path = join(folder, COMMIT_PLAN.file);
    const text = readText(path);
    const isDamaged = text !== undefined && !isPlan(parseJson(text));
    return isDamaged
      ? [t`${path} is damaged, and will be set aside. Its changes may be lost.`]
      : [];
  }

  const damages = () => [...documents.damages(), ...logs.describe(), ...recordDamages];

  function verify(isThorough = false) {
    const checked = isThorough ? {} : readLastCheck(folder);
    const writer = lockHolderOf(join(folder, WRITER_LOCK.file))?.pid ?? process.pid;
    const isSettled = writer === process.pid && !versionOf(join(folder, COMMIT_PLAN.file));

    logs.startFrom(checked);
    if (isWriter()) withDiskFaults(folder, logs.dropTornPosts);
    logs.verify(isSettled);
    documents.verify(isWriter() ? {} : checked);
    verifyRecords();

    isKeptUp = isWriter();
    keepUp();
    return [...damages(), ...planDamages()];
  }

  return { readingOf: logs.readingOf, verify, keepUp, damages };
}
