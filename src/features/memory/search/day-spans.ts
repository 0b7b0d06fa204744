// Calendar arithmetic for dates in queries. A day is a whole number of days since 1970-01-01.
import { DAY } from '../../../lib/units.ts';
import type { DateUnit } from '../../../locales/text-types.ts';

/** A range of days that includes both ends. */
export type DaySpan = readonly [first: number, last: number];

/** A date without a year matches in each of this many years, up to the current one. */
const YEARS_SEARCHED = 10;

const DAYS_IN_UNIT: Record<DateUnit, number> = { day: 1, week: 7, month: 31, year: 365 };

/** The day of an ISO date or time, in the time zone in which it was written. */
export const dayOf = (iso: string) => Math.floor(Date.parse(iso.slice(0, 10)) / DAY);

export const yearOf = (day: number) => new Date(day * DAY).getUTCFullYear();

/** Day 0 was a Thursday, three days after a Monday. */
export const mondayOf = (day: number) => day - ((day + 3) % 7);

const dayAt = (year: number, month: number, day: number) => Date.UTC(year, month - 1, day) / DAY;

/** A whole year, a whole month or one day. */
function calendarSpan(year: number, month?: number, day?: number): DaySpan {
  if (month === undefined) return [dayAt(year, 1, 1), dayAt(year, 12, 31)];
  if (day === undefined) return [dayAt(year, month, 1), dayAt(year, month + 1, 0)];
  return [dayAt(year, month, day), dayAt(year, month, day)];
}

interface PartialDate {
  year?: number;
  month?: number;
  day?: number;
}

/** The spans that a date can mean: one if it has a year, and none if it is out of range. */
export function calendarSpans({ year, month, day }: PartialDate, today: number): DaySpan[] {
  if ((month ?? 0) > 12 || (day ?? 0) > 31) return [];
  if (year) return [calendarSpan(year, month, day)];

  return Array.from({ length: YEARS_SEARCHED }, (_, yearsBack) =>
    calendarSpan(yearOf(today) - yearsBack, month, day),
  );
}

/** The whole calendar day, week, month or year that is `count` before the current one. */
export function unitsAgo(count: number, unit: DateUnit, today: number): DaySpan {
  switch (unit) {
    case 'day':
      return [today - count, today - count];
    case 'week': {
      const monday = mondayOf(today) - 7 * count;
      return [monday, monday + 6];
    }
    case 'month':
      return calendarSpan(yearOf(today), new Date(today * DAY).getUTCMonth() + 1 - count);
    case 'year':
      return calendarSpan(yearOf(today) - count);
  }
}

/** The days from `count` units ago up to today. */
export function pastUnits(count: number, unit: DateUnit, today: number): DaySpan {
  return [today - count * DAYS_IN_UNIT[unit], today];
}
