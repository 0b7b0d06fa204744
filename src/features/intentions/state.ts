// The file of intentions: what the agent has said that it will do.
import type { Speaker } from '../../lib/audience.ts';
import type { Stamp } from '../../lib/origin.ts';
import * as is from '../../lib/shape.ts';
import type { DocumentFile } from '../../store/declarations.ts';

export const PERIODS = ['daily', 'weekdays', 'weekly', 'monthly', 'yearly'] as const;
export type Period = (typeof PERIODS)[number];

export interface Intention extends Stamp {
  id: string;
  /** When it was recorded. */
  at: string;
  kind: string;
  about: string;
  url?: string;
  /** The time from which it is to be done. For one that repeats, the next such time. */
  when?: string;
  /** `first` is the local time of the first occurrence, as YYYY-MM-DDTHH:MM. */
  repeat?: { period: Period; first: string };
  /** What the agent planned to say when the time comes. */
  words?: string;
  /** It marks a day, such as a birthday, and does not ask how something went. */
  isOccasion?: true;
  status: 'open' | 'kept' | 'dropped';

  /** Who it is for, the channel on which they asked, their words, and the language of the exchange. */
  person: Speaker;
  via?: string;
  heard: string;
  language: string;

  /** How many tries have failed, and when the next may start. */
  failures?: number;
  retryAt?: string;
  endedAt?: string;
}

/** A new intention is refused while this many are open: in all, for all guests, and for one guest. */
export const MAX_OPEN = { all: 49, guests: 20, eachGuest: 5 };
/** Above this count, the intention that ended first is removed. */
export const MAX_ENDED = 200;
/** In characters. */
export const MAX_HEARD_LENGTH = 600;

export const INTENTIONS: DocumentFile<{ intentions: Intention[] }> = {
  kind: 'document',
  file: 'intentions.json',
  defaults: { intentions: [] },
  shape: {
    intentions: [
      {
        ...is.stamp,
        id: is.id,
        at: is.time,
        kind: is.name,
        about: is.prose,
        'url?': is.unit,
        'when?': is.time,
        'repeat?': { period: is.oneOf(...PERIODS), first: is.time },
        status: is.oneOf('open', 'kept', 'dropped'),
        person: is.audience,
        'words?': is.prose,
        'failures?': is.count,
        'via?': is.name,
        heard: is.prose,
        language: is.name,
        'retryAt?': is.time,
        'endedAt?': is.time,
      },
    ],
  },
};

export const FILES = [INTENTIONS];
