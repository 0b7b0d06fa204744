// The store's own files: the story, the trace, problems, requests, and what commits need.
import * as is from '../lib/shape.ts';
import { DAY } from '../lib/units.ts';
import type {
  DocumentFile,
  LockFile,
  LogFile,
  MailboxFile,
  OldState,
  PlainFile,
} from './declarations.ts';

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

export const STORY: LogFile<StoryLine> = {
  kind: 'log',
  file: 'story.jsonl',
  shape: { at: is.time, kind: is.name, text: is.prose, 'label?': is.name, 'step?': is.name },
  isLandmark: ({ kind }) => kind === 'wake',
  marksLife: true,
};

export interface TraceLine {
  at: string;
  event: string;
  [detail: string]: unknown;
}

const STEP: is.Fields = {
  'id?': is.name,
  'act?': is.name,
  'ok?': is.flag,
  'drive?': is.name,
  'level?': is.fraction,
  'candidates?': [{ act: is.name, score: is.number(), odds: is.fraction }],
  'temperature?': is.count,
  'energy?': is.fraction,
  'cost?': is.count,
  'mood?': { valence: is.number(-1, 1), arousal: is.fraction },
};

/** The only log that is rotated. Its two files hold about four months. */
export const TRACE: LogFile<TraceLine> = {
  kind: 'log',
  file: 'trace.jsonl',
  shape: {
    at: is.time,
    event: is.name,
    'act?': is.nameOrOther,
    'drive?': is.nameOrOther,
    'failure?': is.nameOrOther,
    'event=act': STEP,
    'event=night': STEP,
  },
  rotateAtBytes: 2_000_000,
};

export interface Problem {
  since: string;
  message: string;
  /** The file of the plugin that caused it, if that plugin is not built in. */
  file?: string;
}

/** The subject of the problem that says that a restart is waiting. */
export const RESTART_SUBJECT = 'restart';
/** The subject of the problem that says that an edit of config.json was not taken up. */
export const BROKEN_SUBJECT = 'config.json';

/** The current problems, by subject. */
export const HEALTH: DocumentFile<Record<string, Problem>> = {
  kind: 'document',
  file: 'health.json',
  defaults: {},
  shape: { '*': { since: is.time, message: is.prose } },
};

export interface Request {
  id: string;
  at: string;
  name: string;
  args: Record<string, string | undefined>;
}

/**
 * Format 1 kept every request, and in `self.json` the offset of the first that waits. Damage can set
 * that offset back, so the trace is asked too. If the offset is lost, what is older than the trace is served.
 */
export function servedRequestBytes(old: OldState): number {
  const saved = Math.max(0, Math.floor(Number(old.document('self.json').requestsServed)) || 0);
  const later = [...old.from<Request>('requests.jsonl', saved)];
  const served = new Set<unknown>();
  let oldest = -Infinity;

  for (const { at, event, id } of later.length > 0 ? old.backwards<TraceLine>(TRACE.file) : []) {
    if (event === 'request') served.add(id);
    if (saved === 0) oldest = Date.parse(at);
  }

  const last = later.findLast(([{ id, at }]) => served.has(id) || Date.parse(at) < oldest - DAY);
  return last?.[1] ?? saved;
}

/** The requests that wait. */
export const REQUESTS: MailboxFile<Request> = {
  kind: 'mailbox',
  file: 'requests.jsonl',
  shape: { id: is.id, at: is.time, name: is.name, 'args?': { 'id?': is.nameOrOther } },
  migrations: { 2: servedRequestBytes },
  // The text to erase may be a key that an earlier release saved. The erasure removes its own request.
  verbatimKeys: ['matching'],
  interruptsWait: true,
  mayPrecedeBirth: true,
};

/** It only removes that offset. */
const REQUEST_CURSOR: DocumentFile = {
  kind: 'document',
  file: 'self.json',
  defaults: {},
  migrations: { 2: ({ requestsServed: _, ...rest }) => rest },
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
  shape: { results: [{ id: is.name, at: is.time }] },
  isTransient: true,
};

/** The version of the state's format. */
export const FORMAT_FILE: PlainFile = {
  kind: 'text',
  file: 'format.json',
  erasure: 'skip',
  marksLife: true,
};

/** A folder for each earlier format, with a copy of every file that the migration from it changed. */
export const EARLIER_FORMATS: PlainFile = { kind: 'folder', file: 'earlier-formats' };

/** Held by the one process that may write the state. */
export const WRITER_LOCK: LockFile = {
  kind: 'lock',
  file: 'lock',
  isTransient: true,
  mayPrecedeBirth: true,
};

/** Held while a line is added to a mailbox, or a mailbox is replaced. */
export const MAILBOX_LOCK: LockFile = {
  kind: 'lock',
  file: 'mailbox.lock',
  isTransient: true,
  mayPrecedeBirth: true,
};

export interface RunningAct {
  name: string;
  /** The file of its plugin, if that is not built in. */
  file?: string;
}

export const RUNNING_ACTS: is.Shape = [{ name: is.name, 'file?': is.name }];

/** The last sign that the daemon's event loop was turning. */
export const HEARTBEAT: PlainFile = {
  kind: 'text',
  file: 'heartbeat',
  erasure: 'skip',
  isTransient: true,
  mayPrecedeBirth: true,
};

/** A stall for which the watchdog ended the daemon. */
export interface RecordedStall {
  at: string;
  acts: RunningAct[];
  /** The plugin that caused it: its file, that file's version, and the line that was running. */
  file?: string;
  version?: string;
  line?: number;
}

export const MAX_STALLS = 50;

/** It is about this machine's plugin files, so a backup leaves it out. */
export const STALLS: PlainFile & { lineShape: is.Fields } = {
  kind: 'text',
  file: 'stalls.jsonl',
  lineShape: {
    at: is.time,
    acts: RUNNING_ACTS,
    'file?': is.name,
    'version?': is.name,
    'line?': is.count,
  },
  erasure: 'skip',
  isTransient: true,
  mayPrecedeBirth: true,
};

/** The plan of a commit that is under way. */
export const COMMIT_PLAN: PlainFile = {
  kind: 'text',
  file: 'commit.json',
  erasure: 'skip',
  isTransient: true,
  mayPrecedeBirth: true,
};

/** A spare copy of each document, as it was last committed. */
export const SPARES: PlainFile = { kind: 'folder', file: 'last-good' };

/** Copies of the files that were found damaged. */
export const DAMAGED: PlainFile = { kind: 'folder', file: 'damaged' };

/** The version of each file that the writer last found undamaged. */
export const LAST_CHECK: PlainFile = {
  kind: 'text',
  file: 'last-check',
  erasure: 'skip',
  mayPrecedeBirth: true,
};

/** A document for each plugin that calls `store.own`. */
export const PLUGIN_DOCUMENTS: PlainFile = { kind: 'folder', file: 'plugins' };

/** The life's own copy of an example persona that HH_PERSONA names. */
export const PERSONA_COPIES: PlainFile = {
  kind: 'folder',
  file: 'personas',
  erasure: 'skip',
  mayPrecedeBirth: true,
};

/** A simulated life's copy of the persona. */
const SIMULATED_PERSONA: PlainFile = {
  kind: 'folder',
  file: 'persona',
  erasure: 'skip',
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
  EARLIER_FORMATS,
  WRITER_LOCK,
  MAILBOX_LOCK,
  HEARTBEAT,
  STALLS,
  COMMIT_PLAN,
  SPARES,
  DAMAGED,
  LAST_CHECK,
  PLUGIN_DOCUMENTS,
  PERSONA_COPIES,
  SIMULATED_PERSONA,
];
