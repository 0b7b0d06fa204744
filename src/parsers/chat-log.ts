// Reads a chat that SillyTavern exported: JSON Lines, with a header and then one message on each line.

import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { asText, isRecord, parseJson } from '../lib/validate.ts';

export interface ChatMessage {
  isUser: boolean;
  name: string;
  text: string;
  /** In milliseconds. Undefined if the line has no date that can be read. */
  time: number | undefined;
}

/** As in "2023-6-19 @14h 20m 30s 123ms". */
const STAMP = /^(\d{4})-(\d\d?)-(\d\d?) ?@(\d\d?)h ?(\d\d?)m ?(\d\d?)s/;

const isMessage = (line: unknown) => isRecord(line) && 'mes' in line;
const isHeader = (line: unknown) =>
  isRecord(line) && ('chat_metadata' in line || 'user_name' in line);

export function isChatLog(text: string): boolean {
  const first = parseJson(text.trimStart().split('\n', 1)[0] ?? '');
  return isHeader(first) || isMessage(first);
}

/** A date with no zone is in this machine's, as it was for SillyTavern. */
function timeOf(date: unknown): number | undefined {
  const text = `${date}`;
  const plainText = text.replace(STAMP, '$1/$2/$3 $4:$5:$6|').split('|')[0] ?? '';
  const time = /^\d+$/.test(text)
    ? Number(text)
    : Date.parse(plainText.replace(/(\d)([ap]m)$/i, '$1 $2'));
  return time > 0 ? time : undefined;
}

/** The messages in their order, without the app's own notices and the discarded swipes. */
export function parseChatLog(text: string): ChatMessage[] {
  return text.split('\n').flatMap((json, index) => {
    if (!json.trim()) return [];

    const line = parseJson(json);
    if (!isRecord(line)) throw new Fault('usage', t`line ${index + 1} is not a JSON object`);

    // A hidden message is marked as the system's too, but has no `type`.
    const isNotice = line.is_system === true && isRecord(line.extra) && 'type' in line.extra;
    const words = asText(line.mes).trim();
    if (!words || isNotice || (line.is_system === true && !('is_user' in line))) return [];

    const isUser = line.is_user === true;
    return { isUser, name: asText(line.name), text: words, time: timeOf(line.send_date) };
  });
}
