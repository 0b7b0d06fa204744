// The `conversation` service: it takes in messages, and tracks which of them are answered.
import type { Context } from '../../kernel.ts';
import { type Audience, audienceOf, OWNER } from '../../lib/audience.ts';
import { Fault } from '../../lib/fault.ts';
import type { Heard } from '../../voice/messages.ts';
import { latestSaid } from '../../voice/queries.ts';
import { historyWith } from './history.ts';
import { openInbox } from './inbox.ts';
import { HISTORY_START, INBOX } from './state.ts';
import { LOOK_BACK, type TranscriptLine } from './transcript.ts';

export interface Conversation {
  /** For channels: adds a message to the inbox, and returns once it is on the disk. A known `id` is ignored. */
  hear(message: Omit<Heard, 'id' | 'at'> & { id?: string }): void;
  /** The unanswered messages, oldest first. */
  waiting(): Heard[];
  /** The latest answered messages with one person, from both sides, oldest first. */
  history(person: Audience): TranscriptLine[];
  /** Marks one person's messages as needing no answer. */
  letRest(messages: readonly Heard[]): void;
}

const HISTORY_LINES = 12;

export function createConversation(ctx: Context): Conversation {
  const { store, time } = ctx;
  const inbox = openInbox(store);
  const latestHeard = () => store.open(INBOX).tail(LOOK_BACK);

  const hear: Conversation['hear'] = ({ id, from, text, via }) => {
    if (from !== OWNER && !/^[\w-]+:./.test(from)) {
      throw new Fault('usage', `A speaker is "owner" or "channel:id", not "${from}".`);
    }
    if (id !== undefined && latestHeard().some((known) => known.id === id)) return;

    const message = inbox.post({ id: id ?? ctx.dice.id(), at: time.iso(), from, text, via });
    ctx.emit('message/heard', message);
  };

  ctx.on('message/said', ({ to, replyTo }) => {
    if (replyTo) inbox.markAnswered(to, replyTo);
  });

  store.erasers.define({
    name: 'message',
    records: () => latestHeard().map(({ id, text }) => ({ id, text })),

    // Any recent message may mention what was erased, so the history of every conversation restarts.
    remove() {
      const historyAfter = latestSaid(store, 1)[0]?.id ?? '';
      const erasedAt = time.iso();
      store.open(HISTORY_START).update((state) => Object.assign(state, { historyAfter, erasedAt }));
    },
  });

  function history(person: Audience) {
    const except = inbox.waiting().map(({ id }) => id);
    return historyWith(store, person, { maxLines: HISTORY_LINES, except });
  }

  function letRest(messages: readonly Heard[]) {
    const ids = messages.map(({ id }) => id);
    if (messages[0]) inbox.markAnswered(audienceOf(messages[0].from), ids);
  }

  return { hear, waiting: inbox.waiting, history, letRest };
}
