// The files of episodic memory.
import type { Stamp } from '../../lib/origin.ts';
import * as is from '../../lib/shape.ts';
import type { DocumentFile, LogFile } from '../../store/declarations.ts';

export interface Episode extends Stamp {
  id: string;
  at: string;
  text: string;
  /** Who said it, if it is something that a person said. */
  who?: string;
  /** How important it was, from 0 to 1. */
  salience: number;
  /** The page that it came from. */
  url?: string;
  /** The id of the belief that this reading is evidence for. */
  belief?: string;
  /** It is private news, which the agent may bring up when it writes first to the owner. */
  isNews?: boolean;
  /** It quotes the owner's own data. No search may have a word of it that the owner has not written. */
  isConfidential?: boolean;
  /** How often it has been used, and when last. */
  uses?: number;
  usedAt?: string;
  /** The other times that the same thing happened. A dream merged them into this episode. */
  repeats?: { id: string; at: string; url?: string }[];
  /** Whether a dream has processed it. */
  dreamt?: boolean;
}

export const MAX_EPISODE_LENGTH = 20_000;
/** When an episode has more than `above` repeats, every episode keeps only its `kept` latest. */
export const MAX_REPEATS = { kept: 12, above: 36 };

/** It grows during the day, and the dream rewrites it. */
export const EPISODES: LogFile<Episode> = {
  kind: 'log',
  file: 'episodes.jsonl',
  marksLife: true,
  shape: {
    ...is.stamp,
    id: is.id,
    at: is.time,
    text: is.prose,
    salience: is.fraction,
    'who?': is.id,
    'url?': is.unit,
    'belief?': is.name,
    'isNews?': is.flag,
    'isConfidential?': is.flag,
    'uses?': is.count,
    'usedAt?': is.time,
    'dreamt?': is.flag,
    'repeats?': [{ id: is.name, at: is.time, 'url?': is.unit }],
  },
  erasure: 'source',
};

/** What is left of an episode that has faded, or of a repeat that was dropped from its list. */
export interface Faded
  extends Pick<Episode, 'id' | 'at' | 'who' | 'url' | 'belief' | 'audience' | 'from'> {
  /** Left out if the inbox or another episode has it. */
  text?: string;
  /** For a repeat: the id of the episode that it was merged into. */
  into?: string;
}

/** Only erasure reads it, to find what derives from an episode that is gone. No prompt has it. */
export const FADED: LogFile<Faded> = {
  kind: 'log',
  file: 'faded.jsonl',
  shape: {
    id: is.id,
    at: is.time,
    audience: is.audience,
    'text?': is.prose,
    'who?': is.id,
    'url?': is.unit,
    'belief?': is.name,
    'from?': [is.name],
    'into?': is.name,
  },
  erasure: 'source',
};

/** By episode id, the uses since the last rewrite. Without it, each use would rewrite all episodes. */
export const USES: DocumentFile<Record<string, Pick<Episode, 'uses' | 'usedAt'>>> = {
  kind: 'document',
  file: 'uses.json',
  defaults: {},
  shape: { '*': { uses: is.count, usedAt: is.time } },
};

export const FILES = [EPISODES, FADED, USES];
