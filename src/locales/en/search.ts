// English words and patterns for full-text search.
import type { DateTables, SearchTables } from '../text-types.ts';
import { EVERYDAY_WORDS } from './everyday-words.ts';

const STOP_WORDS = `
  a an the this that these those some any each every all both either neither other another such
  i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself
  she her hers herself it its itself they them their theirs themselves
  what which who whom whose when where why how
  am is are was were be been being have has had having do does did doing done
  would shall should can cannot could might must
  and or but nor if then than because as so while though although whether
  of at by for with about against between into onto through during before after to from in out on
  off over under up down upon
  again here there very too also just only not no more most much many`;

/** Forms that are also common words, such as "left" and "rose", are left out. */
const IRREGULAR_FORMS = `
  become became, begin began begun, break broke broken, bring brought, build built, buy bought,
  catch caught, child children, choose chose chosen, come came, die died dying, dig dug,
  draw drew drawn, drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen, feed fed,
  feel felt, fight fought, find found, fly flew flown flies, foot feet, forget forgot forgotten,
  freeze froze frozen, get got gotten, give gave given, go went gone goes, grow grew grown,
  hang hung, hear heard, hide hid hidden, hold held, keep kept, knife knives, know knew known,
  lead led, learn learnt, lend lent, lose lost, make made, man men, mean meant, meet met,
  mouse mice, pay paid, person people, ride rode ridden, run ran, say said, see saw seen,
  seek sought, sell sold, send sent, shelf shelves, shoot shot, show shown, sing sang sung, sit sat,
  sleep slept, speak spoke spoken, spend spent, stand stood, steal stole stolen, swim swam swum,
  take took taken, teach taught, tell told, think thought, throw threw thrown, tooth teeth,
  understand understood, wake woke woken, wear wore worn, wife wives, win won, wolf wolves,
  woman women, write wrote written`;

const CONTRACTIONS = /\b[a-z]{1,6}n['’]t\b|(?<=[a-z])['’](?:s|d|m|ll|re|ve)\b/g;
const ORDINAL_SUFFIXES = /(?<=\d)(?:st|nd|rd|th)\b/g;

const TIME_WORDS = [
  '\\b(?:yesterday|today|tonight|tomorrow|ago|recently|since|(?:19|20)\\d\\d)\\b',
  '\\b(?:last|next|this) (?:night|spring|summer|autumn|fall|winter)\\b',
  '\\b(?:week|weekend|month|year|(?:mon|tues|wednes|thurs|fri|satur|sun)day)s?\\b',
];

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');
const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');

const MONTH_NAMES = [
  'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?',
  'sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?',
];

const DAY = '(?<day>[0-3]?\\d)(?:st|nd|rd|th)?\\b';
const MONTH = `(?<month>${MONTH_NAMES.join('|')})\\b\\.?`;
const YEAR = '(?<year>(?:19|20)\\d\\d)(?!\\d)';
const COUNT = `(?<count>\\d{1,3}|an?|${NUMBERS.join('|')})`;
const UNIT = '(?<unit>day|week|month|year)';

const dates: DateTables = {
  patterns: {
    calendarDate: [
      `\\b${DAY} (?:of )?${MONTH}(?:,? ?${YEAR})?`,
      `\\b${MONTH} (?:the )?${DAY}(?:,? ?${YEAR})?`,
      `\\b${MONTH},? (?:of )?${YEAR}`,
      `\\b(?:in|during|of|last|this|early|late|mid) ${MONTH}`,
    ],
    calendarYear: `\\b(?:in|during|of) ${YEAR}`,
    unitsAgo: `\\b${COUNT} ${UNIT}s? ago\\b`,
    pastUnits: `\\b(?:past|the last) (?:${COUNT} )?${UNIT}s?\\b(?! of)`,
    twoDaysAgo: '\\bday before yesterday\\b',
    yesterday: '\\b(?:yesterday|last night)\\b',
    today: '\\b(?:today|tonight|this (?:morning|afternoon|evening))\\b',
    weekday: `\\b(?:(?<beforeToday>last)|on) (?<weekday>${WEEKDAYS.join('|')})\\b`,
    lastWeekend: '\\blast weekend\\b',
    lastWeek: '\\blast week\\b',
    thisWeek: '\\bthis week\\b',
    lastMonth: '\\blast month\\b',
    thisMonth: '\\bthis month\\b',
    lastYear: '\\blast year\\b',
    thisYear: '\\bthis year\\b',
  },

  parseNumber: (word) => (word === 'a' || word === 'an' ? 1 : NUMBERS.indexOf(word) + 1),
  parseMonth: (word) => MONTHS.indexOf(word.slice(0, 3)) + 1,
  parseWeekday: (word) => WEEKDAYS.indexOf(word),
  units: { day: 'day', week: 'week', month: 'month', year: 'year' },
};

export const search: SearchTables = {
  stopWords: STOP_WORDS,
  everydayWords: EVERYDAY_WORDS,
  ignoredForms: [CONTRACTIONS, ORDINAL_SUFFIXES],
  irregularForms: IRREGULAR_FORMS,
  unstemmedWords: 'news',
  asksWhen: /^\W*(?:when|how long|(?:in |on )?(?:what|which) (?:year|month|day|date))\b/i,
  firstPerson: /\b(?:i|me|my|we|our)\b/i,
  timeWords: new RegExp(TIME_WORDS.join('|'), 'i'),
  dates,
};
