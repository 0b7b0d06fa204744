// Finds the days that a query names, in English or Chinese, outright or counting from today.
import {
  ago,
  COUNTS,
  dayOf,
  fixed,
  lastWeekend,
  lately,
  onCalendar,
  onWeekday,
  type Reader,
  type Span,
  UNITS,
  WEEKDAYS,
} from './spans.ts';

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
    [`(?:${YEAR} ?年 ?|(?<lastYear>去年)|今年)?${ZH_DATE}`, onCalendar],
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
    if (rest.search(pattern) < 0) return [];

    const found = [...rest.matchAll(pattern)];
    rest = rest.replace(pattern, '|');
    return found.flatMap(({ groups = {} }) => read(groups, dayOf(today)));
  });
}
