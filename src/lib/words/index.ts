// Chooses the table of words for a language. A language without a table gets the English one.
import { en } from './en.ts';
import { zh } from './zh.ts';

export type Words = typeof en;

export function isChinese(language: string): boolean {
  return /^zh\b/i.test(language.replace('_', '-'));
}

export function wordsFor(language: string): Words {
  return isChinese(language) ? zh : en;
}
