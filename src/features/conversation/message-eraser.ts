// Lets an erasure reach both sides of the conversation, with every version and attachment of a message.
import { audienceOf } from '../../lib/audience.ts';
import type { ErasableRecord, Eraser } from '../../store/erasure/types.ts';
import type { Store } from '../../store/types.ts';
import type { Heard } from '../../voice/messages.ts';
import { saidLog } from '../../voice/queries.ts';
import { documentsOf, removeFilesOf } from './attachments/files.ts';
import { searchableText } from './message-text.ts';
import { INBOX } from './state.ts';
import { nextIdOf } from './versions.ts';

function recordOf(store: Store, line: Heard): ErasableRecord {
  const { id, at, from, replaces: earlier = [] } = line;

  // Whichever version is erased, those before and after it go too.
  return {
    id,
    at,
    from: [...earlier, nextIdOf(id)],
    restates: earlier,
    text: searchableText(line),
    details: line.attachments && documentsOf(store, line).join('\n'),
    audience: audienceOf(from),
    voice: 'person',
  };
}

/** `release` moves the inbox's cursors. The sweep that follows removes the lines themselves. */
export function messageEraser(
  store: Store,
  release: (erased: ReadonlySet<string>) => void,
): Eraser {
  return {
    name: 'message',

    *records() {
      for (const [line] of store.open(INBOX).from(0)) yield recordOf(store, line);

      for (const [{ id, at, to, text, replyTo = [], intention = [] }] of saidLog(store).from(0)) {
        yield { id, at, text, audience: to, voice: 'message', from: replyTo.concat(intention) };
      }
    },

    remove(erased) {
      release(erased);
      removeFilesOf(store, erased);
    },
  };
}
