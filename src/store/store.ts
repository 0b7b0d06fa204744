// Opens the state folder. There is one writer, under a lock. Readers need no lock.
import { rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { listFolder, MIN_FREE_BYTES, readText, withDiskFaults, writeText } from '../lib/files.ts';
import type { DocumentFile, LogFile, MailboxFile } from './declarations.ts';
import { createDocuments } from './documents.ts';
import { checkFormat } from './format.ts';
import { lockHolderOf, takeLock } from './lock.ts';
import { openLog, type PendingLines } from './log.ts';
import type { Dated } from './log-file.ts';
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
      afterCommit: (changed) => documents.afterCommit(changed),
    },
  );
  const documents = createDocuments(folder, files, writer);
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

  const pendingLinesOf = (name: string): PendingLines => ({
    all: () => writer.pendingLines(name),
    add: (line) => writer.append(name, line),
  });

  const log = <T extends Dated>(name: string) =>
    openLog<T>(join(folder, name), pendingLinesOf(name));

  function mailbox<T extends Dated>(name: string) {
    const path = join(folder, name);
    if (mode !== 'buffered') return openMailbox<T>(path);

    if (!mailboxes.has(name)) mailboxes.set(name, openBufferedMailbox(path, pendingLinesOf(name)));
    return mailboxes.get(name) as Mailbox<T>;
  }

  function open(declared: DocumentFile | LogFile | MailboxFile) {
    if (!opened.has(declared)) {
      const handle =
        declared.kind === 'document'
          ? documents.open(declared)
          : { log, mailbox }[declared.kind](declared.file);
      opened.set(declared, handle);
    }
    return opened.get(declared);
  }

  function read(name: string) {
    const pending = writer.pendingFiles.get(name);
    return pending ? pending() : readText(resolve(folder, name));
  }

  function write(name: string, text?: string | (() => string)) {
    writer.replace(name, typeof text === 'function' ? text : () => text);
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
    doc: (file, defaults) => documents.open({ kind: 'document', file, defaults }),
    log,
    mailbox,

    read,
    write,
    pending: (name) => writer.pendingFiles.get(name)?.(),
    list,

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

    verify: documents.verify,
    damages: documents.damages,
  };
}
