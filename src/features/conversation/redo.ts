// Takes back the last exchange, for "/again" and "/edit". The messages are posted anew, and the old ones
// are erased with their answer and all that came of it.

import type { Context } from '../../kernel.ts';
import { Fault } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';
import type { RequestHandler } from '../../store/requests.ts';
import type { Heard } from '../../voice/messages.ts';
import { latestSaid } from '../../voice/queries.ts';
import { readFile, saveFile } from './attachments/files.ts';
import type { Conversation } from './conversation.ts';
import { INBOX, REDO } from './state.ts';
import { LOOK_BACK } from './transcript.ts';
import { nextIdOf } from './versions.ts';

/** `message` is the id of a message, and `text` its new words. `via` and `chat` say where to answer. */
export function redoRequest(ctx: Context, conversation: Conversation): RequestHandler {
  const { store, time } = ctx;

  /** The message, with any others that got the same answer. */
  function exchangeOf(id: string): Heard[] {
    const answer = latestSaid(store, LOOK_BACK).findLast(({ replyTo }) => replyTo?.includes(id));
    const ids = answer?.replyTo ?? [id];
    const lines = store.open(INBOX).tail(LOOK_BACK);

    // A message whose files were opened has a later line, with its first time.
    const messages = lines.filter((line) => ids.includes(line.id));
    return messages.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  }

  /** An erasure removes a message's files by the id that all of its versions share. */
  function keepingFiles(messages: readonly Heard[], erase: () => void) {
    const files = messages.flatMap(({ id, attachments = [] }) =>
      attachments.flatMap((attachment, index) => {
        const bytes = readFile(store, attachment);
        const isText = attachment.file?.endsWith('.txt');
        return bytes ? { id, index, content: isText ? bytes.toString() : bytes } : [];
      }),
    );

    erase();
    for (const { id, index, content } of files) saveFile(store, id, index, content);
  }

  function run({ message: id = '', text, via, chat }: Record<string, string | undefined>) {
    const messages = exchangeOf(id);
    if (messages.length === 0) throw new Fault('usage', t`That message is no longer there.`);

    for (const { revision, replaces, was, receivedAt, awaitedUntil, ...message } of messages) {
      conversation.post({
        ...message,
        ...(via && { via, chat }),
        id: nextIdOf(message.id),
        at: time.iso(),
        text: message.id === id ? (text ?? message.text) : message.text,
      });
    }

    // With the new lines in the inbox, the erasure does not take their words for an echo of the old.
    const ids = messages.map((message) => message.id);
    keepingFiles(messages, () => store.planErasure({ ids }).apply());
  }

  return { name: REDO, run };
}
