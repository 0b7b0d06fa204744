// The file of what the owner has had the agent follow.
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
}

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
      },
    ],
  },
  erasure: 'source',
};
