// What the store offers.
import type { Holder, Lock } from './lock.ts';
import type { Log, Mailbox } from './log.ts';
import type { Dated } from './log-file.ts';

export interface Doc<T> {
  get(): Readonly<T>;
  update(change: (value: T) => unknown): void;
  /** Saves a change that was made in place, to a record inside it. */
  touch(): void;
}

export interface Store {
  readonly folder: string;
  readonly readOnly: boolean;
  /** A JSON file. Several plugins may share one, each with the defaults for its own keys. */
  doc<T extends object>(name: string, defaults: T): Doc<T>;
  log<T extends Dated>(name: string): Log<T>;
  mailbox<T extends Dated>(name: string): Mailbox<T>;
  read(name: string): string | undefined;
  /** @internal The text that was written to a file and is not yet on the disk. */
  pending(name: string): string | undefined;
  /** Replaces a file, a log too, or removes it when there is no text. A function is called late. */
  write(name: string, text?: string | (() => string)): void;
  /** Something built from the files, and built again when another writer may have changed them. */
  derived<T>(build: () => T): () => T;
  /** The names in a subfolder, sorted. */
  list(subfolder: string): string[];
  /** @internal For a reader that stays open: drops what it has read, which the writer may have changed. */
  refresh(): void;
  /** Takes the lock now instead of at the first write. */
  claim(): void;
  /** @internal Reads every document, and says which have been found damaged. The writer sets them aside. */
  verify(): string[];
  /** @internal Those found so far, without looking further. */
  damages(): string[];
  /** @internal Commits, and throws a "disk" fault unless there is room for more. */
  probe(): void;
  /** The process that has the lock. */
  writer(): Holder | undefined;
  /** @internal Takes a lock of its own, for work that goes on beside the life. */
  lock(name: string, command: string): Lock;
  /** Puts what was written on the disk now. */
  commit(): void;
  /** Commits, as is needed before acting on the outside world, unless that world is simulated. */
  flush(): void;
}

export interface StoreOptions {
  folder: string;
  /** A `buffered` store, for a simulation, writes in large batches and never waits for the disk. */
  mode: 'durable' | 'buffered' | 'read-only';
  /** What to call this process when another is refused the lock. */
  command: string;
}

declare module '../kernel.ts' {
  interface Services {
    store: Store & {
      /** A document of this plugin's own: `plugins/NAME.json` in the state. */
      own<T extends object>(defaults: T): Doc<T>;
    };
  }
}
