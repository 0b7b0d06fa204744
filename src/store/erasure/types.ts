// What an erasure is asked for, and what the owners of records tell it.

export interface ErasableRecord {
  id: string;
  text: string;
  /** When it was made. Words that were in use before that time are not taken for an echo of it. */
  at?: string;
  /** Who may hear it. Erasing a guest erases every record of theirs. */
  audience?: string;
  /** The page that it is about. */
  url?: string;
  /** More of its text, which `--matching` searches too. */
  details?: string;
  /**
   * Where its words come from. What a "person" or a "page" said is never taken for an echo of something
   * else. A "message" of the agent's loses only the sentences that match. The default is "agent".
   */
  voice?: 'person' | 'page' | 'message' | 'agent';
  /** The record is erased when any of these ids is. */
  from?: readonly string[];
  /** The record is erased when all of these ids are. */
  restsOn?: readonly string[];
  /** The record is erased when this id is the one that the owner named. */
  partOf?: string;
  /** The records that it only restates. If the owner names it, they are erased too. */
  restates?: readonly string[];
  /** @deprecated It has no effect: every id stays known. */
  mentions?: readonly string[];
}

export interface Eraser {
  /** The kind of record, as `hh forget` lists it. */
  name: string;
  /** `pattern` matches the words of `--matching`, for an owner that must search for its records. */
  records(pattern?: RegExp): Iterable<ErasableRecord>;
  /** Removes its records with these ids, and any other data that came from these ids. */
  remove(ids: ReadonlySet<string>): void;
  /** Files that it may not change, such as the owner's own. An erasure names those that match. */
  untouched?(): Iterable<{ path: string; text: string }>;
}

/** One record by the start of its id, some by their whole ids, all that has a text, or all of a guest. */
export type Target =
  { id: string } | { ids: readonly string[] } | { matching: string } | { guest: string };

export interface Erased {
  kind: string;
  id: string;
  text: string;
}

/** What an erasure will do. */
export interface Erasure {
  /** The named records come first. */
  records: Erased[];
  /** By file: the passages that are taken out of it. It reads every file. */
  passages(): Map<string, string[]>;
  /** The paths of the files that match, and that it may not change. */
  untouched: string[];
  /** How many things that people said stay, though they say much the same. */
  similarCount: number;
  /** Does all of it in one commit. `alsoIds` are further lines to remove, such as the request for it. */
  apply(alsoIds?: readonly string[]): void;
}

/** What the sweep of the files looks for. */
export interface Matcher {
  ids: ReadonlySet<string>;
  /** Whether a text has the exact words that were asked for. */
  isNamed(text: string): boolean;
  /** Whether a text has the address of an erased page. */
  hasAddress(text: string): boolean;
  /** Whether a text repeats something erased. Nothing written before `since` does. */
  isEcho(text: string): boolean;
  since: number;
  /** Whether a line was written together with an erased record, and quotes it. */
  isCopy(text: string, time: number): boolean;
}
