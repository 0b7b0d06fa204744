// Parses the counts and names that people give as arguments.

import { type Audience, audienceOf, OWNER, PUBLIC, type Speaker } from '../lib/audience.ts';
import { Fault } from '../lib/fault.ts';
import { oneLine } from '../lib/text.ts';
import { t } from '../lib/translate.ts';

const MAX_COUNT = 1_000_000;
const MAX_NAME_LENGTH = 40;

/** `subject` is how an error refers to the value. */
export function countOf(given: unknown, subject: string, max = MAX_COUNT): number | undefined {
  if (given === undefined) return undefined;

  const count = /^\d+$/.test(`${given}`) ? Number(given) : 0;
  if (count < 1 || count > max) {
    throw new Fault(
      'usage',
      t`${subject} must be a whole number from 1 to ${max}, not "${given}".`,
    );
  }
  return count;
}

/** The speaker for `--as`. A guest's name gets the channel as a prefix, so it cannot be the owner's. */
export function speakerOf(as: unknown): Speaker {
  if (as === undefined) return OWNER;

  const name = oneLine(`${as}`);
  if (!name || name.length > MAX_NAME_LENGTH) {
    throw new Fault('usage', t`--as needs a name of 1 to ${MAX_NAME_LENGTH} characters.`);
  }
  return `cli:${name}`;
}

/** The audience for `--as`: the owner, the public, or a guest on any channel. */
export function listenerOf(as: unknown): Audience {
  return as === PUBLIC || `${as}`.includes(':') ? `${as}` : audienceOf(speakerOf(as));
}
