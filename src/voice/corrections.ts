// What its owner has asked it to do differently. A correction holds from the next prompt. One about
// style is public, and the night writes it into `voice-notes.md`; any other stays with the owner.
import type { Context } from '../kernel.ts';
import { type Audience, mayHear, OWNER, PUBLIC } from '../lib/audience.ts';
import { wordingOf } from '../lib/similarity.ts';
import type { OwnFiles } from './persona-files.ts';
import { bullets } from './sections.ts';

const FILE = 'voice-notes.md';
const MAX_KEPT = 200;

export interface Correction {
  id: string;
  text: string;
  audience: Audience;
  from: string[];
}

export interface Corrections {
  /** Those about style, whether or not they are in the file yet. */
  ofStyle(): { id: string; text: string }[];
  private(): Correction[];
  add(correction: { text: string; isStyle: boolean; from: string[]; replaces?: string }): void;
  /** Writes those about style into the persona. Returns how many. */
  settle(): number;
  /** Those not in the file, as a prompt for this listener gives them. */
  text(listener: Audience): string;
}

export function createCorrections(ctx: Context, own: OwnFiles): Corrections {
  const doc = ctx.store.doc('corrections.json', { corrections: [] as Correction[] });
  const all = () => doc.get().corrections;
  const unwritten = () => all().filter(({ audience }) => audience === PUBLIC);

  function keep(stays: (correction: Correction) => boolean) {
    doc.update((state) => (state.corrections = state.corrections.filter(stays).slice(-MAX_KEPT)));
  }

  ctx.memory.holders.define({
    name: 'correction',
    records: all,
    remove: (gone) => keep(({ id }) => !gone.has(id)),
  });

  return {
    ofStyle: () => [...own.lines(FILE), ...unwritten()],
    private: () => all().filter(({ audience }) => audience !== PUBLIC),

    add({ text, isStyle, from, replaces = '' }) {
      const correction = { id: ctx.dice.id(), text, audience: isStyle ? PUBLIC : OWNER, from };
      const isRepeated = (other: Correction) => wordingOf(other.text) === wordingOf(text);

      own.drop(FILE, new Set([replaces]));
      keep((other) => other.id !== replaces && !isRepeated(other));
      doc.update((state) => state.corrections.push(correction));
    },

    settle() {
      const settled = unwritten();
      for (const { text, from } of settled) own.add(FILE, `- ${text}`, from);
      if (settled.length > 0) keep(({ audience }) => audience !== PUBLIC);
      return settled.length;
    },

    text(listener) {
      const heard = all().filter(({ audience }) => mayHear(listener, audience));
      const lines = bullets(heard.map(({ text }) => text).reverse());
      return lines && `${ctx.persona.words.now.corrected}\n${lines}`;
    },
  };
}
