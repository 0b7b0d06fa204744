// The owner's requests to talk or behave differently. A correction applies from the next prompt. One
// about style is public, and is moved to `voice-notes.md` at night. Any other is for the owner only.
import type { Context } from '../kernel.ts';
import { type Audience, isPublic, mayHear, OWNER, PUBLIC } from '../lib/audience.ts';
import { wordingOf } from '../lib/similarity.ts';
import { bullets } from '../lib/text.ts';
import type { PersonaFiles } from './persona-files.ts';
import { CORRECTIONS, type Correction, MAX_CORRECTIONS } from './state.ts';

const VOICE_NOTES = 'voice-notes.md';

export interface Corrections {
  /** The corrections about style, including those already in `voice-notes.md`. */
  ofStyle(): { id: string; text: string }[];
  private(): Correction[];
  /** `replaces` is the id of an earlier correction that this one cancels. */
  add(correction: { text: string; isStyle: boolean; from: string[]; replaces?: string }): void;
  /** Moves the corrections about style to `voice-notes.md`, and returns how many there were. */
  settle(): number;
  /** The corrections that are not in `voice-notes.md`, as text for this listener's prompt. */
  text(listener: Audience): string;
}

export function createCorrections(ctx: Context, personaFiles: PersonaFiles): Corrections {
  const saved = ctx.store.open(CORRECTIONS);
  const all = () => saved.get().corrections;
  const isPrivate = (correction: Correction) => !isPublic(correction);

  function keepOnly(isKept: (correction: Correction) => boolean) {
    saved.update((state) => (state.corrections = all().filter(isKept)));
  }

  ctx.store.erasers.define({
    name: 'correction',
    records: all,
    remove: (erased) => keepOnly(({ id }) => !erased.has(id)),
  });

  return {
    ofStyle: () => [...personaFiles.lines(VOICE_NOTES), ...all().filter(isPublic)],
    private: () => all().filter(isPrivate),

    add({ text, isStyle, from, replaces = '' }) {
      const correction = { id: ctx.dice.id(), text, audience: isStyle ? PUBLIC : OWNER, from };
      const isDuplicate = (other: Correction) => wordingOf(other.text) === wordingOf(text);

      personaFiles.drop(VOICE_NOTES, new Set([replaces]));
      keepOnly((other) => other.id !== replaces && !isDuplicate(other));
      saved.update((state) => (state.corrections = [...all(), correction].slice(-MAX_CORRECTIONS)));
    },

    settle() {
      const aboutStyle = all().filter(isPublic);
      for (const { text, from } of aboutStyle) personaFiles.add(VOICE_NOTES, `- ${text}`, from);
      if (aboutStyle.length > 0) keepOnly(isPrivate);
      return aboutStyle.length;
    },

    text(listener) {
      const allowed = all().filter(({ audience }) => mayHear(listener, audience));
      const lines = bullets(allowed.map(({ text }) => text).reverse());
      return lines && `${ctx.persona.locale.identity.corrected}\n${lines}`;
    },
  };
}
