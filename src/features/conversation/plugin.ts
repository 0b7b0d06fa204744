// Conversation: the inbox, a relationship with each person, and the acts that speak to people.
import type { Context } from '../../kernel.ts';
import { type Audience, PUBLIC } from '../../lib/audience.ts';
import { reachOut } from './acts/reach-out.ts';
import { reply } from './acts/reply.ts';
import { speakOut } from './acts/speak-out.ts';
import { type Conversation, createConversation } from './conversation.ts';
import { createPeople, type People } from './people.ts';

declare module '../../kernel.ts' {
  interface Services {
    conversation: Conversation;
    people: People;
  }
}

export const conversation = {
  name: 'conversation',
  inject: ['store', 'time', 'dice'],

  apply(ctx: Context) {
    const service = createConversation(ctx);
    ctx.provide('conversation', () => service);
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
    ...['conversation', 'people'],
  ],

  apply(ctx: Context) {
    for (const act of [reply, reachOut, speakOut]) ctx.acts.define(act(ctx));

    ctx.voice.sections.define({
      name: 'relationship',
      part: 'people',
      text: (listener) => relationshipLine(ctx, listener),
    });
  },
};
