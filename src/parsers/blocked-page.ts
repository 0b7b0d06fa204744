// Tells a page that only asks for a login, a script or a puzzle from one that has something to say.
import { countTokens, sentences } from '../lib/text.ts';

const WALLS = {
  'needs JavaScript': [
    /\b(?:enable|requires?|turn on|needs?)\b.{0,30}\bjavascript/i,
    /javascript.{0,30}\b(?:disabled|required|enabled)/i,
    /(?:启用|开启|打开|支持).{0,10}javascript/i,
  ],
  'asks for a login': [
    /\b(?:(?:log|sign) ?(?:in|up)|subscribe|subscribers?|password|create an? (?:free )?account)\b/i,
    /登录|登入|注册|订阅后|会员专享/,
  ],
  'checks for robots': [
    /\b(?:captcha|not a robot|checking your browser)\b/i,
    /\b(?:confirm|verify|verifying|prove)\b.{0,50}\bhuman\b/i,
    /验证码|人机验证|安全验证/,
  ],
};

/** Under a short sentence is nothing. */
const LEAST_TOKENS = 12;
/** Beside a wall's own words there must be a paragraph or so, and past this a page is no wall. */
const LEAST_BESIDE_WALL = 60;
const LONGEST_WALL = 400;

/** The share of characters that may have failed to decode. */
const MOST_GARBLED = 0.2;

/** Why there is nothing to read in a page's text, if there is not. */
export function blockedReason(text: string): string | undefined {
  if (text.split('\ufffd').length - 1 > text.length * MOST_GARBLED) {
    return 'it is garbled: it declares no charset, or the wrong one';
  }

  const tokens = countTokens(text);
  if (tokens > LONGEST_WALL) return undefined;

  for (const [reason, patterns] of Object.entries(WALLS)) {
    const isWall = (words: string) => patterns.some((pattern) => pattern.test(words));
    if (!isWall(text)) continue;

    const rest = sentences(text).filter((sentence) => !isWall(sentence));
    if (countTokens(rest.join(' ')) < LEAST_BESIDE_WALL) return `it only ${reason}`;
  }
  return tokens < LEAST_TOKENS
    ? 'it has no text, like a script shell, a forwarding page or a bare form'
    : undefined;
}
