// Chinese words and patterns for full-text search.
import type { DateTables, DateUnit, SearchTables } from '../text-types.ts';
import { EVERYDAY_WORDS, FUNCTION_CHARACTERS } from './everyday-words.ts';

const STOP_WORDS = `
  的 了 是 在 和 与 與 及 或 也 都 就 而 着 吗 嗎 呢 吧 啊 呀 么 麼 什 哪 谁 誰 怎 这 這 那 些
  我 你 您 他 她 它 们 們 什么 什麼 怎么 怎麼 怎样 怎樣 如何 为何 為何 哪里 哪裡 哪个 哪個 哪些 多少
  我们 我們 你们 你們 他们 他們 她们 她們 这个 這個 那个 那個`;

const DIGITS = '〇一二三四五六七八九';
const WEEKDAYS = '一二三四五六日';

const UNITS: Record<string, DateUnit> = {
  天: 'day',
  周: 'week',
  星期: 'week',
  礼拜: 'week',
  月: 'month',
  年: 'year',
};

const NUMBER = '[\\d一二两三四五六七八九十]{1,3}';
const YEAR = '(?<year>(?:19|20)\\d\\d) ?年';
const MONTH_AND_DAY = `(?<month>${NUMBER}) ?月(?: ?(?<day>${NUMBER}) ?[日号號])?`;
const WEEK = '个?(?:周|星期|礼拜)';
const DURATION = `(?<count>${NUMBER})个?(?<unit>${Object.keys(UNITS).join('|')})`;

/** A missing digit is 0. */
const parseDigit = (digit = '') => DIGITS.indexOf(digit.replace('两', '二'));

/** Parses a numeral below 100, such as 三, 十二 or 二十五. */
function parseNumber(word: string): number {
  const [tens, ones] = word.split('十');
  if (ones === undefined) return parseDigit(word);

  return (parseDigit(tens) || 1) * 10 + parseDigit(ones);
}

const dates: DateTables = {
  patterns: {
    calendarDate: [`(?:${YEAR} ?|(?<lastYear>去年)|今年)?${MONTH_AND_DAY}`],
    calendarYear: YEAR,
    unitsAgo: `${DURATION}[之以]?前`,
    pastUnits: `(?:最近|过去)${DURATION}`,
    threeDaysAgo: '大前天',
    twoDaysAgo: '前天',
    yesterday: '昨[天日晚夜]',
    today: '今[天日早晚]',
    weekday: `(?<previousWeek>上)?${WEEK}(?<weekday>[${WEEKDAYS}天])`,
    lastWeekend: '上个?周末',
    lastWeek: `上${WEEK}`,
    thisWeek: `[这本]${WEEK}`,
    lastMonth: '上个?月',
    thisMonth: '[这本]个?月',
    lastYear: '去年',
    thisYear: '今年',
  },

  parseNumber,
  parseMonth: parseNumber,
  parseWeekday: (word) => WEEKDAYS.indexOf(word.replace('天', '日')),
  units: UNITS,
};

export const search: SearchTables = {
  stopWords: STOP_WORDS,
  everydayWords: EVERYDAY_WORDS,
  functionCharacters: FUNCTION_CHARACTERS,
  ignoredForms: [],
  asksWhen: /什么时候|何时|哪一?[年天]|多久/,
  firstPerson: /我/,
  timeWords: /[昨今明前后去][天晚年]|[上下]个?[周月]|星期|\d[年月日号]/,
  dates,
};
