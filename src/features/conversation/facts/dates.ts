// Turns the days that a fact names into dates, so that it still reads true later.
import { addDays, isDate, weekdayOf } from '../../../lib/calendar.ts';
import { BUILT_IN_LOCALES } from '../../../locales/index.ts';
import { daysNamedIn } from '../../memory/queries.ts';

const DATE = /\d{4}-\d\d-\d\d/;

/** Two days of leap years, which differ in month and weekday. A date in words reads alike on both. */
const UNLIKE_DAYS = ['2024-12-31', '2028-11-30'];

/** Replaces words such as "tomorrow" and "next Friday". `saidOn` is the date that they count from. */
export function withDates(text: string, saidOn: string): string {
  let dated = text;

  for (const { facts, search } of BUILT_IN_LOCALES) {
    const dateAt = (offset: number, days: number) =>
      facts.onDate(addDays(saidOn, days), dated.slice(0, offset));

    for (const [pattern, days] of facts.relativeDays) {
      dated = dated.replace(pattern, (_, offset: number) => dateAt(offset, days));
    }

    const { pattern, daysTo } = facts.comingWeekday;
    const today = (weekdayOf(saidOn) + 6) % 7;
    dated = dated.replace(pattern, (_, name: string, offset: number) =>
      dateAt(offset, daysTo(search.dates.parseWeekday(name.toLowerCase()), today)),
    );
  }
  return dated;
}

/** The day that a text has as YYYY-MM-DD. */
export function dateIn(text: string): string | undefined {
  const date = DATE.exec(text)?.[0];
  return date && isDate(date) ? date : undefined;
}

/** The day of the year that a text names, as MM-DD. It may be "the 3rd of May", but not "Friday". */
export function dayOfYearIn(text: string): string | undefined {
  const date = dateIn(/^\d\d-\d\d$/.test(text) ? `2000-${text}` : text);
  if (date) return date.slice(5);

  const [some = [], others = []] = UNLIKE_DAYS.map((today) =>
    daysNamedIn(text, today).flatMap(({ first, last }) => (first === last ? first.slice(5) : [])),
  );
  return some.find((day) => others.includes(day));
}

/** In a year without 29 February, that day is kept on the 28th. */
export function fallsOn(dayOfYear: string, date: string): boolean {
  const isMissing = !isDate(`${date.slice(0, 4)}-${dayOfYear}`);
  return date.slice(5) === (isMissing ? '02-28' : dayOfYear);
}
