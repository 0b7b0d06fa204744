// Parses the day that `hh day` and `hh journal` are given.

import { addDays, isDate } from '../lib/calendar.ts';
import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import type { Words } from '../locales/types.ts';
import { loadDayWords } from '../locales/words.ts';

const DAYS_AGO = await loadDayWords();

/** Accepts a date, a negative number of days, or a word such as "yesterday" in the persona's or a built-in language. */
export function dateOf(given: string, today: string, words: Words): string {
  const dayWords = new Map([...DAYS_AGO, ...Object.entries(words.commands.daysAgo)]);
  const daysAgo = /^-\d{1,5}$/.test(given) ? -Number(given) : dayWords.get(given.toLowerCase());
  if (daysAgo !== undefined) return addDays(today, -daysAgo);
  if (isDate(given)) return given;

  const fix = t`Give a date such as ${today}, "yesterday", or -2 for two days ago.`;
  throw new Fault('usage', t`"${given}" is not a day. ${fix}`);
}
