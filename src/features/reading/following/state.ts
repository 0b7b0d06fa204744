// What the owner has had the agent follow, and how far the sweep of the feeds has come.
import type { Stamp } from '../../../lib/origin.ts';
import * as is from '../../../lib/shape.ts';
import type { DocumentFile } from '../../../store/declarations.ts';

/** A topic's `audience` is that of its pursuit: the owner's if it was asked for in private. */
export interface Followed extends Stamp {
  id: string;
  at: string;
  kind: 'feed' | 'folder' | 'topic';
  /** The feed's address, the folder's absolute path, or the topic. */
  target: string;
  title?: string;
  /** The address by which a feed was found. */
  site?: string;
}

/** Something to follow, before it is recorded. */
export type Wanted = Pick<Followed, 'kind' | 'target' | 'title' | 'site'>;

export interface FollowResult extends Wanted, Partial<Omit<Followed, keyof Wanted>> {
  status: 'followed' | 'already' | 'refused';
  /** Why it was refused, as a fault's code and in words. */
  code?: string;
  cause?: string;
}

/** One more is refused. The feeds that plugins define count too. */
export const MAX_FOLLOWED = { feed: 200, folder: 10, topic: 20 };
/** In characters. */
export const MAX_TITLE_LENGTH = 60;
export const MAX_TOPIC_LENGTH = 200;

export const FOLLOWING: DocumentFile<{ following: Followed[] }> = {
  kind: 'document',
  file: 'following.json',
  defaults: { following: [] },
  shape: {
    following: [
      {
        ...is.stamp,
        id: is.id,
        at: is.time,
        kind: is.oneOf('feed', 'folder', 'topic'),
        target: is.unit,
        'title?': is.prose,
        'site?': is.prose,
      },
    ],
  },
  erasure: 'source',
};

/** There is one for each feed that is followed or that a plugin defines. */
export interface FeedRecord {
  /** A hash of its address. */
  key: number;
  title?: string;
  /** The last round that swept it. */
  round?: number;
  answeredAt?: string;
  /** Both are there while its last poll has failed. */
  failingSince?: string;
  cause?: string;
  /** Hashes of the entries that it has offered, with spaces between. */
  marks?: string;
}

/** More than a feed has entries. */
export const MAX_MARKS = 40;

export const FEED_RECORD: is.Fields = {
  key: is.number(),
  'title?': is.prose,
  'round?': is.count,
  'answeredAt?': is.time,
  'failingSince?': is.time,
  'cause?': is.prose,
  'marks?': is.name,
};

/** The latest round of the sweep. It changes with each step, so it is in the file that does too. */
export const ROUND: DocumentFile<{ feedRound?: { number: number; at: string; steps: number } }> = {
  kind: 'document',
  file: 'self.json',
  defaults: {},
  shape: { 'feedRound?': { number: is.count, at: is.time, steps: is.count } },
};
