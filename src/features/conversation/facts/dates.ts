// Turns the days that a fact names into dates, so that it still reads true later.
import { addDays, isDate, weekdayOf } from '../../../lib/calendar.ts';
import { BUILT_IN_LOCALES } from '../../../locales/index.ts';
import { daysNamedIn } from '../../memory/queries.ts';

const DATE = /\d{4}-\d\d-\d\d/;

/** Replaces words such as "tomorrow" and "next Friday". `saidOn` is the date that they count from. */
export function withDates(text: string, saidOn: string): string {
  let dated = text;

  for (const { facts, search } of BUILT_IN_LOCALES) {
    for (const [pattern, days] of facts.relativeDays) {
      dated = dated.replace(pattern, (words) => facts.onDate(addDays(saidOn, days), words));
    }

    dated = dated.replace(facts.comingWeekday.pattern, (words, name: string) => {
      const days = facts.comingWeekday.daysTo(
        search.dates.parseWeekday(name.toLowerCase()),
        (weekdayOf(saidOn) + 6) % 7,
      );
      return facts.onDate(addDays(saidOn, days), words);
    });
  }
  return dated;
}

/** The day that a text has as YYYY-MM-DD. */
export function dateIn(text: string): string | undefined {
  const date = DATE.exec(text)?.[0];
  return date && isDate(date) ? date : undefined;
}

/** The day of the year that a text names, as MM-DD. It may be in words, such as "the 3rd of May". */
export function dayOfYearIn(text: string, today: string): string | undefined {
  const bare = /^\d\d-\d\d$/.test(text) ? `2000-${text}` : text;
  const named = daysNamedIn(text, today).find(({ first, last }) => first === last);
  return (dateIn(bare) ?? named?.first)?.slice(5);
}

/** In a year without 29 February, that day is kept on the 28th. */
export function fallsOn(dayOfYear: string, date: string): boolean {
  const isMissing = !isDate(`${date.slice(0, 4)}-${dayOfYear}`);
  return date.slice(5) === (isMissing ? '02-28' : dayOfYear);
}
