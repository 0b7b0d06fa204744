// The file of pursuits: subjects that the agent keeps at for days, each with one note.
import type { Stamp } from '../../../lib/origin.ts';
import * as is from '../../../lib/shape.ts';
import type { DocumentFile } from '../../../store/declarations.ts';

export interface Finding {
  /** The note cites it by this. It does not change when others are removed. */
  number: number;
  claim: string;
  /** The page's own words. */
  quote: string;
  url: string;
  title: string;
  /** The id of the episode of reading the page. */
  episode: string;
  /** The site of an earlier finding that this page has the text of, or is known to be alike with. */
  copyOf?: string;
}

export interface SubQuestion {
  text: string;
  query: string;
  isSearched?: boolean;
}

export interface Pursuit extends Stamp {
  id: string;
  at: string;
  subject: string;
  /** The id of the followed topic, or of the question, that it is for. */
  cause: string;
  isFollowed: boolean;
  /** The name of its file in `notes/`. */
  note: string;
  /** The two parts of the note that the model writes. They cite the findings. */
  believed: string;
  against: string;
  questions: SubQuestion[];
  findings: Finding[];
  /** The findings up to this number are in the note. */
  notedUpTo: number;
  /** Hashes of the addresses that it has tried. */
  tried: number[];
  /** How many steps it has had since it last began, and how many of the last found nothing. */
  rounds: number;
  dryRounds: number;
  workedAt?: string;
  endedAt?: string;
}

export const MAX_OPEN_PURSUITS = 3;
/** Above these counts, the oldest is removed. A finding that the note cites goes last. */
export const MAX_ENDED_PURSUITS = 12;
export const MAX_FINDINGS = 36;
export const MAX_SUB_QUESTIONS = 16;
export const MAX_TRIED = 100;

const FINDING: is.Fields = {
  number: is.count,
  claim: is.unit,
  quote: is.unit,
  url: is.unit,
  title: is.prose,
  episode: is.id,
  'copyOf?': is.name,
};

export const PURSUITS: DocumentFile<{ pursuits: Pursuit[] }> = {
  kind: 'document',
  file: 'pursuits.json',
  defaults: { pursuits: [] },
  shape: {
    pursuits: [
      {
        ...is.stamp,
        id: is.id,
        at: is.time,
        subject: is.unit,
        cause: is.name,
        isFollowed: is.flag,
        note: is.name,
        believed: is.prose,
        against: is.prose,
        questions: [{ text: is.unit, query: is.unit, 'isSearched?': is.flag }],
        findings: [FINDING],
        notedUpTo: is.count,
        tried: [is.count],
        rounds: is.count,
        dryRounds: is.count,
        'workedAt?': is.time,
        'endedAt?': is.time,
      },
    ],
  },
};
