// The acts that speak to someone.
import type { Context } from '../../kernel.ts';
import { PUBLIC } from '../../lib/audience.ts';
import { reachOut } from './acts/reach-out.ts';
import { reply } from './acts/reply.ts';
import { speakOut } from './acts/speak-out.ts';

export const name = 'talking';
export const inject = [
  ...['config', 'persona', 'store', 'time', 'story', 'health', 'budget', 'energy'],
  ...['memory', 'beliefs', 'threads', 'people', 'engine'],
  ...['voice', 'conversation', 'outbox', 'outlets', 'acts'],
];

export function apply(ctx: Context) {
  for (const act of [reply, reachOut, speakOut]) ctx.acts.define(act(ctx));

  // Only counts go here. What a person has said of themselves is their text, and goes in as material.
  ctx.voice.sections.define({
    name: 'relationship',
    part: 'people',

    text(listener) {
      if (listener === PUBLIC) return undefined;

      const { exchanges, since, heardAt = since } = ctx.people.get(listener);
      const { now: say } = ctx.persona.words;
      return exchanges === 0
        ? say.stranger
        : say.known(exchanges, since.slice(0, 10), heardAt.slice(0, 10));
    },
  });
}
