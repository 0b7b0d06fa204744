// Cleans the text of an imported persona, and detects its language.
import { cut, oneLine, plain } from '../../lib/text.ts';
import { MAX_NAME_LENGTH } from './choices.ts';

/** Japanese mixes kana with Chinese characters. Chinese text has at most a few borrowed kana. */
const MIN_JAPANESE_KANA_SHARE = 0.2;

export const cleanText = (text: string) => plain(text.replace(/\r\n?/g, '\n')).trim();

export const cleanName = (text: string) => cut(oneLine(text), MAX_NAME_LENGTH);

/** Goes by the script alone. One East Asian character counts as much as one Latin word. */
export function detectLanguage(text: string): string {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  const han = count(/\p{sc=Han}/gu);
  const kana = count(/[\p{sc=Hiragana}\p{sc=Katakana}]/gu);
  const hangul = count(/\p{sc=Hangul}/gu);

  if (han + kana + hangul <= count(/\p{sc=Latin}+/gu)) return 'en';
  if (hangul > han + kana) return 'ko';
  return kana > (han + kana) * MIN_JAPANESE_KANA_SHARE ? 'ja' : 'zh';
}
