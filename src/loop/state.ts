// The loop's keys in `self.json`.
import * as is from '../lib/shape.ts';
import { HOUR } from '../lib/units.ts';
import type { DocumentFile } from '../store/declarations.ts';

/** A time in which the loop did not run. */
export interface Gap {
  from: string;
  to: string;
}

export interface DayState {
  /** When the body was last brought up to date. */
  at: string;
  /** The energy at that time. */
  energy: number;
  nextStepAt: string;
  stepsToday: number;
  /** The latest acts, newest first. */
  recentActs: string[];
  /** The acts of waking that have not run yet today. */
  onWaking: string[];
  /** The last date on which the story said that the money had run out. */
  spentOn: string;
  /** The last date on which it said that the rest of the money was kept for talk. */
  savedOn: string;
  /** The long gaps, which do not count as lived. */
  gaps: Gap[];
  /** The latest time from which the clock was set back, other than to undo a jump. */
  reached: string;
  /** It fell asleep during `runOnly`, so the acts of the night have not run yet. */
  owesNight?: true;
}

export const MAX_RECENT_ACTS = 3;
export const MAX_GAPS = 50;
/** A shorter gap, such as a night with the computer off, counts as lived. */
export const MIN_GAP_MS = 36 * HOUR;

export const DAY_STATE: DocumentFile<DayState> = {
  kind: 'document',
  file: 'self.json',
  defaults: {
    at: '',
    energy: 1,
    nextStepAt: '',
    stepsToday: 0,
    recentActs: [],
    onWaking: [],
    spentOn: '',
    savedOn: '',
    gaps: [],
    reached: '',
    owesNight: undefined,
  },
  shape: {
    at: is.timeOrEmpty,
    energy: is.fraction,
    nextStepAt: is.timeOrEmpty,
    stepsToday: is.count,
    recentActs: [is.name],
    onWaking: [is.name],
    spentOn: is.timeOrEmpty,
    savedOn: is.timeOrEmpty,
    gaps: [{ from: is.time, to: is.time }],
    reached: is.timeOrEmpty,
    'owesNight?': is.flag,
  },
};

export const FILES = [DAY_STATE];
