// What kind of remark an entry is, as a few bits, since its text is not kept.

export const ASKS = 1;
export const TELLS_TIME = 2;
export const TELLS_OF_SELF = 4;

const FIRST_PERSON = /\b(?:i|me|my|we|our)\b|我/i;
/** A question mark with nothing after it but a note in brackets. */
const QUESTION = /[?？]\s*(?:\[[^\]?？]*\]\s*)?$/;
const TIME_WORDS = new RegExp(
  [
    '\\b(?:yesterday|today|tonight|tomorrow|ago|recently|since|(?:19|20)\\d\\d)\\b',
    '\\b(?:last|next|this) (?:night|spring|summer|autumn|fall|winter)\\b',
    '\\b(?:week|weekend|month|year|(?:mon|tues|wednes|thurs|fri|satur|sun)day)s?\\b',
    '[昨今明前后去][天晚年]|[上下]个?[周月]|星期|\\d[年月日号]',
  ].join('|'),
  'i',
);

export function traitsOf(text: string): number {
  return (
    (QUESTION.test(text) ? ASKS : 0) |
    (TIME_WORDS.test(text) ? TELLS_TIME : 0) |
    (FIRST_PERSON.test(text) ? TELLS_OF_SELF : 0)
  );
}
