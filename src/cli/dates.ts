// Parses the day that `hh day` and `hh journal` are given.
import { addDays, isDate } from '../lib/calendar.ts';
import { Fault } from '../lib/fault.ts';
import { loadDayWords } from '../locales/words.ts';

const DAYS_AGO = await loadDayWords();

/** Accepts a date, a negative number of days, or a word such as "yesterday" in any built-in language. */
export function dateOf(given: string, today: string): string {
  const daysAgo = /^-\d{1,5}$/.test(given) ? -Number(given) : DAYS_AGO.get(given.toLowerCase());
  if (daysAgo !== undefined) return addDays(today, -daysAgo);
  if (isDate(given)) return given;

  const fix = `Give a date such as ${today}, "yesterday", or -2 for two days ago.`;
  throw new Fault('usage', `"${given}" is not a day. ${fix}`);
}
