// What people have said to it. Any process may add a line; the daemon keeps track of the answered.
import type { Store } from '../ground/store.ts';
import { type Audience, OWNER } from '../lib/audience.ts';
import { Fault } from '../lib/fault.ts';

export interface Heard {
  id: string;
  at: string;
  /** "owner", or a guest as "channel:name". */
  from: Audience;
  text: string;
}

export const INBOX_FILE = 'inbox.jsonl';
const MAX_MESSAGE_LENGTH = 8000;
/** How many waiting messages it looks at in one go. */
const MAX_WAITING = 200;

export function openInbox(store: Store) {
  const mailbox = store.mailbox<Heard>(INBOX_FILE);
  // All before `offset` is answered, and so are the `ids` after it.
  const answered = store.doc('answered.json', { offset: 0, ids: [] as string[] });

  return {
    post(message: Heard) {
      const { length } = message.text;
      if (!message.text.trim()) {
        throw new Fault('usage', 'There is nothing to say: the message is empty.');
      }
      if (length > MAX_MESSAGE_LENGTH) {
        throw new Fault(
          'usage',
          `The message has ${length} characters; the limit is ${MAX_MESSAGE_LENGTH}.`,
        );
      }
      mailbox.post(message);
    },

    /** The unanswered messages: the owner's first, and otherwise oldest first. */
    waiting(): Heard[] {
      const { offset, ids } = answered.get();
      const found: Heard[] = [];

      for (const [message] of mailbox.from(offset)) {
        if (typeof message.text === 'string' && !ids.includes(message.id)) found.push(message);
        if (found.length >= MAX_WAITING) break;
      }
      return found.sort((a, b) => Number(b.from === OWNER) - Number(a.from === OWNER));
    },

    markAnswered(ids: readonly string[]) {
      answered.update((state) => {
        const done = new Set([...state.ids, ...ids]);
        for (const [message, end] of mailbox.from(state.offset)) {
          if (!done.delete(message.id)) break;
          state.offset = end;
        }
        state.ids = [...done];
      });
    },
  };
}
