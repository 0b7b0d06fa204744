// Checks the time that a model or a person gives for an intention, and finds the next time of one
// that repeats.
import { addDays, type Calendar, instantsAt, isDate, weekdayOf } from '../../lib/calendar.ts';
import { sum } from '../../lib/math.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../lib/units.ts';
import type { Intention, Period } from './state.ts';

export type Clock = Calendar & { now(): number };
export type Repeat = NonNullable<Intention['repeat']>;

export type Schedule = Pick<Intention, 'when' | 'repeat'>;
export type TimeProblem = 'unreadable' | 'past' | 'far' | 'skipped';

const UNITS: Record<string, number> = { s: SECOND, m: MINUTE, h: HOUR, d: DAY, w: 7 * DAY };
const OFFSET_PART = /(\d+(?:\.\d+)?) ?(s|m(?!o)|h|d|w)[a-z]* ?/g;
const LOCAL_TIME = /^(\d{4}-\d\d-\d\d)?[ t]?(?:([01]?\d|2[0-3]):([0-5]\d)(?::[0-5]\d)?)?$/;
/** The prompt lists each date after its weekday, and a model may copy both. */
const WEEKDAY_BEFORE_DATE = /^\p{L}+,? ?(?=\d{4}-)/u;

/** The time of day for a date that has none. */
const DEFAULT_TIME = '09:00';
/** Two years, of which one may be a leap year. */
const MAX_AHEAD_MS = 731 * DAY;

/** The length of an offset such as "+20m" or "+1h30m". */
function offsetOf(text: string): number | undefined {
  if (text.length < 3 || text.replace(OFFSET_PART, '') !== '+') return undefined;

  const parts = [...text.matchAll(OFFSET_PART)];
  return sum(parts.map(([, count, unit = '']) => Number(count) * (UNITS[unit] ?? 0)));
}

/** As YYYY-MM-DDTHH:MM. A time of day without a date is the next such time. */
function localTimeOf(clock: Clock, text: string): string | undefined {
  const [, date, hour, minute] = LOCAL_TIME.exec(text) ?? [];
  const time = hour ? `${hour.padStart(2, '0')}:${minute}` : DEFAULT_TIME;
  if (date) return isDate(date) ? `${date}T${time}` : undefined;
  if (!hour) return undefined;

  const today = clock.date(clock.now());
  const isStillToday = `${today}T${time}` >= clock.iso(clock.now()).slice(0, 16);
  return `${isStillToday ? today : addDays(today, 1)}T${time}`;
}

/** A month that is too short for the first date's day uses its own last day. */
function hasDayOfMonth(date: string, first: string): boolean {
  const isLastOfMonth = addDays(date, 1).endsWith('-01');
  return date.slice(8) === first.slice(8) || (isLastOfMonth && date.slice(8) < first.slice(8));
}

const OCCURS_ON: Record<Period, (date: string, first: string) => boolean> = {
  daily: () => true,
  weekdays: (date) => weekdayOf(date) % 6 !== 0,
  weekly: (date, first) => weekdayOf(date) === weekdayOf(first),
  monthly: hasDayOfMonth,
  yearly: (date, first) => date.slice(5, 7) === first.slice(5, 7) && hasDayOfMonth(date, first),
};

/** The first occurrence after `after`. It keeps its time of day across clock changes. */
export function nextOccurrence(calendar: Calendar, { period, first }: Repeat, after: number) {
  const [firstDate = '', time] = first.split('T');
  const [, start = ''] = [calendar.date(after), firstDate].sort();

  for (let date = start; ; date = addDays(date, 1)) {
    if (!OCCURS_ON[period](date, firstDate)) continue;

    // If a clock change skips the time, it comes 24 hours after the same time on the day before.
    const [dayBefore = 0] = instantsAt(calendar, `${addDays(date, -1)}T${time}`);
    const [at = dayBefore + DAY] = instantsAt(calendar, `${date}T${time}`);
    if (at > after) return at;
  }
}

/** An offset counts from `saidAt`. If that time has passed meanwhile, the intention is due at once. */
export function scheduleOf(
  clock: Clock,
  given: string,
  { period, saidAt = clock.now() }: { period?: Period; saidAt?: number } = {},
): Schedule | TimeProblem {
  const text = given.trim().toLowerCase().replace(WEEKDAY_BEFORE_DATE, '');
  const now = clock.now();
  const offset = offsetOf(text);
  if (offset !== undefined && offset > MAX_AHEAD_MS) return 'far';

  const offsetAt = offset === undefined ? undefined : saidAt + offset;
  const local = offsetAt ? clock.iso(offsetAt).slice(0, 16) : localTimeOf(clock, text);
  if (!local) return 'unreadable';

  const instants = offsetAt ? [offsetAt] : instantsAt(clock, local);
  if (instants.length === 0) return 'skipped';

  const repeat = period && { period, first: local };
  const at = repeat
    ? nextOccurrence(clock, repeat, now - MINUTE)
    : (offsetAt ?? instants.find((instant) => instant > now - MINUTE));

  if (at === undefined) return 'past';
  return at > now + MAX_AHEAD_MS ? 'far' : { when: clock.iso(at), repeat };
}
