// The `conversation` service: it takes in messages, and tracks which of them are answered.
import type { Context } from '../../kernel.ts';
import { type Audience, audienceOf, OWNER } from '../../lib/audience.ts';
import { Fault } from '../../lib/fault.ts';
import type { Heard } from '../../voice/messages.ts';
import { type NamedBytes, postWithFiles } from './attachments/posting.ts';
import { historyWith } from './history.ts';
import { openInbox } from './inbox.ts';
import { messageEraser } from './message-eraser.ts';
import { INBOX } from './state.ts';
import { LOOK_BACK, type TranscriptLine } from './transcript.ts';

export interface Conversation {
  /** For channels: adds a message to the inbox, and returns once it is on the disk. A known `id` is ignored. */
  hear(message: Pick<Heard, 'from' | 'text' | 'via'> & { id?: string }): void;
  /** The unanswered messages, oldest first. */
  waiting(): Heard[];
  /** The latest answered messages with one person, from both sides, oldest first. */
  history(person: Audience): TranscriptLine[];
  /** Marks one person's messages as needing no answer. */
  letRest(messages: readonly Heard[]): void;
  /** Throws a "usage" fault if the inbox would refuse this line. */
  check(line: Heard): void;
  /** As `hear`, for a whole line. */
  post(line: Heard): void;
  /** Adds a message of the owner's that was typed here, with files. */
  hearWithFiles(text: string, files: readonly NamedBytes[]): void;
}

const HISTORY_LINES = 12;

export function createConversation(ctx: Context): Conversation {
  const { store, time } = ctx;
  const inbox = openInbox(store);
  const isKnown = (id: string) =>
    store
      .open(INBOX)
      .tail(LOOK_BACK)
      .some((known) => known.id === id);

  function add(line: Heard) {
    const saved = inbox.post(line);
    if (saved.revision !== 'opened' && saved.revision !== 'deleted') {
      ctx.emit('message/heard', saved);
    }
  }

  function post(line: Heard) {
    if (!isKnown(line.id)) add(line);
  }

  const hear: Conversation['hear'] = ({ id, from, text, via }) => {
    if (from !== OWNER && !/^[\w-]+:./.test(from)) {
      throw new Fault('usage', `A speaker is "owner" or "channel:id", not "${from}".`);
    }
    if (id !== undefined && isKnown(id)) return;

    add({ id: id ?? ctx.dice.id(), at: time.iso(), from, text, via });
  };

  function hearWithFiles(text: string, files: readonly NamedBytes[]) {
    postWithFiles(
      store,
      { id: ctx.dice.id(), at: time.iso(), from: OWNER, text, via: 'cli' },
      files,
    );
  }

  function history(person: Audience) {
    const except = inbox.waiting().map(({ id }) => id);
    return historyWith(store, person, { maxLines: HISTORY_LINES, except });
  }

  function letRest(messages: readonly Heard[]) {
    const ids = messages.map(({ id }) => id);
    if (messages[0]) inbox.markAnswered(audienceOf(messages[0].from), ids);
  }

  ctx.on('message/said', ({ to, replyTo }) => {
    if (replyTo) inbox.markAnswered(to, replyTo);
  });
  store.erasers.define(messageEraser(store, inbox.release));

  return {
    hear,
    hearWithFiles,
    post,
    check: inbox.check,
    waiting: inbox.waiting,
    history,
    letRest,
  };
}
