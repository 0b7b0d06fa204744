// Opens the state folder. There is one writer, under a lock. Readers need no lock.

import { readdirSync, rmSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { Fault } from '../lib/fault.ts';
import {
  listFolder,
  MIN_FREE_BYTES,
  readIfExists,
  readText,
  withDiskFaults,
  writeText,
} from '../lib/files.ts';
import { t } from '../lib/translate.ts';
import { openCache } from './cache.ts';
import { createChecks } from './checks.ts';
import type { DocumentFile, LogFile, MailboxFile } from './declarations.ts';
import { createDocuments } from './documents.ts';
import { checkFormat } from './format.ts';
import { lockHolderOf, takeLock } from './lock.ts';
import { openLog, type PendingLines } from './log.ts';
import { type Dated, readBytes, sizeOf } from './log-file.ts';
import { type Mailbox, openBufferedMailbox, openMailbox } from './mailbox.ts';
import { FILES, WRITER_LOCK } from './state.ts';
import type { Store, StoreOptions } from './types.ts';
import { createWriter, type Writer } from './writer.ts';

export function openStore(options: StoreOptions): Store & { close(): void } {
  const { folder, mode, files = FILES } = options;
  checkFormat(folder);

  const writer: Writer = createWriter(
    { ...options, files },
    {
      claimed: dropCaches,
      beforeCommit: (changed) => documents.beforeCommit(changed),
      afterCommit(changed) {
        documents.afterCommit(changed);
        checks.keepUp(changed.keys());
      },
    },
  );
  const documents = createDocuments(folder, files, writer);
  const checks = createChecks(
    folder,
    files,
    documents,
    () => mode === 'durable' && writer.hasLock(),
  );
  const mailboxes = new Map<string, Mailbox<Dated>>();
  const opened = new Map<object, unknown>();
  /** Goes up whenever what was read may be out of date. */
  let version = 0;

  function dropCaches() {
    documents.unloadAll();
    version++;
  }

  function derived<T>(build: () => T): () => T {
    let cached: { version: number; value: T } | undefined;

    return () => {
      if (cached?.version !== version) cached = { version, value: build() };
      return cached.value;
    };
  }

  /** A simulation's store is beside the real home, and must not write to it. */
  function confined(name: string): string {
    if (mode !== 'buffered' || resolve(folder, name).startsWith(resolve(folder) + sep)) return name;
    throw new Fault('usage', t`"${name}" is outside ${folder}, so a simulation cannot write it.`);
  }

  const pendingLinesOf = (name: string): PendingLines => ({
    all: () => writer.pendingLines(name),
    add: (line) => writer.append(name, line),
  });

  function log<T extends Dated>(name: string, declared?: LogFile) {
    const reading = declared && checks.readingOf(declared);
    return openLog<T>(join(folder, name), pendingLinesOf(name), reading);
  }

  function mailbox<T extends Dated>(name: string, declared?: MailboxFile) {
    if (mode !== 'buffered') {
      return openMailbox<T>(folder, name, declared, declared && checks.readingOf(declared));
    }

    if (!mailboxes.has(name)) {
      mailboxes.set(name, openBufferedMailbox(join(folder, name), pendingLinesOf(name), derived));
    }
    return mailboxes.get(name) as Mailbox<T>;
  }

  function handleOf(declared: DocumentFile | LogFile | MailboxFile) {
    if (declared.kind === 'document') return documents.open(declared);
    return declared.kind === 'log'
      ? log(declared.file, declared)
      : mailbox(declared.file, declared);
  }

  function open(declared: DocumentFile | LogFile | MailboxFile) {
    if (!opened.has(declared)) opened.set(declared, handleOf(declared));
    return opened.get(declared);
  }

  function read(name: string) {
    const pending = writer.pendingFiles.get(name);
    return pending ? pending() : readText(resolve(folder, name));
  }

  function write(name: string, text?: string | (() => string)) {
    writer.replace(confined(name), typeof text === 'function' ? text : () => text);
    documents.unload(name);
  }

  function list(subfolder: string): string[] {
    const names = new Set(listFolder(join(folder, subfolder)));

    for (const [name, text] of writer.pendingFiles) {
      if (dirname(name) !== subfolder) continue;
      if (text() === undefined) names.delete(basename(name));
      else names.add(basename(name));
    }
    return [...names].filter((name) => !name.endsWith('.next')).sort();
  }

  function walk(): string[] {
    const options = { recursive: true, withFileTypes: true } as const;
    const onDisk = (readIfExists(folder, () => readdirSync(folder, options)) ?? [])
      .filter((entry) => entry.isFile())
      .map((entry) => relative(folder, join(entry.parentPath ?? entry.path, entry.name)));

    return [...new Set([...onDisk, ...writer.pendingNames().filter((name) => !isAbsolute(name))])];
  }

  function edit(name: string) {
    const path = join(folder, name);
    const pending = writer.pendingFiles.get(name);
    const lines = writer.pendingLines(name).join('');
    const bytes = pending ? writer.replacedBytesOf(name) : sizeOf(path);
    const saved = pending ? (pending() ?? '') : readBytes(path, 0, bytes ?? 0).toString();

    function save(text: string) {
      if (bytes === undefined || !name.endsWith('.jsonl')) write(name, text);
      else writer.replaceStart(name, bytes, text);
    }

    const gap = lines && saved && !saved.endsWith('\n') ? '\n' : '';
    return { text: saved + gap + lines, save };
  }

  function commitAndReload() {
    writer.commit();
    dropCaches();
  }

  function probe() {
    const path = join(folder, 'probe.next');
    writer.commit();
    try {
      withDiskFaults(folder, () => writeText(path, ' '.repeat(MIN_FREE_BYTES), 'w', true));
    } finally {
      withDiskFaults(folder, () => rmSync(path, { force: true }));
    }
  }

  return {
    folder,
    files,
    readOnly: mode === 'read-only',

    open: open as Store['open'],
    cache: ({ file }) => openCache(join(folder, file)),
    doc: (file, defaults) => documents.open({ kind: 'document', file: confined(file), defaults }),
    log: (name) => log(confined(name)),
    mailbox: (name) => mailbox(confined(name)),

    read,
    write,
    pending: (name) => writer.pendingFiles.get(name)?.(),
    list,
    walk,
    edit,
    commitAndReload,

    derived,
    refresh: () => (writer.hasLock() ? undefined : dropCaches()),

    claim: writer.claim,
    isWriter: writer.hasLock,
    writer: () => lockHolderOf(join(folder, WRITER_LOCK.file)),
    lock: ({ file }, command, timeoutMs) => takeLock(join(folder, file), command, timeoutMs),

    commit: writer.commit,
    flush: () => (mode === 'durable' ? writer.commit() : undefined),
    probe,
    close: writer.close,

    verify: checks.verify,
    damages: checks.damages,
  };
}
