// The file of groups: the latest of what was said in each, beside what was said to the agent.
import type { Audience } from '../../../lib/audience.ts';
import * as is from '../../../lib/shape.ts';
import type { DocumentFile } from '../../../store/declarations.ts';

/** A message in a group that was not addressed to the agent. */
export interface Overheard {
  id: string;
  at: string;
  /** The member's id in the app, and their name. */
  authorId: string;
  name: string;
  text: string;
}

export interface Group {
  id: Audience;
  /** Oldest first. */
  lines: Overheard[];
  /** The last message that was addressed to the agent came from a bot. */
  isAfterBot?: boolean;
  /** When the agent last joined in unasked, and when it last thought of doing so. */
  joinedAt?: string;
  consideredAt?: string;
}

/** For each group. Above this count the oldest line is dropped. */
export const MAX_OVERHEARD = 100;
/** In characters. */
export const MAX_OVERHEARD_LENGTH = 500;

export const GROUPS: DocumentFile<{ groups: Group[] }> = {
  kind: 'document',
  file: 'groups.json',
  defaults: { groups: [] },
  shape: {
    groups: [
      {
        id: is.audience,
        lines: [{ id: is.id, at: is.time, authorId: is.name, name: is.prose, text: is.unit }],
        'isAfterBot?': is.flag,
        'joinedAt?': is.time,
        'consideredAt?': is.time,
      },
    ],
  },
  erasure: 'source',
};
