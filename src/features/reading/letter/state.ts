// The files of the letter on the week.
import * as is from '../../../lib/shape.ts';
import type { DocumentFile } from '../../../store/declarations.ts';

/** A letter is about this many calendar days, of which the last is the day on which it is written. */
export const WEEK_DAYS = 7;

export interface Letter {
  at: string;
  /** It ends in its addresses, each after its number. */
  text: string;
  /** "[1]" cites the first. */
  addresses: string[];
}

/** The latest letter that the model wrote. */
export const LETTER: DocumentFile<{ letters: Letter[] }> = {
  kind: 'document',
  file: 'letter.json',
  defaults: { letters: [] },
  shape: { letters: [{ at: is.time, text: is.prose, addresses: [is.unit] }] },
};

/** The date for which the weekly letter was last sent. */
export const LAST_SENT: DocumentFile<{ letterSentFor: string }> = {
  kind: 'document',
  file: 'self.json',
  defaults: { letterSentFor: '' },
  shape: { letterSentFor: is.timeOrEmpty },
};
