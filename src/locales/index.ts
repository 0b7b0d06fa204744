// Chooses the table of words for a language. A language without a table gets the English one.
import { en } from './en/story.ts';
import { zh } from './zh/story.ts';

export type Words = typeof en;

export function isChinese(language: string): boolean {
  return /^zh\b/i.test(language.replace('_', '-'));
}

export function wordsFor(language: string): Words {
  return isChinese(language) ? zh : en;
}

import { en as english } from './en/index.ts';
import { zh as chinese } from './zh/index.ts';

export const BUILT_IN_LOCALES = [english, chinese];
