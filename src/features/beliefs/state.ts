// The files of beliefs, open questions and trust in sources.
import type { Stamp } from '../../lib/origin.ts';
import * as is from '../../lib/shape.ts';
import type { DocumentFile } from '../../store/declarations.ts';

/** Why two sites are not independent: one text, one credited origin, or their record on other claims. */
export type Kinship = 'text' | 'origin' | 'record';

export interface Evidence {
  at: string;
  url: string;
  site: string;
  /** The page's own words. Code found them in the page. */
  quote: string;
  /** A weight near 1. It is higher after a surprise, and lower after `reconcile` decided against it. */
  force: number;
  /** The id of the episode of reading the page. */
  episode: string;
  /** How many of the site's pages have said it, with older ones counting less. The default is 1. */
  pages?: number;
  /** The fingerprint of the passage around the quote. */
  marks?: string;
  /** By site: the earlier evidence for this belief that it is not independent of. */
  kin?: Record<string, Kinship>;
}

export interface Reversal {
  at: string;
  /** True if the belief was taken up again, and false if it was given up. */
  held: boolean;
  cause: 'evidence' | 'reconcile' | 'trust' | 'forget';
  /** The id of the rival that replaced it. */
  to?: string;
}

export interface Belief extends Stamp {
  id: string;
  at: string;
  claim: string;
  /** The id of the episode that the claim's wording came from. */
  wordedBy: string;
  topic?: string;
  /** From 0 to 1. */
  confidence: number;
  /** A claim that is not held is still saved, because new evidence may restore it. */
  held: boolean;
  /** The evidence for the claim, at most one piece per site. The evidence against it is its rivals'. */
  evidence: Evidence[];
  /** The ids of the beliefs that contradict this one. */
  rivals: string[];
  reversals: Reversal[];
  history: { at: string; confidence: number }[];
  /** When `reconcile` last compared it with a rival. */
  reconciledAt?: string;
  /** When it last searched for a voice that had not spoken on it. */
  testedAt?: string;
}

/** Above this count, the belief with the least confidence and the oldest evidence is removed. */
export const MAX_BELIEFS = 600;
/** The caps of the lists in one belief. Each drops its oldest entry. */
export const MAX_EVIDENCE = 8;
export const MAX_REVERSALS = 12;
export const MAX_HISTORY = 24;

const BELIEF: is.Fields = {
  ...is.stamp,
  id: is.id,
  at: is.time,
  claim: is.unit,
  wordedBy: is.name,
  'topic?': is.prose,
  confidence: is.fraction,
  held: is.flag,
  evidence: [
    {
      at: is.time,
      url: is.unit,
      site: is.name,
      quote: is.prose,
      force: is.count,
      episode: is.name,
      'pages?': is.count,
      'marks?': is.name,
      'kin?': { '*': is.oneOf('text', 'origin', 'record') },
    },
  ],
  rivals: [is.name],
  reversals: [
    {
      at: is.time,
      held: is.flag,
      cause: is.oneOf('evidence', 'reconcile', 'trust', 'forget'),
      'to?': is.name,
    },
  ],
  history: [{ at: is.time, confidence: is.fraction }],
  'reconciledAt?': is.time,
  'testedAt?': is.time,
};

export interface SavedBeliefs {
  beliefs: Belief[];
  /** The marks of phrases and links that many pages have. Above `MAX_BOILERPLATE` the oldest is dropped. */
  boilerplate: string[];
}

export const MAX_BOILERPLATE = 1500;

export const BELIEFS: DocumentFile<SavedBeliefs> = {
  kind: 'document',
  file: 'beliefs.json',
  defaults: { beliefs: [], boilerplate: [] },
  shape: { beliefs: [BELIEF], boilerplate: [is.name] },
  erasure: 'source',
};

/** A question. */
export interface Thread extends Stamp {
  id: string;
  at: string;
  question: string;
  status: 'open' | 'closed' | 'given up';
  /** How often `ponder` has worked on it, when last, and what it thought then. */
  ponders: number;
  ponderedAt?: string;
  thought?: string;
  /** Something has been read on it since the last `ponder`. */
  hasNews?: boolean;
  /** A search query that has not been run yet. */
  missing?: string;
  answer?: string;
  endedAt?: string;
}

/** A new question is refused while this many are open. */
export const MAX_OPEN_THREADS = 12;
/** Above this count, the question that ended first is removed. */
export const MAX_ENDED_THREADS = 60;

export const THREADS: DocumentFile<{ threads: Thread[] }> = {
  kind: 'document',
  file: 'threads.json',
  defaults: { threads: [] },
  shape: {
    threads: [
      {
        ...is.stamp,
        id: is.id,
        at: is.time,
        question: is.unit,
        status: is.oneOf('open', 'closed', 'given up'),
        ponders: is.count,
        'ponderedAt?': is.time,
        'thought?': is.prose,
        'missing?': is.prose,
        'answer?': is.prose,
        'hasNews?': is.flag,
        'endedAt?': is.time,
      },
    ],
  },
};

/** How often a site was right and wrong, as judged by sites that are independent of it. */
export interface Tally {
  right: number;
  wrong: number;
  /** The sites that it counts as one with. */
  alike?: string[];
}

export interface Source extends Tally {
  site: string;
  reads: number;
  /** The chance that a page of the site is worth reading. */
  worth: number;
  /** The chance that a claim of the site is true. */
  trust: number;
}

/** Above this count, the site that was read longest ago is removed. */
export const MAX_SOURCES = 500;

export const SOURCES: DocumentFile<{ sources: Source[] }> = {
  kind: 'document',
  file: 'sources.json',
  defaults: { sources: [] },
  shape: {
    sources: [
      {
        site: is.unit,
        reads: is.count,
        worth: is.fraction,
        trust: is.fraction,
        right: is.count,
        wrong: is.count,
        'alike?': [is.unit],
      },
    ],
  },
  erasure: 'source',
};

export const FILES = [BELIEFS, THREADS, SOURCES];
