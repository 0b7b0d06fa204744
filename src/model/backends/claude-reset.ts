// Reads when a limit ends from the CLI's words, such as "resets 8:37pm (UTC)".
import {
  addDays,
  createCalendar,
  instantsAt,
  isDate,
  isZone,
  weekdayOf,
} from '../../lib/calendar.ts';
import { sum } from '../../lib/math.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../lib/units.ts';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const WEEKDAYS = 'sun mon tue wed thu fri sat'.split(' ');
const UNITS: Record<string, number> = { d: DAY, h: HOUR, m: MINUTE, s: SECOND };

const EPOCH = /\|(\d{10})\b/;
const PHRASE = /\bresets?\s+([^·∙(\n]+)(?:\(([^)]+)\))?/i;
const DATE = new RegExp(`\\b(${MONTHS.join('|')})[a-z]*\\.? (\\d{1,2})\\b(?:, (\\d{4}))?`);
const WEEKDAY = new RegExp(`\\b(${WEEKDAYS.join('|')})(?:[a-z]*day)?\\b`);
const CLOCK = /\b(\d{1,2})(?::(\d\d))?\s*([ap])m\b|\b(\d{1,2}):(\d\d)\b/;

/** The CLI leaves out the seconds, so a limit may last this much longer than it says. */
const ROUNDING_MS = MINUTE;
/** A time this far in the past has just gone by, and does not mean tomorrow. */
const JUST_PASSED_MS = 10 * MINUTE;

const twoDigits = (value: number | string) => `${value}`.padStart(2, '0');

/** The time of day in the phrase, as HH:MM. */
function clockTimeIn(phrase: string): string | undefined {
  const match = CLOCK.exec(phrase);
  if (!match) return undefined;

  const [, hour12, minute12, half, hour24, minute24] = match;
  const hour = half ? (Number(hour12) % 12) + (half === 'p' ? 12 : 0) : Number(hour24);
  const minute = Number(minute12 ?? minute24 ?? 0);
  return hour < 24 && minute < 60 ? `${twoDigits(hour)}:${twoDigits(minute)}` : undefined;
}

/** The dates that the phrase may mean, earliest first. Undefined if it names no day. */
function datesIn(phrase: string, today: string): string[] | undefined {
  const [, month, day = '', year] = DATE.exec(phrase) ?? [];
  if (month) {
    const thisYear = Number(today.slice(0, 4));
    // Only in December does a date without a year lie in the next one. No limit is longer than a month.
    const usualYear = today.slice(5, 7) === '12' && month === 'jan' ? thisYear + 1 : thisYear;
    const date = `${year ?? usualYear}-${twoDigits(MONTHS.indexOf(month) + 1)}-${twoDigits(day)}`;
    return [date].filter(isDate);
  }

  const [, weekday] = WEEKDAY.exec(phrase) ?? [];
  if (weekday) {
    const daysAhead = (WEEKDAYS.indexOf(weekday) - weekdayOf(today) + 7) % 7;
    return [addDays(today, daysAhead), addDays(today, daysAhead + 7)];
  }
  return phrase.includes('tomorrow') ? [addDays(today, 1)] : undefined;
}

function durationIn(phrase: string): number | undefined {
  const parts = [...phrase.matchAll(/(\d+)\s*([dhms])/g)];
  return sum(parts.map(([, count, unit = '']) => Number(count) * (UNITS[unit] ?? 0))) || undefined;
}

/** How long to wait, if the text says so. A time without a zone is in this machine's, as the CLI is. */
export function waitUntilReset(text: string, now: number): number | undefined {
  const epoch = EPOCH.exec(text)?.[1];
  if (epoch) return Math.max(0, Number(epoch) * SECOND - now);

  const [, words = '', zone] = PHRASE.exec(text) ?? [];
  const phrase = words.toLowerCase();
  if (phrase.startsWith('in ')) return durationIn(phrase);
  if (zone && !isZone(zone)) return undefined;

  const calendar = createCalendar(zone);
  const today = calendar.date(now);
  const dates = datesIn(phrase, today);
  const clockTime = clockTimeIn(phrase);
  if (!dates && !clockTime) return undefined;

  const resetsAt = (dates ?? [-1, 0, 1].map((days) => addDays(today, days)))
    .flatMap((date) => instantsAt(calendar, `${date}T${clockTime ?? '00:00'}`))
    .find((at) => at > now - JUST_PASSED_MS);
  return resetsAt === undefined ? undefined : Math.max(0, resetsAt - now) + ROUNDING_MS;
}
