// How a file of the state is declared. Each folder declares its own in `state.ts`, and
// `state-files.ts` lists them all for backup, damage checks, `hh doctor` and migration.
import type { Dated } from './log-file.ts';

interface Declaration {
  /** The path in the state folder. */
  file: string;
  /** The erasers through which `hh forget` reaches its records. Without any, it keeps them. */
  erasedBy?: readonly string[];
  /** It belongs to a running process, not to the life, so a backup leaves it out. */
  isTransient?: boolean;
  /** It may be written before the life's first commit. */
  mayPrecedeBirth?: boolean;
  /** A folder that has this file is a state folder, even if its other files are lost. */
  marksLife?: boolean;
}

/** A JSON object that is replaced whole. Several declarations may share a file, each with its own keys. */
export interface DocumentFile<T extends object = object> extends Declaration {
  kind: 'document';
  defaults: T;
  /** An example for each key that has no default. A saved value of another JSON type is damage. */
  optional?: Partial<T>;
  /** An empty object in place of its contents is damage. */
  isNeverEmpty?: boolean;
  /** By format version: turns the contents saved in the format before it into that format's. */
  migrations?: Readonly<Record<number, (saved: Record<string, unknown>) => object>>;
}

/** JSON lines that only the holder of the life's lock adds to. */
export interface LogFile<T extends Dated = Dated> extends Declaration {
  kind: 'log';
  /** Above this size it is renamed to NAME.1.jsonl, which replaces the previous file of that name. */
  rotateAtBytes?: number;
  /** Never set: it only carries the type. */
  readonly record?: T;
}

/** JSON lines that any process may add to, without the lock. */
export interface MailboxFile<T extends Dated = Dated> extends Declaration {
  kind: 'mailbox';
  /** The loop stops waiting when this file changes. */
  interruptsWait?: boolean;
  /** Never set: it only carries the type. */
  readonly record?: T;
}

export interface LockFile extends Declaration {
  kind: 'lock';
  /** What holds it, for the error that refuses to empty the state meanwhile. */
  heldBy?: string;
}

/** A text file, or a folder of files, that its owner reads and writes by name. */
export interface PlainFile extends Declaration {
  kind: 'text' | 'folder';
}

export type StateFile = DocumentFile | LogFile | MailboxFile | LockFile | PlainFile;
