// How a file of the state is declared. Each folder declares its own in `state.ts`, and
// `state-files.ts` lists them all for backup, damage checks, erasure, `hh doctor` and migration.
import type { Fields } from '../lib/shape.ts';
import type { Dated } from './log-file.ts';

interface Declaration {
  /** The path in the state folder. */
  file: string;
  /**
   * How an erasure treats it. By default, as for a file that nobody declared, it takes out the erased
   * words and whatever repeats them.
   * - "source": it holds what people or pages said, so only the text of `--matching` is taken out.
   * - "remove": it is a copy or a cache, and is removed.
   * - "skip": it holds no words of the life, or none that may be changed.
   */
  erasure?: 'source' | 'remove' | 'skip';
  /** It belongs to a running process, not to the life, so a backup leaves it out. */
  isTransient?: boolean;
  /** It may be written before the life's first commit. */
  mayPrecedeBirth?: boolean;
  /** A folder that has this file is a state folder, even if its other files are lost. */
  marksLife?: boolean;
}

type Saved = Record<string, unknown>;

/** The files as they are before a migration. */
export interface OldState {
  /** The document, or its spare if it is damaged. */
  document(file: string): Saved;
  /** The records of a log or a mailbox, newest first. With `end`, only those before that byte offset. */
  backwards<T extends Dated>(file: string, end?: number): Iterable<T>;
  /** The records from a byte offset on, each with the offset just past it. */
  from<T extends Dated>(file: string, offset: number): Iterable<[T, number]>;
}

/** A JSON object that is replaced whole. Several declarations may share a file, each with its own keys. */
export interface DocumentFile<T extends object = object> extends Declaration {
  kind: 'document';
  defaults: T;
  /** Any of its keys may be missing. Without a shape, each must have the JSON type of its default. */
  shape?: Fields;
  /** An empty object in place of its contents is damage. */
  isNeverEmpty?: boolean;
  /** By format version: turns the contents saved in the format before it into that format's. */
  migrations?: Readonly<Record<number, (saved: Saved, old: OldState) => object>>;
}

interface Lines<T> extends Declaration {
  /** Of one line. A line that does not fit it is skipped, and reported as damage. */
  shape?: Fields;
  /** An erasure removes a line whose text is all gone, unless it is one that readers find their way by. */
  isLandmark?(line: Saved): boolean;
  /** Never set: it only carries the type. */
  readonly record?: T;
}

/** JSON lines that only the holder of the life's lock adds to. */
export interface LogFile<T extends Dated = Dated> extends Lines<T> {
  kind: 'log';
  /** Above this size it is renamed to NAME.1.jsonl, which replaces the previous file of that name. */
  rotateAtBytes?: number;
}

/** JSON lines that any process may add to, without the writer's lock. */
export interface MailboxFile<T extends Dated = Dated> extends Lines<T> {
  kind: 'mailbox';
  /** The loop stops waiting when this file changes. */
  interruptsWait?: boolean;
  /** A post is scrubbed of credentials, except for the texts under these keys. */
  verbatimKeys?: readonly string[];
  /** By format version: how many bytes at its start that format no longer keeps. */
  migrations?: Readonly<Record<number, (old: OldState) => number>>;
}

export interface LockFile extends Declaration {
  kind: 'lock';
  /** What holds it, for the error that refuses to empty the state meanwhile. */
  heldBy?: string;
}

/** A text file, or a folder of files, that its owner reads and writes by name. */
export interface PlainFile extends Declaration {
  kind: 'text' | 'folder';
  /** The names of its files have words of the life, so an erasure removes a file whose name matches. */
  hasWordsInNames?: boolean;
  /** For a folder that has a record in each ID.json: the shape of one. A file that does not fit is damage. */
  recordShape?: Fields;
  /** For a text of JSON lines: the shape of one. A line that does not fit is damage. */
  lineShape?: Fields;
}

export type StateFile = DocumentFile | LogFile | MailboxFile | LockFile | PlainFile;

/** The shape of a document, with every key optional. */
export function documentShapeOf({ shape = {} }: DocumentFile): Fields {
  const optional = (key: string) => (key === '*' ? key : `${key}?`);
  return Object.fromEntries(Object.entries(shape).map(([key, field]) => [optional(key), field]));
}
