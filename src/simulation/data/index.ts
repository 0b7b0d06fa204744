// The simulation's text in each language.
import type { Persona } from '../../runtime/persona.ts';
import { en } from './en/index.ts';
import type { SimulationData } from './types.ts';
import { zh } from './zh/index.ts';

export const DATA = { en, zh };

export type Language = keyof typeof DATA;

/** Returns the text in the persona's language, or in English if there is none in that language. */
export function dataFor(persona: Persona): SimulationData {
  return persona.pick(DATA);
}
