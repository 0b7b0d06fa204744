// Parses the date formats found in feeds. `Date.parse` would guess, and use the system's time zone.
import { BUILT_IN_LOCALES } from '../../locales/index.ts';

/** Enough for the longest real date. It limits the time that the patterns can take. */
const MAX_CHARACTERS = 100;

/** Two-digit years from this one up are in the 1900s, as in RFC 2822. */
const CENTURY_PIVOT = 50;

/** Hours ahead of UTC. CST is American, as in RFC 822. Any other name counts as UTC. */
const ZONE_OFFSET_HOURS = new Map(
  Object.entries({
    est: -5,
    edt: -4,
    cst: -6,
    cdt: -5,
    mst: -7,
    mdt: -6,
    pst: -8,
    pdt: -7,
    ast: -4,
    adt: -3,
    akst: -9,
    akdt: -8,
    hst: -10,
    brt: -3,
    bst: 1,
    cet: 1,
    cest: 2,
    eet: 2,
    eest: 3,
    msk: 3,
    hkt: 8,
    sgt: 8,
    jst: 9,
    kst: 9,
    aest: 10,
    aedt: 11,
    nzst: 12,
    nzdt: 13,
  }),
);

const TABLES = BUILT_IN_LOCALES.map(({ pages }) => pages.feedDates);

/** A pattern source that matches this word in any built-in language. */
function anyLanguage(
  word: 'yearSuffix' | 'monthSuffix' | 'daySuffix' | 'timePrefix' | 'am' | 'pm',
) {
  return TABLES.flatMap((table) => table[word] ?? []).join('|');
}

interface DateFormat {
  pattern: RegExp;
  /** The month names, if the pattern has them. */
  months?: readonly string[];
}

const YEAR_MONTH_DAY = [
  `(?<year>\\d{4})(?:[-/.]|${anyLanguage('yearSuffix')}) ?`,
  `(?<month>\\d\\d?)(?:[-/.]|${anyLanguage('monthSuffix')}) ?`,
  `(?<day>\\d\\d?)(?:${anyLanguage('daySuffix')})?`,
];

/** In the order of matching. */
const DATE_FORMATS: DateFormat[] = [
  // 2024-03-02, 2024/3/2, or the same with a word after each number
  { pattern: new RegExp(YEAR_MONTH_DAY.join('')) },
  ...TABLES.flatMap(({ patterns = [], months }) =>
    patterns.map((pattern) => ({ pattern, months })),
  ),
  // 20240302
  { pattern: /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)(?!\d)/ },
  // 2024, 2024-03
  { pattern: /^(?<year>\d{4})(?:-(?<month>\d\d))?$/ },
];

const TIME = new RegExp(
  [
    `^(?:t|,? (?:${anyLanguage('timePrefix')}|- )?)?`,
    '(?<hours>\\d\\d?):?(?<minutes>\\d\\d)(?::?(?<seconds>\\d\\d)(?:[.,]\\d+)?)? ?',
    `(?:(?<am>${anyLanguage('am')})|(?<pm>${anyLanguage('pm')}))?`,
    '(?<zone>.*)',
  ].join(''),
);
const OFFSET = /^ ?(?:gmt|utc?)? ?([+-])(\d\d?):?(\d\d)?(?!\d)/;

function offsetMinutes(zone: string): number {
  const [, sign, hours, minutes = 0] = OFFSET.exec(zone) ?? [];
  if (sign) return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));

  return (ZONE_OFFSET_HOURS.get(/[a-z]+/.exec(zone)?.[0] ?? '') ?? 0) * 60;
}

/** Seconds after midnight UTC, or NaN if the time is out of range. */
function parseTime(clock: string): number {
  const { hours = 0, minutes = 0, seconds = 0, am, pm, zone = '' } = TIME.exec(clock)?.groups ?? {};
  if (Number(hours) > 24 || Number(minutes) > 59 || Number(seconds) > 60) return Number.NaN;

  const hour = am || pm ? (Number(hours) % 12) + (pm ? 12 : 0) : Number(hours);
  return (hour * 60 + Number(minutes) - offsetMinutes(zone)) * 60 + Number(seconds);
}

function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year < CENTURY_PIVOT ? 2000 : 1900);
}

/** Returns an ISO string in UTC, to the whole second. A date without a zone is read as UTC. */
export function parseDate(raw: string): string | null {
  const text = raw.trim().slice(0, MAX_CHARACTERS).replace(/\s+/g, ' ').toLowerCase();

  for (const { pattern, months = [] } of DATE_FORMATS) {
    const match = pattern.exec(text);
    if (!match) continue;

    const { year = '', month = '1', day = '1', clock } = match.groups ?? {};
    const monthIndex = months.includes(month) ? months.indexOf(month) : Number(month) - 1;
    const midnight = new Date(0);
    midnight.setUTCFullYear(fullYear(year), monthIndex, Number(day));

    // A day that does not exist rolls over into another month.
    if (midnight.getUTCMonth() !== monthIndex) continue;

    const seconds = parseTime(clock ?? text.slice(match.index + match[0].length));
    if (!Number.isNaN(seconds)) return new Date(midnight.getTime() + seconds * 1000).toISOString();
  }
  return null;
}
