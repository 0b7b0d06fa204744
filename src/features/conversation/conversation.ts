// The `conversation` service: it takes in messages, and tracks which of them are answered.
import type { Context } from '../../kernel.ts';
import { type Audience, audienceOf, OWNER } from '../../lib/audience.ts';
import { Fault } from '../../lib/fault.ts';
import type { Heard } from '../../voice/messages.ts';
import { saidLog } from '../../voice/queries.ts';
import { historyWith } from './history.ts';
import { openInbox } from './inbox.ts';
import { INBOX } from './state.ts';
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

    *records() {
      for (const [{ id, at, from, text }] of store.open(INBOX).from(0)) {
        yield { id, at, text, audience: audienceOf(from), voice: 'person' };
      }
      for (const [{ id, at, to, text, replyTo = [], intention = [] }] of saidLog(store).from(0)) {
        yield { id, at, text, audience: to, voice: 'message', from: replyTo.concat(intention) };
      }
    },

    // The sweep that follows removes the lines themselves.
    remove: inbox.release,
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
