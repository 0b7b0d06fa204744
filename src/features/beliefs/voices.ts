// Groups a belief's evidence into voices. Sites speak with one voice if their pages are one text, if they
// credit one origin, or if they are known to be alike.
import type { Evidence, Kinship } from './state.ts';

export interface Voice {
  evidence: Evidence[];
  /** Why several sites are one voice. */
  kinship?: Kinship;
}

/** The sites that a site counts as one with. */
export type AlikeOf = (site: string) => readonly string[];

/** From the strongest sign to the weakest. */
const SIGNS: readonly Kinship[] = ['text', 'origin', 'record'];

function kinshipBetween(piece: Evidence, other: Evidence, alikeOf: AlikeOf): Kinship | undefined {
  const found = piece.kin?.[other.site] ?? other.kin?.[piece.site];
  return found ?? (alikeOf(piece.site).includes(other.site) ? 'record' : undefined);
}

export function voicesOf(evidence: readonly Evidence[], alikeOf: AlikeOf): Voice[] {
  let voices: Voice[] = [];

  for (const piece of evidence) {
    const kinshipTo = (other: Evidence) => kinshipBetween(piece, other, alikeOf);
    const joined = voices.filter((voice) => voice.evidence.some(kinshipTo));

    if (joined.length === 0) {
      voices.push({ evidence: [piece], kinship: undefined });
      continue;
    }

    const others = joined.flatMap((voice) => voice.evidence);
    const signs = [...joined.map(({ kinship }) => kinship), ...others.map(kinshipTo)];
    const voice = {
      evidence: [...others, piece],
      kinship: SIGNS.find((sign) => signs.includes(sign)),
    };
    voices = [...voices.filter((one) => !joined.includes(one)), voice];
  }
  return voices;
}
