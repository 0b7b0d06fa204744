// Both sides of the conversation with each person.
import type { Context } from '../../kernel.ts';
import { type Audience, OWNER } from '../../lib/audience.ts';
import { Fault } from '../../lib/fault.ts';
import { cleaned, type Heard, INBOX_FILE, MESSAGES_FILE, openInbox } from './inbox.ts';

export interface Said {
  id: string;
  at: string;
  to: Audience;
  text: string;
  /** The ids of the messages that this answers. */
  replyTo?: string[];
  /** Set on fixed words, such as that it is out of money, which answer nothing and start nothing. */
  notice?: true;
}

export interface Conversation {
  /** @internal The file that changes when someone speaks. */
  readonly inboxFile: string;
  /** For channels. It is on the disk when this returns, and an id that it knows is ignored. */
  hear(message: Omit<Heard, 'id' | 'at'> & { id?: string }): void;
  /** The unanswered messages, oldest first. */
  waiting(): Heard[];
  /** @internal For `outlets`, which alone may speak: logs what was said, and what that has answered. */
  record(message: Omit<Said, 'id' | 'at'>): Said;
  /** The latest of what has passed between it and one person, oldest first. */
  history(person: Audience): (Heard | Said)[];
}

declare module '../../kernel.ts' {
  interface Services {
    conversation: Conversation;
  }
  interface Events {
    'message/heard'(message: Heard): void;
    'message/said'(message: Said): void;
  }
}

/** How far back into each log it looks, and how many lines of one conversation it takes from there. */
const LOOK_BACK = 400;
const LINES = 12;

export const name = 'conversation';
export const inject = ['store', 'time', 'dice', 'memory'];

export function apply(ctx: Context) {
  const { store, time, dice } = ctx;
  const inbox = openInbox(store, !time.simulated || store.readOnly);
  const heard = store.log<Heard>(INBOX_FILE);
  const said = store.log<Said>(MESSAGES_FILE);
  const self = store.doc('self.json', { historyAfter: '' });

  function hear({ id = dice.id(), from, text, via }: Parameters<Conversation['hear']>[0]) {
    if (from !== OWNER && !/^[\w-]+:./.test(from)) {
      throw new Fault('usage', `A speaker is "owner" or "channel:id", not "${from}".`);
    }
    if (!time.simulated && heard.tail(LOOK_BACK).some((known) => known.id === id)) return;

    const message = inbox.post({ id, at: time.iso(), from, text, via });
    ctx.emit('message/heard', message);
  }

  function record(given: Omit<Said, 'id' | 'at'>): Said {
    const message = { id: dice.id(), at: time.iso(), ...given };
    said.append(message);
    if (message.replyTo) inbox.markAnswered(message.to, message.replyTo);
    ctx.emit('message/said', message);
    return message;
  }

  /** Reads a log from its end until it has found `count` records, or has gone too far. */
  function latest<T extends Heard | Said>(
    log: Iterable<T>,
    count: number,
    fits: (one: T) => boolean,
  ) {
    const found: T[] = [];
    let looked = 0;

    for (const message of log) {
      if (found.length >= count || looked++ >= LOOK_BACK) break;
      if (message.id === self.get().historyAfter) break;
      if (fits(message)) found.unshift(message);
    }
    return found;
  }

  function history(person: Audience) {
    const own = latest(said.backwards(), LINES, ({ to, notice }) => to === person && !notice);
    const asked = new Set(own.flatMap(({ replyTo = [] }) => replyTo.slice(-LINES)));
    const theirs = latest(heard.backwards(), asked.size, ({ id }) => asked.has(id)).map(cleaned);

    return own
      .flatMap((answer) => [...theirs.filter(({ id }) => answer.replyTo?.includes(id)), answer])
      .slice(-LINES);
  }

  ctx.memory.holders.define({
    name: 'message',
    records: () => heard.tail(LOOK_BACK).map(({ id, text }) => ({ id, text })),

    // Anything that was said lately may have mentioned it, so every conversation starts afresh.
    remove: () => self.update((state) => (state.historyAfter = said.tail(1)[0]?.id ?? '')),
  });

  const { waiting } = inbox;
  ctx.provide('conversation', () => ({ inboxFile: INBOX_FILE, hear, waiting, record, history }));
}
