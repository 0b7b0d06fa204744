// The files of followed folders: what was read there, what was forgotten, and the index.
import * as is from '../../../lib/shape.ts';
import type { DocumentFile, PlainFile } from '../../../store/declarations.ts';

/** A note of the owner's that the agent has read. */
export interface ReadNote {
  /** A hash of its path. Every episode that comes of the note lists it in `from`. */
  id: string;
  at: string;
  /** The followed folder that has it. */
  folder: string;
  title: string;
  /** A hash of its content as it was read. */
  mark: string;
  /** The ids of the episodes of its latest readings. */
  episodes: string[];
  /** Whether its text is in `NOTE_TEXTS`. */
  hasText: boolean;
}

/** Above these counts, the oldest are removed. */
export const MAX_READ = { notes: 5000, texts: 500, episodesPerNote: 10 };

/** Saved with the latest reading last. */
export const READ_NOTES: DocumentFile<{ notes: ReadNote[] }> = {
  kind: 'document',
  file: 'folder-notes.json',
  defaults: { notes: [] },
  shape: {
    notes: [
      {
        id: is.id,
        at: is.time,
        folder: is.prose,
        title: is.prose,
        mark: is.name,
        episodes: [is.name],
        hasText: is.flag,
      },
    ],
  },
  erasure: 'source',
};

/** The text of each note as it was read, in ID.txt, to answer questions from. */
const NOTE_TEXTS: PlainFile = { kind: 'folder', file: 'folder-texts', erasure: 'source' };
export const textFileOf = (id: string) => `${NOTE_TEXTS.file}/${id}.txt`;
/** In characters. */
export const MAX_KEPT_TEXT = 40_000;

const SKIP_CAUSES = ['unreadable', 'large', 'encoding', 'reader', 'failed', 'many'] as const;
export type SkipCause = (typeof SKIP_CAUSES)[number];

/** What the last look left out for one cause. */
export interface Skipped {
  folder: string;
  cause: SkipCause;
  count: number;
  /** The path of the first. */
  example: string;
}

/** A reading on the web that was compared with a note. */
export interface Comparison {
  at: string;
  /** The ids of the reading's episode, and of the note. */
  reading: string;
  note: string;
  /** The episode that says how it bears on the note, if it does. */
  episode?: string;
}

export interface FolderState {
  /** How many notes it read on that date. */
  today: { date: string; count: number };
  comparisons: Comparison[];
  /** The notes that gave no text, or that the provider refused, each with the time of its next try. */
  failed: { mark: string; until: string }[];
  skipped: Skipped[];
}

export const MAX_COMPARISONS = 40;
export const MAX_FAILED = 200;

export const FOLDERS: DocumentFile<FolderState> = {
  kind: 'document',
  file: 'folders.json',
  defaults: { today: { date: '', count: 0 }, comparisons: [], failed: [], skipped: [] },
  shape: {
    today: { date: is.name, count: is.count },
    comparisons: [{ at: is.time, reading: is.id, note: is.id, 'episode?': is.name }],
    failed: [{ mark: is.name, until: is.time }],
    skipped: [
      { folder: is.unit, cause: is.oneOf(...SKIP_CAUSES), count: is.count, example: is.unit },
    ],
  },
  erasure: 'source',
};

export const MAX_FORGOTTEN = 100_000;

/** Hashes of the path and of the content of each forgotten note, which is never read again. */
export const FORGOTTEN_NOTES: DocumentFile<{ marks: string[] }> = {
  kind: 'document',
  file: 'folder-forgotten.json',
  defaults: { marks: [] },
  shape: { marks: [is.name] },
  erasure: 'skip',
};

/** It has file names and hashes of words, so every erasure removes it. */
export const FOLDER_INDEX: PlainFile = {
  kind: 'folder',
  file: 'folder-index',
  erasure: 'remove',
  isTransient: true,
};

export const FOLDER_FILES = [READ_NOTES, NOTE_TEXTS, FOLDERS, FORGOTTEN_NOTES, FOLDER_INDEX];
