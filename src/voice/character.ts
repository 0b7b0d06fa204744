// What follows from a persona that is a character: its macros, and a body and a past of its own.
import type { Context } from '../kernel.ts';
import { type Audience, OWNER } from '../lib/audience.ts';
import { expandMacros } from '../parsers/macros.ts';
import type { Persona } from '../runtime/persona.ts';

/** The files that may give a persona a body and a past. A card's description is in the first. */
const BIOGRAPHY_FILES = ['identity.md', 'memory.md'];

export const hasBiography = (persona: Persona) =>
  BIOGRAPHY_FILES.some((file) => persona.text(file) !== '');

/** A text of the persona's with its macros expanded. Only the owner hears the owner's name. */
export function withMacros({ persona, dice }: Context, text: string, listener: Audience): string {
  const user = (listener === OWNER && persona.owner) || persona.locale.init.card.user;
  return expandMacros(text, { char: persona.name, user, roll: dice.roll, chat: listener });
}
