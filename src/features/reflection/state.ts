// The files of reflection: the diary, the lessons, and when each act last ran.
import type { Audience } from '../../lib/audience.ts';
import type { Stamp } from '../../lib/origin.ts';
import * as is from '../../lib/shape.ts';
import type { DocumentFile, LogFile, PlainFile } from '../../store/declarations.ts';

/** A file for each day, named DATE.md. */
export const DIARY: PlainFile = { kind: 'folder', file: 'journal' };

export const LAST_ENTRY: DocumentFile<{ journaledAt: string }> = {
  kind: 'document',
  file: 'self.json',
  defaults: { journaledAt: '' },
  shape: { journaledAt: is.timeOrEmpty },
};

/** The story day of the last dream. */
export const LAST_DREAM: DocumentFile<{ dreamtOn: string }> = {
  kind: 'document',
  file: 'self.json',
  defaults: { dreamtOn: '' },
  shape: { dreamtOn: is.timeOrEmpty },
};

export const LAST_REFLECTION: DocumentFile<{ reflectedAt: string }> = {
  kind: 'document',
  file: 'self.json',
  defaults: { reflectedAt: '' },
  shape: { reflectedAt: is.timeOrEmpty },
};

/** One revision of `self.md`. */
export interface SelfChange {
  id: string;
  at: string;
  added?: string;
  removed: { text: string; from: string[] }[];
  /** The ids of the messages that it derives from. */
  from: string[];
  undoneAt?: string;
}

export const MAX_SELF_CHANGES = 20;
/** The name of the request that undoes one. */
export const UNDO_SELF = 'undo-self';

export const SELF_CHANGES: DocumentFile<{ changes: SelfChange[] }> = {
  kind: 'document',
  file: 'self-changes.json',
  defaults: { changes: [] },
  shape: {
    changes: [
      {
        id: is.id,
        at: is.time,
        'added?': is.prose,
        removed: [{ text: is.prose, from: [is.name] }],
        from: [is.name],
        'undoneAt?': is.time,
      },
    ],
  },
};

/** A lesson is about the agent itself, or about people. */
export type LessonSubject = 'self' | 'people';

/** When the model was last asked for a lesson on each subject. */
export const LAST_LESSONS: DocumentFile<{
  learntAt: Record<LessonSubject, string> & { others?: string };
}> = {
  kind: 'document',
  file: 'self.json',
  defaults: { learntAt: { self: '', people: '' } },
  shape: { learntAt: { self: is.timeOrEmpty, people: is.timeOrEmpty, 'others?': is.time } },
};

export interface Lesson extends Stamp {
  id: string;
  at: string;
  /** What the agent noticed. */
  noticed: string;
  /** What it will do differently. */
  change: string;
  theme: string;
}

/** Only an erasure removes a lesson. It also adds a line that names the lesson's id. */
type Archive = LogFile<Lesson | { at: string; forgets: string }>;

const ARCHIVE_LINE: is.Fields = {
  at: is.time,
  'id?': is.id,
  'forgets?': is.name,
  'origin?': is.stamp.origin,
  'audience?': is.audience,
  'from?': [is.name],
  'noticed?': is.prose,
  'change?': is.prose,
  'theme?': is.prose,
};

export const ARCHIVES: Record<LessonSubject, Archive> = {
  self: { kind: 'log', file: 'learnings.jsonl', shape: ARCHIVE_LINE },
  people: { kind: 'log', file: 'social-learnings.jsonl', shape: ARCHIVE_LINE },
};

export interface LessonLine {
  text: string;
  audience: Audience;
  /** It was learned from a guest or a stranger. Not even the owner's prompts get a guest's. */
  isFromOthers?: boolean;
}

/** The caps of each rendering. The bytes are for the default window, and fit that part of the identity. */
export const MAX_RENDERED = {
  self: { lines: 120, bytes: 4400 },
  people: { lines: 80, bytes: 2800 },
};

/** The archives as the identity shows them. They are rendered again each night. */
export const RENDERED_LESSONS: DocumentFile<Record<LessonSubject, LessonLine[]>> = {
  kind: 'document',
  file: 'lessons.json',
  defaults: { self: [], people: [] },
  shape: {
    self: [{ text: is.prose, audience: is.audience }],
    people: [{ text: is.prose, audience: is.audience }],
  },
};

export const FILES = [
  DIARY,
  LAST_ENTRY,
  LAST_DREAM,
  LAST_REFLECTION,
  SELF_CHANGES,
  LAST_LESSONS,
  ARCHIVES.self,
  ARCHIVES.people,
  RENDERED_LESSONS,
];
