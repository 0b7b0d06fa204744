// The interface of the store.
import type { Calendar } from '../lib/calendar.ts';
import type { Config } from '../runtime/config.ts';
import type { PersonaFolder } from '../runtime/persona.ts';
import type { Cache } from './cache.ts';
import type {
  DocumentFile,
  LockFile,
  LogFile,
  MailboxFile,
  PlainFile,
  StateFile,
} from './declarations.ts';
import type { Lock, LockHolder } from './lock.ts';
import type { Log, Offsets } from './log.ts';
import type { Dated } from './log-file.ts';
import type { Mailbox, OpenMailbox } from './mailbox.ts';

export interface Doc<T> {
  get(): Readonly<T>;
  update(change: (value: T) => unknown): void;
  /** Saves a change that was made in place, to a record inside the document. */
  touch(): void;
}

export interface Store {
  readonly folder: string;
  readonly readOnly: boolean;
  /** The declared files. */
  readonly files: readonly StateFile[];

  /** Opens a declared file. Built-in code uses this, and plugins use `doc`, `log` and `mailbox`. */
  open<T extends object>(file: DocumentFile<T>): Doc<T>;
  open<T extends Dated>(file: LogFile<T>): Log<T> & Offsets<T>;
  open<T extends Dated>(file: MailboxFile<T>): OpenMailbox<T>;
  /** Opens a declared folder of files that can be built again. Only the writer may change them. */
  cache(folder: PlainFile): Cache;

  /** A JSON file. Several plugins may share one, each with the defaults for its own keys. */
  doc<T extends object>(name: string, defaults: T): Doc<T>;
  /** A file of JSON lines, which is added to in commits. */
  log<T extends Dated>(name: string): Log<T>;
  /** A file of JSON lines that any process may add to, without the lock. */
  mailbox<T extends Dated>(name: string): Mailbox<T>;

  /** The text of a file, with any change that is not yet committed. */
  read(name: string): string | undefined;
  /** Replaces a file, or removes it if there is no text. A function is called at the commit. */
  write(name: string, text?: string | (() => string)): void;
  /** The text that was written to a file and is not yet committed. */
  pending(name: string): string | undefined;
  /** The names in a subfolder, sorted. */
  list(subfolder: string): string[];

  /** Every file of the state, with those that are not yet committed. */
  walk(): string[];
  /** A file as it would be after a commit, with a function that replaces that text and loses no later post. */
  edit(name: string): { text: string; save(text: string): void };
  /** Commits, and drops all that was read. Call it after editing files that others have open. */
  commitAndReload(): void;

  /** Caches a value built from the files, until another process or an erasure may have changed them. */
  derived<T>(build: () => T): () => T;
  /** For a reader that stays open: drops what it has read, which the writer may have changed. */
  refresh(): void;

  /** Takes the writer's lock now, instead of at the first write. */
  claim(): void;
  /** Whether this store has the writer's lock. */
  isWriter(): boolean;
  /** The process that has the writer's lock. */
  writer(): LockHolder | undefined;
  /** Takes another lock, for work that runs beside the life. */
  lock(file: LockFile, command: string, timeoutMs?: number): Lock;

  /** Writes all pending changes to the disk now. */
  commit(): void;
  /** Commits before an effect on the outside world. A simulation has no such effect, and skips it. */
  flush(): void;
  /** Commits, and throws a "disk" fault unless there is room for another step. */
  probe(): void;

  /**
   * Reads what has changed since the writer last checked it, or with `isThorough` every file, and describes
   * the damage. The writer sets damaged documents aside.
   */
  verify(isThorough?: boolean): string[];
  /** Describes the damage that has been found so far. */
  damages(): string[];
}

export interface StoreOptions {
  folder: string;
  /** A `buffered` store has its folder to itself. It commits in large batches, without `fsync`. */
  mode: 'durable' | 'buffered' | 'read-only';
  /** The name of this process, for the error that another gets when it is refused the lock. */
  command: string;
  /** Every declared file. A reader that opens only a few files may leave it out. */
  files?: readonly StateFile[];
}

/** What a query reads. A booted `ctx` has it, and a command can build it without a boot. */
export interface LifeView {
  store: Store;
  config: Config;
  persona: PersonaFolder;
  time: Calendar & { readonly simulated: boolean; now(): number };
}
