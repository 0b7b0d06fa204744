// The store's own files: the story, the trace, problems, requests, and what commits need.
import type { DocumentFile, LockFile, LogFile, MailboxFile, PlainFile } from './declarations.ts';

export interface StoryLine {
  at: string;
  /** An act's name, or "wake", "sleep", "dream", "heard" or "held". */
  kind: string;
  text: string;
  /** The word to show before the line, for a kind that the locale has no label for. */
  label?: string;
  /** The id of the step, in the trace, that wrote this line. */
  step?: string;
}

export const STORY: LogFile<StoryLine> = { kind: 'log', file: 'story.jsonl', marksLife: true };

export interface TraceLine {
  at: string;
  event: string;
  [detail: string]: unknown;
}

/** The only log that is rotated. Its two files hold about four months. */
export const TRACE: LogFile<TraceLine> = {
  kind: 'log',
  file: 'trace.jsonl',
  rotateAtBytes: 2_000_000,
};

export interface Problem {
  since: string;
  message: string;
  /** The file of the plugin that caused it, if that plugin is not built in. */
  file?: string;
}

/** The current problems, by subject. */
export const HEALTH: DocumentFile<Record<string, Problem>> = {
  kind: 'document',
  file: 'health.json',
  defaults: {},
};

export interface Request {
  id: string;
  at: string;
  name: string;
  args: Record<string, string | undefined>;
}

export const REQUESTS: MailboxFile<Request> = {
  kind: 'mailbox',
  file: 'requests.jsonl',
  interruptsWait: true,
  mayPrecedeBirth: true,
};

/** The byte offset in `requests.jsonl` up to which requests have been carried out. */
export const REQUEST_CURSOR: DocumentFile<{ requestsServed: number }> = {
  kind: 'document',
  file: 'self.json',
  defaults: { requestsServed: 0 },
};

export interface RequestResult {
  /** The id of the request. */
  id: string;
  at: string;
  result?: unknown;
  fault?: { code: string; message: string };
}

/** A result is needed only until its command has read it. Each new one drops those past these limits. */
export const MAX_RESULTS = 100;
export const MAX_RESULT_AGE_MINUTES = 10;

export const RESULTS: DocumentFile<{ results: RequestResult[] }> = {
  kind: 'document',
  file: 'results.json',
  defaults: { results: [] },
  isTransient: true,
};

/** The version of the state's format. */
export const FORMAT_FILE: PlainFile = { kind: 'text', file: 'format.json', marksLife: true };

/** Held by the one process that may write the state. */
export const WRITER_LOCK: LockFile = {
  kind: 'lock',
  file: 'lock',
  isTransient: true,
  mayPrecedeBirth: true,
};

/** The plan of a commit that is under way. */
export const COMMIT_PLAN: PlainFile = {
  kind: 'text',
  file: 'commit.json',
  isTransient: true,
  mayPrecedeBirth: true,
};

/** A spare copy of each document, as it was last committed. */
export const SPARES: PlainFile = { kind: 'folder', file: 'last-good' };

/** Copies of the files that were found damaged. */
export const DAMAGED: PlainFile = { kind: 'folder', file: 'damaged' };

/** A document for each plugin that calls `store.own`. */
export const PLUGIN_DOCUMENTS: PlainFile = { kind: 'folder', file: 'plugins' };

/** The life's own copy of an example persona that HH_PERSONA names. */
export const PERSONA_COPIES: PlainFile = {
  kind: 'folder',
  file: 'personas',
  mayPrecedeBirth: true,
};

/** A simulated life's copy of the persona. */
export const SIMULATED_PERSONA: PlainFile = {
  kind: 'folder',
  file: 'persona',
  mayPrecedeBirth: true,
};

export const FILES = [
  STORY,
  TRACE,
  HEALTH,
  REQUESTS,
  REQUEST_CURSOR,
  RESULTS,
  FORMAT_FILE,
  WRITER_LOCK,
  COMMIT_PLAN,
  SPARES,
  DAMAGED,
  PLUGIN_DOCUMENTS,
  PERSONA_COPIES,
  SIMULATED_PERSONA,
];
