// The body's keys in `self.json`: the clock, the drives and the mood.
import * as is from '../lib/shape.ts';
import type { DocumentFile } from '../store/declarations.ts';
import type { Phase } from './rhythm.ts';

export interface ClockState {
  /** Absent until the life is born. */
  phase?: Phase;
  /** When this phase began, and when it will end. */
  since: string;
  until: string;
  /** The sleep pressure at `since`. */
  sleepPressure: number;
  /** Today's random shift of the bedtime threshold. */
  bedtimeShift: number;
  /** In hours. */
  sleepDebt: number;
}

export const CLOCK: DocumentFile<ClockState> = {
  kind: 'document',
  file: 'self.json',
  defaults: { since: '', until: '', sleepPressure: 0, bedtimeShift: 0, sleepDebt: 0 },
  shape: {
    phase: is.oneOf('awake', 'asleep'),
    since: is.timeOrEmpty,
    until: is.timeOrEmpty,
    sleepPressure: is.number(-1, 2),
    bedtimeShift: is.number(-1, 1),
    sleepDebt: is.count,
  },
  isNeverEmpty: true,
};

/** The level of each drive, from 0 to 1. */
export const DRIVES: DocumentFile<{ drives: Record<string, number> }> = {
  kind: 'document',
  file: 'self.json',
  defaults: { drives: {} },
  shape: { drives: { '*': is.fraction } },
};

export interface Feeling {
  /** From -1 to 1. */
  valence: number;
  /** From 0 to 1. */
  arousal: number;
}

/** Until a mood is saved, the persona's temperament is used. */
export const MOOD: DocumentFile<{ mood?: Feeling }> = {
  kind: 'document',
  file: 'self.json',
  defaults: {},
  shape: { mood: { valence: is.number(-1, 1), arousal: is.fraction } },
};

export const FILES = [CLOCK, DRIVES, MOOD];
