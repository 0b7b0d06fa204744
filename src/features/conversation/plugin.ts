// Conversation: the inbox, a relationship with each person, and the acts that speak to people.
import type { Context } from '../../kernel.ts';
import { type Audience, PUBLIC } from '../../lib/audience.ts';
import { checkForDanger } from './acts/check-for-danger.ts';
import { greet } from './acts/greet.ts';
import { joinIn } from './acts/join-in.ts';
import { noteFacts } from './acts/note-facts.ts';
import { portray } from './acts/portray.ts';
import { reachOut } from './acts/reach-out.ts';
import { reply } from './acts/reply.ts';
import { reportOutage } from './acts/report-outage.ts';
import { sendReminder } from './acts/send-reminder.ts';
import { speakOut } from './acts/speak-out.ts';
import { urgentReply } from './acts/urgent-reply.ts';
import { createAnswering } from './answering.ts';
import { createChats } from './chats/chats.ts';
import type { Chats } from './chats/types.ts';
import { createContacts } from './contact.ts';
import { type Conversation, createConversation } from './conversation.ts';
import { planBirthdayWishes } from './facts/birthdays.ts';
import { factRequests } from './facts/requests.ts';
import { importChatRequest } from './import-chat.ts';
import { createMessenger } from './messenger.ts';
import { createNotices } from './notices.ts';
import { createPeople, type People } from './people.ts';
import { createReplyQueue } from './reply-queue.ts';

declare module '../../kernel.ts' {
  interface Services {
    conversation: Conversation;
    chats: Chats;
    people: People;
  }
}

/** How messages come in: the inbox, and the chat apps that fill it. */
export const conversation = {
  name: 'conversation',
  inject: [
    ...['config', 'persona', 'store', 'time', 'dice', 'net', 'trace', 'health', 'requests'],
    ...['outbox', 'outlets', 'life'],
  ],

  apply(ctx: Context) {
    const service = createConversation(ctx);
    ctx.provide('conversation', () => service);
    ctx.provide('chats', createChats(ctx, service));
  },
};

export const relationships = {
  name: 'relationships',
  inject: ['store', 'time', 'dice'],

  apply(ctx: Context) {
    const service = createPeople(ctx);
    ctx.provide('people', () => service);
  },
};

/** Only counts and dates go into the identity. A person's own words are always quoted as material. */
function relationshipLine({ people, persona }: Context, listener: Audience) {
  if (listener === PUBLIC) return undefined;

  const say = persona.locale.identity;
  const { exchanges, since, heardAt = since } = people.get(listener);
  if (exchanges === 0) return say.stranger;

  return say.known(exchanges, since.slice(0, 10), heardAt.slice(0, 10));
}

export const talking = {
  name: 'talking',
  inject: [
    ...['config', 'persona', 'store', 'time', 'story', 'health', 'budget', 'engine', 'energy'],
    ...['voice', 'outbox', 'outlets', 'acts', 'memory', 'beliefs', 'threads'],
    ...['net', 'dice', 'requests', 'clock', 'intentions', 'conversation', 'people'],
  ],

  apply(ctx: Context) {
    const { acts, intentions } = ctx;
    const contacts = createContacts(ctx);
    const queue = createReplyQueue(ctx);
    const notices = createNotices(ctx, contacts);
    const answering = createAnswering(ctx, contacts, notices);

    acts.define(greet(ctx));
    acts.define(reply(ctx, queue, answering, notices));
    acts.define(reportOutage(ctx, queue, notices));
    acts.define(urgentReply(ctx, queue, answering));
    acts.define(checkForDanger(ctx, queue, contacts));
    acts.define(reachOut(ctx, contacts));
    acts.define(speakOut(ctx));
    acts.define(sendReminder(ctx));
    acts.define(noteFacts(ctx, queue, contacts));
    acts.define(portray(ctx));
    acts.define(joinIn(ctx, queue, contacts));

    ctx.on('life/wake', () => planBirthdayWishes(ctx));
    for (const handler of factRequests(ctx)) ctx.requests.define(handler);
    ctx.requests.define(importChatRequest(ctx, contacts));

    const { kinds } = ctx.persona.locale.prompts.intends;
    intentions.useMessenger(createMessenger(ctx, queue, contacts));
    intentions.kinds.define({
      name: 'remind',
      description: kinds.remind,
      isPunctual: true,
      act: 'send_reminder',
    });
    intentions.kinds.define({
      name: 'ask_after',
      description: kinds.ask_after,
      defaultWhen: '+20h',
      act: 'reach_out',
    });

    ctx.voice.sections.define({
      name: 'relationship',
      part: 'people',
      text: (listener) => relationshipLine(ctx, listener),
    });
  },
};
