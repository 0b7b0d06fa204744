// Loads the help and the translated errors. They are not part of a `Locale`, so each loads only if needed.
import type { Messages } from '../lib/translate.ts';
import type { help } from './en/help.ts';
import { baseLanguage } from './tags.ts';

export type Help = typeof help;

const isChinese = (tag: string) => baseLanguage(tag) === 'zh';

export async function loadHelp(tag: string): Promise<Help> {
  return (await (isChinese(tag) ? import('./zh/help.ts') : import('./en/help.ts'))).help;
}

export async function loadMessages(tag: string): Promise<Messages> {
  return isChinese(tag) ? (await import('./zh/messages/index.ts')).messages : {};
}
