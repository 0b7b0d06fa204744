// The JSON documents of the state. Each is loaded once, and shared by all who open it.
import { join } from 'node:path';
import { listFolder } from '../lib/files.ts';
import type { Changes } from './commit.ts';
import { createRecovery, type Expected, fitsShape } from './damage.ts';
import type { DocumentFile, StateFile } from './declarations.ts';
import { SPARES } from './state.ts';
import type { Doc } from './types.ts';
import type { Writer } from './writer.ts';

export function createDocuments(folder: string, files: readonly StateFile[], writer: Writer) {
  const recovery = createRecovery(folder, writer.hasLock);
  const loaded = new Map<string, Record<string, unknown>>();
  /** For each document, what all of its declarations together expect of it. */
  const expectations = new Map<string, Expected>();

  function declare({ file, defaults, optional, isNeverEmpty }: DocumentFile): Expected {
    const shape = { ...optional, ...defaults };
    const others = expectations.get(file);
    const own = { shape, isNeverEmpty: isNeverEmpty || others?.isNeverEmpty };

    expectations.set(file, { ...own, shape: { ...others?.shape, ...shape } });
    return own;
  }

  function load(name: string, expected: Expected) {
    const inMemory = loaded.get(name);
    if (inMemory && fitsShape(inMemory, expected.shape)) return inMemory;

    const pending = inMemory ? undefined : writer.pendingFiles.get(name);
    const value = pending ? JSON.parse(pending() ?? '{}') : recovery.read(name, expected);
    loaded.set(name, value);
    return value;
  }

  function open<T extends object>(declared: DocumentFile<T>): Doc<T> {
    const { file, defaults } = declared;
    const expected = declare(declared);
    let withDefaults: object | undefined;

    function get() {
      if (!withDefaults || loaded.get(file) !== withDefaults) {
        const value = load(file, expected);
        withDefaults = Object.assign(value, { ...structuredClone(defaults), ...value });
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

  function verify(): string[] {
    const onDisk = [...listFolder(folder), ...listFolder(join(folder, SPARES.file))];
    const names = new Set([...onDisk, ...expectations.keys()]);

    for (const name of names) {
      const isInUse = loaded.has(name) || writer.pendingFiles.has(name);
      if (name.endsWith('.json') && !isInUse) recovery.read(name, expectations.get(name));
    }
    return recovery.describe();
  }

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
    beforeCommit,
    afterCommit,
    damages: recovery.describe,
    unload: (name: string) => loaded.delete(name),
    unloadAll: () => loaded.clear(),
  };
}
