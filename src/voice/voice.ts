// The identity that every act is prompted with: who it is, how it talks, and how things stand now.
import type { Context } from '../kernel.ts';
import { type Audience, OWNER } from '../lib/audience.ts';
import { clockTimeOf } from '../lib/calendar.ts';

export interface Voice {
  /** The system prompt, less what this listener may not hear. */
  identity(listener: Audience): Promise<string>;
  /** What is on its mind today. Anyone may hear it, so it must come from public records. */
  think(thought: string): void;
  thought(): string;
}

declare module '../kernel.ts' {
  interface Services {
    voice: Voice;
  }
  interface Events {
    /** Relays the lines of "now". A listener adds its own, or returns a new list. */
    'voice/state'(lines: string[]): string[] | void | Promise<string[] | void>;
  }
}

const LOW_ENERGY = 0.35;

export const name = 'voice';
export const inject = ['persona', 'store', 'time', 'mood', 'energy'];

export function apply(ctx: Context) {
  const { persona, time } = ctx;
  const { now: say, locale } = persona.words;
  const self = ctx.store.doc('self.json', { thought: '' });

  const weekdays = new Intl.DateTimeFormat(locale, { weekday: 'long', timeZone: 'UTC' });
  const language =
    new Intl.DisplayNames(locale, { type: 'language' }).of(persona.language) ?? persona.language;

  /** Mood reaches the prompt only as a manner of speaking, so there is no name for it to repeat. */
  function tilt() {
    const { valence, arousal } = ctx.mood.now();
    if (valence >= 0) return arousal > 0.5 ? say.tilt.bright : say.tilt.warm;
    return arousal > 0.5 ? say.tilt.sharp : say.tilt.flat;
  }

  function now(): Promise<string[]> {
    const { thought } = self.get();
    const lines = [
      say.time(weekdays.format(Date.parse(time.date())), time.date(), clockTimeOf(time.iso())),
      tilt(),
    ];

    if (ctx.energy.level() < LOW_ENERGY) lines.push(say.tired);
    if (thought) lines.push(say.thought(thought));
    return ctx.waterfall('voice/state', lines);
  }

  async function identity(listener: Audience) {
    const headed = (heading: string, text: string) => text && `${heading}\n${text}`;
    const parts = [
      `${persona.identity ?? say.identity(persona.name)} ${say.language(language)}`,
      persona.text('identity.md'),
      persona.text('personality.md'),
      persona.text('self.md'),
      headed(say.voice, persona.text('voice-notes.md')),
      listener === OWNER && persona.owner && say.owner(persona.owner),
      listener === OWNER && headed(say.memory, persona.text('memory.md')),
      headed(say.heading, (await now()).join('\n')),
    ];
    return parts.filter(Boolean).join('\n\n');
  }

  ctx.provide('voice', () => ({
    identity,
    think: (thought) => self.update((state) => (state.thought = thought)),
    thought: () => self.get().thought,
  }));
}
