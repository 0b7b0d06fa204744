// The files of growth: the plugins that the agent has grown, its rounds, and wishes for the next one.
import * as is from '../../lib/shape.ts';
import type { DocumentFile, LockFile, MailboxFile, PlainFile } from '../../store/declarations.ts';

/** A plugin runs in the daemon. A sense, a reader and a card are functions that run only in the sandbox. A skill is prose. */
export const GROWN_KINDS = ['plugin', 'sense', 'reader', 'card', 'skill'] as const;

export type GrownKind = (typeof GROWN_KINDS)[number];

/** Where something grown applies. */
export interface Reach {
  /** The page of a sense, or a page of the site of a reader. */
  url?: string;
  mediaType?: string;
  /** The act of a skill. */
  act?: string;
}

export interface Version extends Reach {
  number: number;
  /** It was made in a public round. */
  isPublic?: boolean;
  at: string;
  purpose: string;
  files: string[];
  /** Why it was rolled back, if it was. */
  rolledBack?: string;
}

export interface Grown {
  name: string;
  /** Absent for a plugin. */
  kind?: GrownKind;
  /** The number of the version that runs. Absent if none does. */
  running?: number;
  versions: Version[];
}

/** The text of each file, by its path. */
export type Files = Record<string, string>;

/** A version that is ready to install. A draft of the kind "plugin" holds one as its data. */
export interface NewVersion extends Reach, Pick<Version, 'isPublic'> {
  name: string;
  kind?: GrownKind;
  purpose: string;
  files: Files;
  /** The number of the version that was running when this one was built and rehearsed. */
  over?: number;
}

/** What the function of a grown card gives. */
export interface CardData {
  text: string;
  rows: { label: string; value: string; share?: number }[];
}

/** This many failures in a row cause a rollback. */
export const MAX_FAILURES = 3;

/** The one file of a sense, a reader or a card, and that of a skill. */
export const PART_FILE = 'part.mjs';
export const SKILL_FILE = 'SKILL.md';

/** The act to which the calls of a round are booked. Only the owner's skills may steer it. */
export const GROWTH_ACT = 'growth';

/** Every version of a plugin has these two files. */
export const PLUGIN_FILE = 'plugin.mjs';
export const TEST_FILE = 'plugin.test.mjs';

/** A folder for each version of each grown plugin: NAME/NUMBER/. An erasure would break their code. */
export const GROWN: PlainFile = { kind: 'folder', file: 'grown', erasure: 'skip' };

export const GROWN_INDEX: DocumentFile<{ plugins: Grown[] }> = {
  kind: 'document',
  file: 'grown/index.json',
  defaults: { plugins: [] },
  shape: {
    plugins: [
      {
        name: is.name,
        'kind?': is.oneOf(...GROWN_KINDS),
        'running?': is.count,
        versions: [{ number: is.count, at: is.time, purpose: is.prose, files: [is.name] }],
      },
    ],
  },
};

/** A folder for each round, with its assessment, tasks and results. */
export const ROUND_FOLDERS: PlainFile = { kind: 'folder', file: 'growth', mayPrecedeBirth: true };

export interface TaskResult {
  name: string;
  purpose: string;
  /** The default is "plugin". */
  kind?: GrownKind | 'source';
  /** "committed" is on a branch. "asked" needs a guarded file, so a human got its patch. */
  outcome: 'offered' | 'installed' | 'reverted' | 'committed' | 'asked';
  /** The id of the wish that it answers. */
  wish?: string;
  repairs: number;
  /** Why it was reverted. */
  failure?: string;
}

/** Whether a version helped in its first week. */
export interface Review {
  name: string;
  version: number;
  figures: Record<string, number>;
  /** Absent if the figures cannot tell. */
  helped?: boolean;
}

export interface Round {
  id: string;
  at: string;
  /** Absent while the round runs, and if it was killed. */
  endedAt?: string;
  /** Only public records went into it. */
  isPublic?: boolean;
  /** It worked on the source of the harness. */
  isSource?: boolean;
  /** The git branch that has its commits. */
  branch?: string;
  /** Why it ended early, if it did. */
  stopped?: string;
  assessment?: string;
  /** The ids of the wishes that it considered. */
  wishes: string[];
  /** Why it turned wishes down, in the model's words. */
  declined?: string[];
  reviews?: Review[];
  tasks: TaskResult[];
  /** The files that it asked the owner to change. */
  asked: string[];
  calls: number;
  usd: number;
}

/** A round adds a line at each stage. Its last line is the one that counts. */
export const ROUNDS: MailboxFile<Round> = {
  kind: 'mailbox',
  file: 'growth/journal.jsonl',
  shape: {
    id: is.name,
    at: is.time,
    'endedAt?': is.time,
    wishes: [is.name],
    tasks: [
      {
        name: is.prose,
        purpose: is.prose,
        outcome: is.oneOf('offered', 'installed', 'reverted', 'committed', 'asked'),
        'failure?': is.prose,
        repairs: is.count,
      },
    ],
    'declined?': [is.prose],
    'assessment?': is.prose,
    'stopped?': is.prose,
    asked: [is.prose],
    calls: is.count,
    usd: is.count,
  },
};

export interface Wish {
  id: string;
  at: string;
  /** Code sets this. It never comes from the text. */
  by: 'owner' | 'sponsor' | 'other';
  text: string;
  /** The name of the source that it was pulled from. */
  source?: string;
  /** Anyone may hear it. Otherwise it is the owner's alone. */
  isPublic?: boolean;
  /** Only a round on the source considers it. */
  isForSource?: boolean;
  /** The ids of the records that it derives from. */
  from?: string[];
}

export const MAX_WISH_LENGTH = 2000;

export const WISHES: MailboxFile<Wish> = {
  kind: 'mailbox',
  file: 'growth/wishes.jsonl',
  shape: {
    id: is.id,
    at: is.time,
    by: is.oneOf('owner', 'sponsor', 'other'),
    text: is.unit,
    'from?': [is.name],
  },
  erasure: 'source',
};

/** A request for help that was offered as an issue. */
export interface FiledIssue {
  /** The id of its help-wanted draft. */
  help: string;
  source: string;
  gist: string;
  /** The source's id of the issue, once it is open. */
  issue?: string;
  isClosed?: boolean;
}

/** Above this count the oldest is dropped. */
export const MAX_FILED_ISSUES = 100;

export const FILED_ISSUES: DocumentFile<{ issues: FiledIssue[] }> = {
  kind: 'document',
  file: 'issues.json',
  defaults: { issues: [] },
  shape: { issues: [{ help: is.name, source: is.name, gist: is.prose, 'issue?': is.name }] },
};

export const ROUND_LOCK: LockFile = {
  kind: 'lock',
  file: 'growth/round.lock',
  heldBy: 'a round of growth',
  isTransient: true,
};

/** When the `grow` act last started a round. */
export const LAST_GROWTH: DocumentFile<{ grewAt: string }> = {
  kind: 'document',
  file: 'self.json',
  defaults: { grewAt: '' },
  shape: { grewAt: is.timeOrEmpty },
};

export const FILES = [
  GROWN,
  GROWN_INDEX,
  ROUND_FOLDERS,
  ROUNDS,
  WISHES,
  FILED_ISSUES,
  ROUND_LOCK,
  LAST_GROWTH,
];
