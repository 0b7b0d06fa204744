// The JSON documents of the state. Each is loaded once, and shared by all who open it.
import { join } from 'node:path';
import { listFolder } from '../lib/files.ts';
import type { Changes } from './commit.ts';
import { createRecovery, type Expected, flawInDocument } from './damage.ts';
import { type DocumentFile, documentShapeOf, type StateFile } from './declarations.ts';
import { type Versions, versionOf } from './last-check.ts';
import { migrated } from './migration.ts';
import { COMMIT_PLAN, FORMAT_FILE, PLUGIN_DOCUMENTS, SPARES } from './state.ts';
import type { Doc } from './types.ts';
import type { Writer } from './writer.ts';

const NOT_DOCUMENTS = [COMMIT_PLAN.file, FORMAT_FILE.file];

export type Documents = ReturnType<typeof createDocuments>;

export function createDocuments(folder: string, files: readonly StateFile[], writer: Writer) {
  const recovery = createRecovery(folder, writer.hasLock);
  const loaded = new Map<string, Record<string, unknown>>();
  /** For each document, what all of its declarations together expect of it. */
  const expectations = new Map<string, Expected>();

  function declare(declared: DocumentFile) {
    const others = expectations.get(declared.file);

    expectations.set(declared.file, {
      defaults: { ...others?.defaults, ...(!declared.shape && declared.defaults) },
      shape: { ...others?.shape, ...documentShapeOf(declared) },
      isNeverEmpty: declared.isNeverEmpty || others?.isNeverEmpty,
    });
  }

  function load(name: string) {
    const expected = expectations.get(name) as Expected;
    const inMemory = loaded.get(name);
    if (inMemory && (writer.pendingFiles.has(name) || !flawInDocument(inMemory, expected))) {
      return inMemory;
    }

    const pending = writer.pendingFiles.get(name);
    const value = pending ? JSON.parse(pending() ?? '{}') : recovery.read(name, expected);
    loaded.set(name, value);
    return value;
  }

  function open<T extends object>(declared: DocumentFile<T>): Doc<T> {
    const { file, defaults } = declared;
    declare(declared);
    let withDefaults: object | undefined;

    function get() {
      if (!withDefaults || loaded.get(file) !== withDefaults) {
        const value = load(file);
        const current = writer.hasLock() ? value : migrated(folder, declared, value);
        withDefaults = Object.assign(value, { ...structuredClone(defaults), ...current });
      }
      return withDefaults as T;
    }

    function update(change: (value: T) => unknown) {
      writer.claim();
      const value = get();
      change(value);
      writer.replace(file, () => `${JSON.stringify(value, null, 1)}\n`);
    }

    return { get, update, touch: () => update(() => {}) };
  }

  /** Every document that is declared, or is on the disk, or has a spare. */
  function allNames(): string[] {
    const onDisk = [folder, join(folder, SPARES.file)].flatMap((root) => [
      ...listFolder(root),
      ...listFolder(join(root, PLUGIN_DOCUMENTS.file)).map(
        (name) => `${PLUGIN_DOCUMENTS.file}/${name}`,
      ),
    ]);
    const isDocument = (name: string) => name.endsWith('.json') && !NOT_DOCUMENTS.includes(name);
    return [...new Set([...onDisk, ...expectations.keys()])].filter(isDocument);
  }

  /** Reads each document that has changed since it was checked. */
  function verify(checked: Versions) {
    for (const name of allNames()) {
      const isInUse = loaded.has(name) || writer.pendingFiles.has(name);
      const isChecked = checked[name] === versionOf(join(folder, name));
      if (!isInUse && !isChecked) recovery.read(name, expectations.get(name));
    }
  }

  const validVersions = (): Versions =>
    Object.fromEntries(allNames().map((name) => [name, recovery.validVersionOf(name)]));

  function beforeCommit(changed: Changes['files']) {
    for (const [name, text] of changed) {
      const expected = expectations.get(name);
      if (!expected) continue;

      recovery.keepIfDamaged(name, expected);
      if (text === undefined) recovery.removeSpare(name);
    }
  }

  function afterCommit(changed: Changes['files']) {
    for (const [name, text] of changed) {
      if (expectations.has(name) && text !== undefined) recovery.saveSpare(name, text);
    }
  }

  for (const declared of files) if (declared.kind === 'document') declare(declared);

  return {
    open,
    verify,
    validVersions,
    beforeCommit,
    afterCommit,
    damages: recovery.describe,
    unload: (name: string) => loaded.delete(name),
    unloadAll: () => loaded.clear(),
  };
}
