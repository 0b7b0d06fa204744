// Finds the absolute and relative dates in a query, with the patterns of every built-in locale.
import { BUILT_IN_LOCALES } from '../../../locales/index.ts';
import type { DatePatterns, DateTables, DateUnit } from '../../../locales/text-types.ts';
import {
  calendarSpans,
  type DaySpan,
  dayOf,
  mondayOf,
  pastUnits,
  unitsAgo,
  yearOf,
} from './day-spans.ts';

type Groups = Record<string, string | undefined>;

/** Converts the named groups of a match into days. */
type Resolver = (groups: Groups, today: number, tables: DateTables) => DaySpan[];

interface DateRule {
  pattern: RegExp;
  resolve(groups: Groups, today: number): DaySpan[];
}

function numberIn(group: string | undefined, parseWord: (word: string) => number) {
  if (group === undefined) return undefined;
  return /^\d/.test(group) ? Number(group) : parseWord(group);
}

const resolveCalendarDate: Resolver = (groups, today, { parseMonth, parseNumber }) => {
  const year = groups.lastYear ? yearOf(today) - 1 : numberIn(groups.year, parseNumber);
  const month = numberIn(groups.month, parseMonth);
  const day = numberIn(groups.day, parseNumber);

  return calendarSpans({ year, month, day }, today);
};

const resolveWeekday: Resolver = ({ weekday = '', beforeToday, previousWeek }, today, tables) => {
  const inThisWeek = mondayOf(today) + tables.parseWeekday(weekday);
  const latestAllowed = beforeToday ? today - 1 : today;
  const day = previousWeek || inThisWeek > latestAllowed ? inThisWeek - 7 : inThisWeek;

  return [[day, day]];
};

/** A resolver for an expression that states its count and unit, such as "three weeks ago". */
function counted(toSpan: typeof unitsAgo): Resolver {
  return ({ count, unit = '' }, today, { parseNumber, units }) => [
    toSpan(numberIn(count, parseNumber) ?? 1, units[unit] ?? 'year', today),
  ];
}

/** A resolver for an expression that implies its count and unit, such as "yesterday". */
function fixed(count: number, unit: DateUnit): Resolver {
  return (_, today) => [unitsAgo(count, unit, today)];
}

/** In the order of matching. Longer expressions come first, because each match is removed. */
const RESOLVERS: Record<keyof DatePatterns, Resolver> = {
  calendarDate: resolveCalendarDate,
  calendarYear: resolveCalendarDate,
  unitsAgo: counted(unitsAgo),
  pastUnits: counted(pastUnits),
  threeDaysAgo: fixed(3, 'day'),
  twoDaysAgo: fixed(2, 'day'),
  yesterday: fixed(1, 'day'),
  today: fixed(0, 'day'),
  weekday: resolveWeekday,
  lastWeekend: (_, today) => [[mondayOf(today) - 2, mondayOf(today) - 1]],
  lastWeek: fixed(1, 'week'),
  thisWeek: fixed(0, 'week'),
  lastMonth: fixed(1, 'month'),
  thisMonth: fixed(0, 'month'),
  lastYear: fixed(1, 'year'),
  thisYear: fixed(0, 'year'),
};

/** 2024-03-02, 2024/3/2 or 2024-03, which belong to no language. */
const NUMERIC_DATE: DateRule = {
  pattern: /\b(?<year>(?:19|20)\d\d)[-/](?<month>\d\d?)(?:[-/](?<day>\d\d?))?(?!\d)/g,
  resolve: ({ year, month, day }, today) =>
    calendarSpans({ year: Number(year), month: Number(month), day: numberIn(day, Number) }, today),
};

function rulesFor(kind: keyof DatePatterns): DateRule[] {
  return BUILT_IN_LOCALES.flatMap(({ search: { dates } }) => {
    const sources = [dates.patterns[kind] ?? []].flat();

    return sources.map((source) => ({
      pattern: new RegExp(source, 'g'),
      resolve: (groups: Groups, today: number) => RESOLVERS[kind](groups, today, dates),
    }));
  });
}

const KINDS = Object.keys(RESOLVERS) as (keyof DatePatterns)[];
const RULES = [NUMERIC_DATE, ...KINDS.flatMap(rulesFor)];

/** The days that a query refers to. `today` is YYYY-MM-DD. */
export function spansIn(query: string, today: string): DaySpan[] {
  const spans: DaySpan[] = [];
  let unmatched = query.normalize('NFKC').toLowerCase();

  for (const { pattern, resolve } of RULES) {
    // Most queries have no date, and `matchAll` is slow because it copies the pattern.
    if (unmatched.search(pattern) < 0) continue;

    for (const { groups = {} } of unmatched.matchAll(pattern)) {
      spans.push(...resolve(groups, dayOf(today)));
    }

    // The bar keeps the text on either side from joining into another date.
    unmatched = unmatched.replace(pattern, '|');
  }
  return spans;
}
