// The loop's keys in `self.json`.
import type { DocumentFile } from '../store/declarations.ts';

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
}

export const MAX_RECENT_ACTS = 3;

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
  },
};

export const FILES = [DAY_STATE];
