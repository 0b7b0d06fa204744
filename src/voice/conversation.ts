// Both sides of the conversation with each person.
import type { Context } from '../kernel.ts';
import type { Audience } from '../lib/audience.ts';
import { type Heard, INBOX_FILE, openInbox } from './inbox.ts';

export interface Said {
  id: string;
  at: string;
  to: Audience;
  text: string;
  /** The ids of the messages that this answers. */
  replyTo?: string[];
}

export interface Conversation {
  /** The file that changes when someone speaks. */
  readonly inboxFile: string;
  waiting(): Heard[];
  /** Says `text` in answer to one person's messages, which then wait no longer. */
  answer(to: Audience, messages: readonly Heard[], text: string): void;
  /** The latest exchanges with one person that are over, oldest first. */
  history(person: Audience): (Heard | Said)[];
}

declare module '../kernel.ts' {
  interface Services {
    conversation: Conversation;
  }
}

/** How far back into each log it looks, and how many exchanges it takes from there. */
const LOOK_BACK = 200;
const EXCHANGES = 6;

export const name = 'conversation';
export const inject = ['store', 'time', 'dice'];

export function apply(ctx: Context) {
  const inbox = openInbox(ctx.store);
  const heard = ctx.store.log<Heard>(INBOX_FILE);
  const said = ctx.store.log<Said>('messages.jsonl');

  const conversation: Conversation = {
    inboxFile: INBOX_FILE,
    waiting: inbox.waiting,

    answer(to, messages, text) {
      const replyTo = messages.map((message) => message.id);
      said.append({ id: ctx.dice.id(), at: ctx.time.iso(), to, text, replyTo });
      inbox.markAnswered(replyTo);
    },

    history(person) {
      const theirs = heard.tail(LOOK_BACK);
      const answers = said.tail(LOOK_BACK).filter((message) => message.to === person);

      return answers
        .slice(-EXCHANGES)
        .flatMap((answer) => [...theirs.filter(({ id }) => answer.replyTo?.includes(id)), answer]);
    },
  };
  ctx.provide('conversation', () => conversation);
}
