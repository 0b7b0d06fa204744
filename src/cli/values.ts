// Reads the counts and dates that people type.
import { type Audience, audienceOf, OWNER, PUBLIC, type Speaker } from '../lib/audience.ts';
import { addDays, isDate } from '../lib/calendar.ts';
import { Fault } from '../lib/fault.ts';
import { oneLine } from '../lib/text.ts';

const MAX_COUNT = 1_000_000;
const MAX_NAME_LENGTH = 40;
const DAYS_AGO = new Map(Object.entries({ today: 0, 今天: 0, yesterday: 1, 昨天: 1, 前天: 2 }));

export function countOf(given: unknown, what: string, most = MAX_COUNT): number | undefined {
  if (given === undefined) return undefined;

  const count = /^\d+$/.test(`${given}`) ? Number(given) : 0;
  if (count < 1 || count > most) {
    throw new Fault('usage', `${what} must be a whole number from 1 to ${most}, not "${given}".`);
  }
  return count;
}

export function dateOf(given: string, today: string): string {
  const ago = /^-\d{1,5}$/.test(given) ? -Number(given) : DAYS_AGO.get(given.toLowerCase());
  if (ago !== undefined) return addDays(today, -ago);
  if (isDate(given)) return given;

  throw new Fault(
    'usage',
    `"${given}" is not a day. Give a date such as ${today}, "yesterday", or -2 for two days ago.`,
  );
}

/** A guest's name is set under its channel, so that no name makes a guest the owner. */
export function speakerOf(as: unknown): Speaker {
  if (as === undefined) return OWNER;

  const name = oneLine(`${as}`);
  if (!name || name.length > MAX_NAME_LENGTH) {
    throw new Fault('usage', `--as needs a name of 1 to ${MAX_NAME_LENGTH} characters.`);
  }
  return `cli:${name}`;
}

/** The owner may look through anyone's eyes: the public's, or a guest's on any channel. */
export function listenerOf(as: unknown): Audience {
  return as === PUBLIC || `${as}`.includes(':') ? `${as}` : audienceOf(speakerOf(as));
}
