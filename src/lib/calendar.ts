// Dates and times of day in one time zone. An instant (`at`) is in milliseconds since 1970.
import { DAY, HOUR, MINUTE } from './units.ts';

export interface Calendar {
  /** ISO 8601 to the second, with the zone's offset. */
  iso(at: number): string;
  /** The calendar day, as YYYY-MM-DD. */
  date(at: number): string;
  /** The time of day in hours, from 0 up to 24. */
  hour(at: number): number;
}

/** Every zone changes its offset only at a multiple of this interval. */
const OFFSET_INTERVAL_MS = 15 * MINUTE;

export function isZone(zone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: zone }));
  } catch {
    return false;
  }
}

/** Converts "HH:MM" to hours. */
export function hoursOf(clockTime: string): number {
  const [hours = 0, minutes = 0] = clockTime.split(':').map(Number);
  return hours + minutes / 60;
}

/** The hours from one time of day forward to another, across midnight if necessary. */
export function hoursBetween(from: number, to: number): number {
  return (((to - from) % 24) + 24) % 24;
}

/** The "HH:MM" of an ISO time, in the zone in which it was written. */
export function clockTimeOf(iso: string): string {
  return iso.slice(11, 16);
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
}

/** Whether the text is YYYY-MM-DD, and that day exists. */
export function isDate(text: string): boolean {
  // A day past the end of its month is parsed as a day of the next month.
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).getUTCDate() === Number(text.slice(8));
}

/** The days of the week as the config names them, in the order of `weekdayOf`. */
export const WEEKDAYS = 'sunday monday tuesday wednesday thursday friday saturday'.split(' ');

/** The day of the week of a date. Sunday is 0. */
export const weekdayOf = (date: string) => new Date(date).getUTCDay();

/**
 * The instants at which the zone's clocks show `local`, which is YYYY-MM-DDTHH:MM. There are two if
 * a clock change repeats that time, and none if it skips it.
 */
export function instantsAt(calendar: Pick<Calendar, 'iso'>, local: string): number[] {
  const wallClock = Date.parse(`${local}Z`);
  const offsetAt = (at: number) => Date.parse(`${calendar.iso(at).slice(0, 19)}Z`) - at;
  const candidates = [-DAY, DAY].map((shift) => wallClock - offsetAt(wallClock + shift));

  return [...new Set(candidates)].filter((at) => calendar.iso(at).startsWith(local));
}

const systemOffsetAt = (at: number) => -new Date(at).getTimezoneOffset() * MINUTE;

/** Returns a function that gives the zone's offset from UTC at an instant, in milliseconds. */
function createOffsetLookup(zone: string | undefined): (at: number) => number {
  if (!zone) return systemOffsetAt;

  const format = new Intl.DateTimeFormat('en', { timeZone: zone, timeZoneName: 'longOffset' });
  return (at) => {
    const [, sign, clockTime = '0'] = /GMT([+-])(\d\d:\d\d)/.exec(format.format(at)) ?? [];
    return Math.round(hoursOf(clockTime) * HOUR) * (sign === '-' ? -1 : 1);
  };
}

function formatOffset(offsetMs: number): string {
  const sign = offsetMs < 0 ? '-' : '+';
  return sign + clockTimeOf(new Date(Math.abs(offsetMs)).toISOString());
}

/** Creates a calendar for an IANA time zone, or for the system's zone. */
export function createCalendar(zone?: string): Calendar {
  const lookUpOffset = createOffsetLookup(zone);
  let current = { start: Number.NaN, offset: 0, suffix: '' };
  let latest = { at: Number.NaN, iso: '' };

  // Looks the offset up once for each interval, because asking `Intl` is slow. In a named zone, this
  // saves about 0.8 s in a simulated year.
  function intervalAt(at: number) {
    const start = Math.floor(at / OFFSET_INTERVAL_MS) * OFFSET_INTERVAL_MS;
    if (start !== current.start) {
      const offset = lookUpOffset(start);
      current = { start, offset, suffix: formatOffset(offset) };
    }
    return current;
  }

  // Keeps the latest result, because a step formats the same instant many times. This saves about
  // 3% of the time of a simulated year.
  function iso(at: number): string {
    if (at !== latest.at) {
      const { offset, suffix } = intervalAt(at);
      latest = { at, iso: new Date(at + offset).toISOString().slice(0, 19) + suffix };
    }
    return latest.iso;
  }

  return {
    iso,
    date: (at) => iso(at).slice(0, 10),
    hour: (at) => hoursBetween(0, (at + intervalAt(at).offset) / HOUR),
  };
}
