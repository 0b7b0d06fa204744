// The voice's files: what the agent said, what waits to be sent or approved, the owner's
// corrections, and today's thought.
import type { Audience } from '../lib/audience.ts';
import * as is from '../lib/shape.ts';
import type { DocumentFile, LogFile, PlainFile } from '../store/declarations.ts';
import type { Destination, Said } from './messages.ts';

export const MESSAGES: LogFile<Said> = {
  kind: 'log',
  file: 'messages.jsonl',
  shape: {
    id: is.id,
    at: is.time,
    to: is.audience,
    text: is.prose,
    'notesAt?': is.count,
    'replyTo?': [is.name],
    'intention?': is.name,
    'basedOn?': [is.name],
  },
};

/** A message that waits to be sent by a channel. */
export interface Delivery extends Destination {
  /** The id of the message. */
  id: string;
  text: string;
  /** It starts a conversation, so it waits until the quiet hours end. */
  unprompted?: boolean;
  /** If set, the delivery offers the draft with this id to the owner, and has no text. */
  draft?: string;
  tries: number;
  notBefore?: string;
  /** When the first try began whose result is unknown. */
  inDoubtSince?: string;
}

export const DELIVERIES: DocumentFile<{ deliveries: Delivery[] }> = {
  kind: 'document',
  file: 'deliveries.json',
  defaults: { deliveries: [] },
  shape: {
    deliveries: [
      {
        id: is.id,
        to: is.id,
        channel: is.name,
        'chat?': is.name,
        text: is.prose,
        tries: is.count,
        'draft?': is.id,
        'notBefore?': is.time,
        'inDoubtSince?': is.time,
      },
    ],
  },
};

export interface Draft {
  /** A digest of the other fields, so that approving an id approves exactly this text. */
  id: string;
  at: string;
  kind: string;
  /** The question to the owner. */
  title: string;
  /** The text that the question is about. */
  text: string;
  /** Whatever else its kind needs. */
  data?: unknown;
  /** The ids of the records that it derives from. */
  from?: string[];
}

/** A file for each draft, named ID.json. */
export const DRAFTS = {
  kind: 'folder',
  file: 'outbox/pending',
  recordShape: {
    id: is.id,
    at: is.time,
    kind: is.name,
    title: is.prose,
    text: is.prose,
    'from?': [is.name],
  },
} satisfies PlainFile;

export interface Decision extends Pick<Draft, 'id' | 'at' | 'kind' | 'text' | 'from'> {
  verdict: 'approved' | 'rejected' | 'withdrawn';
  /** The result of an approval, or the reason for a rejection or withdrawal. */
  note?: string;
  /** The id of the episode that records a rejection. */
  episode?: string;
}

export const DECISIONS: LogFile<Decision> = {
  kind: 'log',
  file: 'outbox/decided.jsonl',
  shape: {
    id: is.name,
    at: is.time,
    kind: is.name,
    verdict: is.oneOf('approved', 'rejected', 'withdrawn'),
    'from?': [is.name],
    'note?': is.prose,
    'episode?': is.name,
  },
  isLandmark: () => true,
};

export interface Correction {
  id: string;
  text: string;
  /** Public if it is only about style. */
  audience: Audience;
  from: string[];
}

/** Above this count the oldest is dropped. */
export const MAX_CORRECTIONS = 200;

export const CORRECTIONS: DocumentFile<{ corrections: Correction[] }> = {
  kind: 'document',
  file: 'corrections.json',
  defaults: { corrections: [] },
  shape: { corrections: [{ id: is.id, text: is.unit, audience: is.audience, from: [is.name] }] },
};

export interface Thought {
  thought: string;
  /** The ids of the records that it derives from. */
  thoughtFrom: string[];
  /** Set only if `thought` is the owner's alone. It is what everyone else gets in its place. */
  publicThought?: string;
}

export const THOUGHT: DocumentFile<Thought> = {
  kind: 'document',
  file: 'self.json',
  defaults: { thought: '', thoughtFrom: [] },
  shape: { thought: is.prose, thoughtFrom: [is.name], publicThought: is.prose },
};

/** A copy of a persona file from before each change that the agent made to it. */
export const EARLIER_VERSIONS: PlainFile = { kind: 'folder', file: 'earlier' };

export const FILES = [
  MESSAGES,
  DELIVERIES,
  DRAFTS,
  DECISIONS,
  CORRECTIONS,
  THOUGHT,
  EARLIER_VERSIONS,
];
