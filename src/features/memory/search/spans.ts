// Turns the parts of a date, as they were written, into the days that they stand for.
import { DAY } from '../../../lib/units.ts';

/** Days since 1970, both ends included. */
export type Span = readonly [first: number, last: number];

type Parts = Record<string, string | undefined>;

/** A date with no year stands for that date in each of this many years, up to the present one. */
const YEARS_BACK = 10;

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
export const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');
export const COUNTS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
export const UNITS: Parts = {
  天: 'day',
  周: 'week',
  星期: 'week',
  礼拜: 'week',
  月: 'month',
  年: 'year',
};

export const dayOf = (iso: string) => Math.floor(Date.parse(iso.slice(0, 10)) / DAY);
const dayAt = (year: number, month: number, day: number) => Date.UTC(year, month - 1, day) / DAY;
const mondayOf = (day: number) => day - ((day + 3) % 7);

function numberOf(word = ''): number {
  if (/^\d/.test(word)) return Number(word);
  if (/^[a-z]/.test(word)) {
    return Math.max(MONTHS.indexOf(word.slice(0, 3)), COUNTS.indexOf(word), 0) + 1;
  }

  const digit = (character = '') => '〇一二三四五六七八九'.indexOf(character.replace('两', '二'));
  const [tens, ones] = word.split('十');
  return ones === undefined ? digit(tens) : (digit(tens) || 1) * 10 + digit(ones);
}

export function onCalendar({ year, lastYear, month, day }: Parts, today: number): Span[] {
  const thisYear = new Date(today * DAY).getUTCFullYear();
  const named = lastYear ? thisYear - 1 : Number(year);
  const years = named ? [named] : Array.from({ length: YEARS_BACK }, (_, past) => thisYear - past);
  const [m, d] = [numberOf(month), numberOf(day)];
  if (m > 12 || d > 31) return [];

  return years.map((y) => {
    if (!month) return [dayAt(y, 1, 1), dayAt(y, 12, 31)];
    return day ? [dayAt(y, m, d), dayAt(y, m, d)] : [dayAt(y, m, 1), dayAt(y, m + 1, 0)];
  });
}

/** The whole day, week, month or year that lies so many before the present one. */
function back(count: number, unit: string | undefined, today: number): Span[] {
  const date = new Date(today * DAY);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + 1 - count];
  const monday = mondayOf(today) - 7 * count;

  if (unit === 'day') return [[today - count, today - count]];
  if (unit === 'week') return [[monday, monday + 6]];
  if (unit === 'month') return [[dayAt(year, month, 1), dayAt(year, month + 1, 0)]];
  return [[dayAt(year - count, 1, 1), dayAt(year - count, 12, 31)]];
}

export type Reader = (parts: Parts, today: number) => Span[];

export const fixed =
  (count: number, unit: string): Reader =>
  (_, today) =>
    back(count, unit, today);

export const ago: Reader = ({ count, unit = '' }, today) =>
  back(numberOf(count), UNITS[unit] ?? unit, today);

export const lately: Reader = ({ count = '1', unit = '' }, today) => {
  const days = { day: 1, week: 7, month: 31 }[UNITS[unit] ?? unit] ?? 365;
  return [[today - numberOf(count) * days, today]];
};

export const onWeekday: Reader = ({ last, name = '' }, today) => {
  const weekday = Math.max(
    WEEKDAYS.indexOf(name),
    '一二三四五六日'.indexOf(name.replace('天', '日')),
  );
  const day = mondayOf(today) + weekday;
  const isLastWeek = last === '上' || day > today || (last && day === today);
  return back(today - day + (isLastWeek ? 7 : 0), 'day', today);
};

export const lastWeekend: Reader = (_, today) => [[mondayOf(today) - 2, mondayOf(today) - 1]];
