// Instants as a wall clock in one time zone shows them.
import { memoised } from './memo.ts';
import { DAY, HOUR, MINUTE } from './units.ts';

export interface Calendar {
  /** ISO 8601 to the second, with the zone's offset. */
  iso(at: number): string;
  /** The calendar day, as YYYY-MM-DD. */
  date(at: number): string;
  /** The time of day in hours, from 0 up to 24. */
  hour(at: number): number;
}

/** No zone changes its offset more often, or off this grid, so one look-up serves for the span. */
const OFFSET_GRID = 15 * MINUTE;
const MAX_CACHED_OFFSETS = 512;

export function isZone(zone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: zone }));
  } catch {
    return false;
  }
}

/** "HH:MM" as hours. */
export function hoursOf(clockTime: string): number {
  const [hours = 0, minutes = 0] = clockTime.split(':').map(Number);
  return hours + minutes / 60;
}

/** The hours from one time of day forward to another. */
export function hoursBetween(from: number, to: number): number {
  return (((to - from) % 24) + 24) % 24;
}

/** The "HH:MM" of an ISO time, in the zone where it was written. */
export function clockTimeOf(iso: string): string {
  return iso.slice(11, 16);
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
}

export function isDate(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text
  );
}

function offsetFinder(zone: string | undefined): (at: number) => number {
  if (!zone) return (at) => -new Date(at).getTimezoneOffset() * MINUTE;

  const format = new Intl.DateTimeFormat('en', { timeZone: zone, timeZoneName: 'longOffset' });
  return (at) => {
    const [, sign, clockTime = '0'] = /GMT([+-])(\d\d:\d\d)/.exec(format.format(at)) ?? [];
    return Math.round(hoursOf(clockTime) * HOUR) * (sign === '-' ? -1 : 1);
  };
}

/** An offset as ISO 8601 ends with it. A zone has two or three. */
const suffixOf = memoised(8, (offset: number) => {
  const size = clockTimeOf(new Date(Math.abs(offset)).toISOString());
  return `${offset < 0 ? '-' : '+'}${size}`;
});

/** A calendar for an IANA zone, or for the machine's own. */
export function createCalendar(zone?: string): Calendar {
  const find = memoised(MAX_CACHED_OFFSETS, offsetFinder(zone));
  const offsetOn = (grid: number, at: number) => find(Math.floor(at / grid) * grid);

  function offsetAt(at: number) {
    const offset = offsetOn(DAY, at);
    return offset === offsetOn(DAY, at + DAY) ? offset : offsetOn(OFFSET_GRID, at);
  }

  // A step asks for the same moment many times over.
  let last = { at: Number.NaN, iso: '' };

  function iso(at: number) {
    if (at === last.at) return last.iso;

    const offset = offsetAt(at);
    const wallClock = new Date(at + offset).toISOString().slice(0, 19);
    last = { at, iso: wallClock + suffixOf(offset) };
    return last.iso;
  }

  return {
    iso,
    date: (at) => iso(at).slice(0, 10),
    hour: (at) => hoursBetween(0, (at + offsetAt(at)) / HOUR),
  };
}
