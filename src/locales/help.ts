// Loads the help text. It is not part of a `Locale`, since a life never reads it.
import type { help } from './en/help.ts';
import { baseLanguage } from './tags.ts';

export type Help = typeof help;

export async function loadHelp(tag: string): Promise<Help> {
  const isChinese = baseLanguage(tag) === 'zh';
  return (await (isChinese ? import('./zh/help.ts') : import('./en/help.ts'))).help;
}
