// Reads an exported chat from a file, within its limits.

import { readFileSync, statSync } from 'node:fs';
import { Fault, messageOf } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { type ChatMessage, parseChatLog } from './chat-log.ts';

/** An export has every discarded swipe too, so it is much larger than its messages. */
const MAX_MEGABYTES = 50;

export function readChatFile(path: string): ChatMessage[] {
  if (statSync(path).size > MAX_MEGABYTES * 1e6) {
    throw new Fault('usage', t`${path} is over the limit of ${MAX_MEGABYTES} MB for a chat log.`);
  }

  try {
    const messages = parseChatLog(
      new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)),
    );
    if (messages.length === 0) throw new Error(t`it has no messages`);
    return messages;
  } catch (error) {
    throw new Fault('usage', t`${path} is not a SillyTavern chat log: ${messageOf(error)}.`);
  }
}
