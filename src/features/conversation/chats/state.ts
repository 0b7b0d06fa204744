// The files of chat apps: who is paired, how far each app has been read, and the open pairing codes.
import type { Speaker } from '../../../lib/audience.ts';
import * as is from '../../../lib/shape.ts';
import type { DocumentFile, MailboxFile } from '../../../store/declarations.ts';

/** A user or a group on one app. */
export interface Member {
  app: string;
  /** Their id in the app. */
  appId: string;
  /** Who they are to the agent. The owner is the same person on every app. */
  person: Speaker;
  name?: string;
  /** The chat in which they last wrote. */
  chat: string;
  /** Absent if only the config lists them, or they were unpaired. Then this record gives them no right. */
  pairedAt?: string;
}

export interface AppProgress {
  cursor?: string;
  /** Digests of the latest events. */
  seen: string[];
  /** By message id: how many parts of a long message have been sent. */
  partsSent: Record<string, number>;
}

export const MAX_SEEN = 300;

export interface ChatsState {
  members: Member[];
  apps: Record<string, AppProgress>;
  /** The ids of the latest invitations that were used. */
  usedInvitations: string[];
}

export const CHATS: DocumentFile<ChatsState> = {
  kind: 'document',
  file: 'chats.json',
  defaults: { members: [], apps: {}, usedInvitations: [] },
  shape: {
    members: [
      {
        app: is.name,
        appId: is.name,
        person: is.audience,
        'name?': is.prose,
        chat: is.name,
        'pairedAt?': is.time,
      },
    ],
    apps: { '*': { 'cursor?': is.name, seen: [is.name], partsSent: { '*': is.count } } },
    usedInvitations: [is.name],
  },
  erasure: 'source',
};

export interface Invitation {
  /** The digest of the code. The code itself is never saved. */
  id: string;
  at: string;
  role: 'owner' | 'guest';
}

/** Only this many of the latest invitations count. */
export const MAX_INVITATIONS = 20;

export const INVITATIONS: MailboxFile<Invitation> = {
  kind: 'mailbox',
  file: 'invitations.jsonl',
  shape: { id: is.name, at: is.time, role: is.oneOf('owner', 'guest') },
  erasure: 'skip',
  isTransient: true,
  mayPrecedeBirth: true,
};
