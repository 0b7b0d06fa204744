// The identity that every act is prompted with: who it is, how it talks, and how things stand now.
import type { Context } from '../kernel.ts';
import { type Audience, OWNER } from '../lib/audience.ts';
import { clockTimeOf } from '../lib/calendar.ts';
import { createOwnFiles, type OwnFiles } from './own-files.ts';

export interface Voice {
  /** The system prompt, less what this listener may not hear. */
  identity(listener: Audience, options?: { withThought?: boolean }): Promise<string>;
  /** Its first sentences alone, which only the owner has written. */
  name(): string;
  own: OwnFiles;
  /** What is on its mind today. Anyone may hear it, so it must come from public records. */
  think(thought: string, from?: readonly { id: string }[]): void;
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
export const inject = ['persona', 'store', 'time', 'mood', 'energy', 'memory'];

export function apply(ctx: Context) {
  const { persona, time } = ctx;
  const { now: say, locale } = persona.words;
  const self = ctx.store.doc('self.json', { thought: '', thoughtFrom: [] as string[] });
  const own = createOwnFiles(ctx);

  const weekdays = new Intl.DateTimeFormat(locale, { weekday: 'long', timeZone: 'UTC' });
  const language =
    new Intl.DisplayNames(locale, { type: 'language' }).of(persona.language) ?? persona.language;

  /** Mood reaches the prompt only as a manner of speaking, so there is no name for it to repeat. */
  function tilt() {
    const { valence, arousal } = ctx.mood.now();
    if (valence >= 0) return arousal > 0.5 ? say.tilt.bright : say.tilt.warm;
    return arousal > 0.5 ? say.tilt.sharp : say.tilt.flat;
  }

  function now(withThought: boolean): Promise<string[]> {
    const { thought } = self.get();
    const lines = [
      say.time(weekdays.format(Date.parse(time.date())), time.date(), clockTimeOf(time.iso())),
      tilt(),
    ];

    if (ctx.energy.level() < LOW_ENERGY) lines.push(say.tired);
    if (thought && withThought) lines.push(say.thought(thought));
    return ctx.waterfall('voice/state', lines);
  }

  const opening = () =>
    `${persona.identity ?? say.identity(persona.name)} ${say.language(language)}`;

  async function identity(listener: Audience, { withThought = true } = {}) {
    const headed = (heading: string, text: string) => text && `${heading}\n${text}`;
    const parts = [
      opening(),
      persona.text('identity.md'),
      persona.text('personality.md'),
      own.read('self.md', listener),
      headed(say.voice, own.read('voice-notes.md', listener)),
      listener === OWNER && persona.owner && say.owner(persona.owner),
      (listener === OWNER || persona.public.includes('memory.md')) &&
        headed(say.memory, persona.text('memory.md')),
      headed(say.heading, (await now(withThought)).join('\n')),
    ];
    return parts.filter(Boolean).join('\n\n');
  }

  const think: Voice['think'] = (thought, from = []) =>
    self.update((state) =>
      Object.assign(state, { thought, thoughtFrom: from.map(({ id }) => id) }),
    );

  ctx.memory.holders.define({
    name: 'thought',
    records: () => [{ id: 'thought', text: self.get().thought, from: self.get().thoughtFrom }],
    remove: (gone) => (gone.has('thought') ? think('') : undefined),
  });

  ctx.provide('voice', () => ({
    identity,
    name: opening,
    own,
    think,
    thought: () => self.get().thought,
  }));
}
