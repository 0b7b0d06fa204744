// The door to the state folder. There is one writer, under a lock, and whatever it writes in one
// turn of the event loop reaches the disk together or not at all. Readers need no lock.
import { chmodSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Context } from '../kernel.ts';
import { Fault } from '../lib/fault.ts';
import {
  listFolder,
  PRIVATE_FOLDER,
  readText,
  STEP_BYTES,
  withDiskFaults,
  writeText,
} from '../lib/files.ts';
import { carryOut, finishCommit, prepareCommit } from './commit.ts';
import { createDocs, describeDamage, hasShapeOf, SPARES } from './documents.ts';
import { checkFormat, FORMAT, FORMAT_FILE, refuseForeignFolder } from './format.ts';
import { type Lock, lockHolderOf, takeLock } from './lock.ts';
import { type Log, olderOf, openLog, openMailbox } from './log.ts';
import { type Dated, sizeOf } from './log-file.ts';
import type { Doc, Store, StoreOptions } from './types.ts';

export type { Doc, Store, StoreOptions };

export const LOCK_FILE = 'lock';
const BUFFERED_LINES = 5000;
/** The one log that is not kept for good: about four months of it, in two halves. */
const TRACE = { name: 'trace.jsonl', mostBytes: 2_000_000 };

export const name = 'store';

export function apply(ctx: Context, options: StoreOptions) {
  const store = openStore(options);
  ctx.effect(() => store.close);
  ctx.provide('store', (owner) => ({
    ...store,
    own: (defaults) => store.doc(`plugins/${encodeURIComponent(owner.name)}.json`, defaults),
  }));
}

export function openStore({ folder, mode, command }: StoreOptions): Store & { close(): void } {
  const durable = mode === 'durable';
  const docs = new Map<string, Record<string, unknown>>();
  const onFile = createDocs(folder, () => lock !== undefined);
  /** The defaults of each document, from all the plugins that share it. */
  const shapes = new Map<string, object>();
  const files = new Map<string, () => string | undefined>();
  const appends = new Map<string, string[]>();
  let lock: Lock | undefined;
  let scheduled: NodeJS.Immediate | undefined;
  let closed = false;
  /** Counts the times that what was read has been dropped. */
  let epoch = 0;

  checkFormat(folder);

  function dropWhatWasRead() {
    docs.clear();
    epoch++;
  }

  function claim() {
    if (lock) return;
    if (mode === 'read-only' || closed) {
      throw new Fault('read-only', `${folder} is not open for writing.`);
    }

    refuseForeignFolder(folder);
    withDiskFaults(folder, () => {
      const taken = takeLock(join(folder, LOCK_FILE), command);
      try {
        chmodSync(folder, PRIVATE_FOLDER);
        finishCommit(folder, durable);
        lock = taken;
      } finally {
        // Nothing may be written on top of a commit that is half carried out.
        if (!lock) taken.release();
      }
    });
    dropWhatWasRead();
    if (!checkFormat(folder)) files.set(FORMAT_FILE, () => `{ "version": ${FORMAT} }\n`);
  }

  function commit() {
    if (!lock) return;
    if (!lock.held()) throw new Fault('locked', `The lock on ${folder} was removed or taken over.`);

    withDiskFaults(folder, () => {
      finishCommit(folder, durable);
      if (files.size + appends.size > 0) writeChanges();
    });
  }

  function writeChanges() {
    const changes = {
      files: new Map([...files].map(([name, text]) => [name, text()])),
      appends: new Map([...appends].map(([name, lines]) => [name, lines.join('')])),
    };
    const documents = durable ? [...changes.files].filter(([name]) => shapes.has(name)) : [];
    const trace = join(folder, TRACE.name);

    for (const [name, text] of documents) {
      onFile.rescue(name, (found) => hasShapeOf(found, shapes.get(name) ?? {}));
      if (text === undefined) onFile.dropSpare(name);
    }
    if (durable && sizeOf(trace) > TRACE.mostBytes) renameSync(trace, olderOf(trace));

    const plan = prepareCommit(folder, changes, durable);
    files.clear();
    appends.clear();
    carryOut(folder, plan, durable);
    for (const [name, text] of documents) if (text !== undefined) onFile.committed(name, text);
  }

  function probe() {
    const path = join(folder, 'probe.next');
    commit();
    try {
      withDiskFaults(folder, () => writeText(path, ' '.repeat(STEP_BYTES), 'w', true));
    } finally {
      withDiskFaults(folder, () => rmSync(path, { force: true }));
    }
  }

  function beginWrite() {
    claim();
    if (!durable) return;

    scheduled ??= setImmediate(() => {
      scheduled = undefined;
      try {
        commit();
      } catch {
        // The changes stay pending, and the next explicit commit reports the cause.
      }
    });
  }

  function read(name: string) {
    const pending = files.get(name);
    return pending ? pending() : readText(resolve(folder, name));
  }

  function load(name: string, defaults: object = {}) {
    const held = docs.get(name);
    if (held && hasShapeOf(held, defaults)) return held;

    const written = files.get(name);
    const value =
      written && !held
        ? JSON.parse(written() ?? '{}')
        : onFile.read(name, (found) => hasShapeOf(found, defaults));
    docs.set(name, value);
    return value;
  }

  function doc<T extends object>(name: string, defaults: T): Doc<T> {
    let filled: object | undefined;
    shapes.set(name, { ...shapes.get(name), ...defaults });

    function get() {
      if (!filled || docs.get(name) !== filled) {
        const value = load(name, defaults);
        filled = Object.assign(value, { ...structuredClone(defaults), ...value });
      }
      return filled as T;
    }

    function update(change: (value: T) => unknown) {
      beginWrite();
      const value = get();
      change(value);
      files.set(name, () => `${JSON.stringify(value, null, 1)}\n`);
    }

    return { get, update, touch: () => update(() => {}) };
  }

  function derived<T>(build: () => T): () => T {
    let built: { epoch: number; value: T } | undefined;

    return () => {
      if (built?.epoch !== epoch) built = { epoch, value: build() };
      return built.value;
    };
  }

  function list(subfolder: string): string[] {
    const names = new Set(listFolder(join(folder, subfolder)));

    for (const [name, text] of files) {
      if (dirname(name) !== subfolder) continue;
      if (text() === undefined) names.delete(basename(name));
      else names.add(basename(name));
    }
    return [...names].filter((name) => !name.endsWith('.next')).sort();
  }

  function log<T extends Dated>(name: string): Log<T> {
    const pending = () => appends.get(name) ?? [];

    return openLog(join(folder, name), pending, (line) => {
      beginWrite();
      const lines = pending();
      appends.set(name, lines);
      if (lines.push(line) >= BUFFERED_LINES && !durable) commit();
    });
  }

  const damages = () => onFile.damages().map((damage) => describeDamage(folder, damage));

  return {
    folder,
    readOnly: mode === 'read-only',
    doc,
    log,
    derived,
    read,
    claim,
    commit,
    flush: () => (durable ? commit() : undefined),
    pending: (name) => files.get(name)?.(),

    verify() {
      const found = new Set([...listFolder(folder), ...listFolder(join(folder, SPARES))]);
      const names = [...found].filter((name) => name.endsWith('.json'));
      for (const name of names.filter((one) => !docs.has(one) && !files.has(one))) {
        onFile.read(name);
      }
      return damages();
    },

    list,
    probe,
    damages,
    refresh: () => (lock ? undefined : dropWhatWasRead()),
    lock: (name, holder) => takeLock(join(folder, name), holder),
    writer: () => lockHolderOf(join(folder, LOCK_FILE)),

    mailbox: (name) => openMailbox(join(folder, name), mode !== 'buffered'),

    write(name, text) {
      beginWrite();
      docs.delete(name);
      appends.delete(name);
      files.set(name, typeof text === 'function' ? text : () => text);
    },

    close() {
      clearImmediate(scheduled);
      try {
        commit();
      } finally {
        lock?.release();
        lock = undefined;
        closed = true;
      }
    },
  };
}
