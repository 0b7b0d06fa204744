// Finds the days that a query names, in English or Chinese, outright or counting from today.
import { DAY } from '../../lib/units.ts';

/** Days since 1970, both ends included. */
export type Span = readonly [first: number, last: number];

type Parts = Record<string, string | undefined>;

/** A date with no year stands for that date in each of this many years, up to the present one. */
const YEARS_BACK = 10;

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');
const COUNTS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const UNITS: Parts = { 天: 'day', 周: 'week', 星期: 'week', 礼拜: 'week', 月: 'month', 年: 'year' };

const MONTH = `(?<month>${[
  'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?',
  'sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?',
].join('|')})\\b\\.?`;
const DATE = '(?<day>[0-3]?\\d)(?:st|nd|rd|th)?\\b';
const YEAR = '(?<year>(?:19|20)\\d\\d)(?!\\d)';
const UNIT = '(?<unit>day|week|month|year)';
const ZH_NUMBER = '[\\d一二两三四五六七八九十]{1,3}';
const ZH_WEEK = '个?(?:周|星期|礼拜)';
const ZH_DATE = `(?<month>${ZH_NUMBER}) ?月(?: ?(?<day>${ZH_NUMBER}) ?[日号號])?`;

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

function onCalendar({ year, month, day }: Parts, today: number): Span[] {
  const thisYear = new Date(today * DAY).getUTCFullYear();
  const years = year ? [+year] : Array.from({ length: YEARS_BACK }, (_, back) => thisYear - back);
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

type Reader = (parts: Parts, today: number) => Span[];

const fixed =
  (count: number, unit: string): Reader =>
  (_, today) =>
    back(count, unit, today);

const ago: Reader = ({ count, unit = '' }, today) =>
  back(numberOf(count), UNITS[unit] ?? unit, today);

const lately: Reader = ({ count = '1', unit = '' }, today) => {
  const days = { day: 1, week: 7, month: 31 }[UNITS[unit] ?? unit] ?? 365;
  return [[today - numberOf(count) * days, today]];
};

const onWeekday: Reader = ({ last, name = '' }, today) => {
  const weekday = Math.max(
    WEEKDAYS.indexOf(name),
    '一二三四五六日'.indexOf(name.replace('天', '日')),
  );
  const day = mondayOf(today) + weekday;
  const isLastWeek = last === '上' || day > today || (last && day === today);
  return back(today - day + (isLastWeek ? 7 : 0), 'day', today);
};

const lastWeekend: Reader = (_, today) => [[mondayOf(today) - 2, mondayOf(today) - 1]];

const COUNT = `(?<count>\\d{1,3}|an?|${COUNTS.join('|')})`;
const ZH_SPELL = `(?<count>${ZH_NUMBER})个?(?<unit>${Object.keys(UNITS).join('|')})`;

/** The fuller forms come first, as each takes its words out of the query. */
const FORMS = (
  [
    [`\\b${YEAR}[-/](?<month>\\d\\d?)(?:[-/](?<day>\\d\\d?))?(?!\\d)`, onCalendar],
    [`\\b${DATE} (?:of )?${MONTH}(?:,? ?${YEAR})?`, onCalendar],
    [`\\b${MONTH} (?:the )?${DATE}(?:,? ?${YEAR})?`, onCalendar],
    [`\\b${MONTH},? (?:of )?${YEAR}`, onCalendar],
    [`\\b(?:in|during|of|last|this|early|late|mid) ${MONTH}`, onCalendar],
    [`(?:${YEAR} ?年 ?)?${ZH_DATE}`, onCalendar],
    [`\\b(?:in|during|of) ${YEAR}`, onCalendar],
    [`${YEAR} ?年`, onCalendar],
    [`\\b${COUNT} ${UNIT}s? ago\\b`, ago],
    [`${ZH_SPELL}[之以]?前`, ago],
    [`\\b(?:past|the last) (?:${COUNT} )?${UNIT}s?\\b(?! of)`, lately],
    [`(?:最近|过去)${ZH_SPELL}`, lately],
    ['大前天', fixed(3, 'day')],
    ['\\bday before yesterday\\b|前天', fixed(2, 'day')],
    ['\\b(?:yesterday|last night)\\b|昨[天日晚夜]', fixed(1, 'day')],
    ['\\b(?:today|tonight|this (?:morning|afternoon|evening))\\b|今[天日早晚]', fixed(0, 'day')],
    [`\\b(?:(?<last>last)|on) (?<name>${WEEKDAYS.join('|')})\\b`, onWeekday],
    [`(?<last>上)?${ZH_WEEK}(?<name>[一二三四五六日天])`, onWeekday],
    ['\\blast weekend\\b|上个?周末', lastWeekend],
    [`\\blast week\\b|上${ZH_WEEK}`, fixed(1, 'week')],
    [`\\bthis week\\b|[这本]${ZH_WEEK}`, fixed(0, 'week')],
    ['\\blast month\\b|上个?月', fixed(1, 'month')],
    ['\\bthis month\\b|[这本]个?月', fixed(0, 'month')],
    ['\\blast year\\b|去年', fixed(1, 'year')],
    ['\\bthis year\\b|今年', fixed(0, 'year')],
  ] satisfies [string, Reader][]
).map(([pattern, read]) => ({ pattern: new RegExp(pattern, 'g'), read }));

export function spansIn(query: string, today: string): Span[] {
  let rest = query.normalize('NFKC').toLowerCase();

  return FORMS.flatMap(({ pattern, read }) => {
    const found = [...rest.matchAll(pattern)];
    if (found.length > 0) rest = rest.replace(pattern, '|');
    return found.flatMap(({ groups = {} }) => read(groups, dayOf(today)));
  });
}
