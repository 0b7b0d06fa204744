// The files of conversation: the inbox, what has been answered, and the people. What the agent said
// is in `messages.jsonl`, which the voice owns.
import type { Audience, Speaker } from '../../lib/audience.ts';
import type { Stamp } from '../../lib/origin.ts';
import type { DocumentFile, MailboxFile } from '../../store/declarations.ts';
import type { Heard } from '../../voice/messages.ts';

export const MAX_MESSAGE_LENGTH = 8000;
/** A guest's message is refused while this many of theirs are unanswered. */
export const MAX_WAITING_PER_GUEST = 100;

export const INBOX: MailboxFile<Heard> = {
  kind: 'mailbox',
  file: 'inbox.jsonl',
  interruptsWait: true,
  mayPrecedeBirth: true,
};

/**
 * Byte offsets in the inbox. Every message before `offset` is answered, and so is every message of a
 * speaker before that speaker's offset in `people`.
 */
export const ANSWERED: DocumentFile<{ offset: number; people: Record<string, number> }> = {
  kind: 'document',
  file: 'answered.json',
  defaults: { offset: 0, people: {} },
};

/** The last erasure's time, and the id of the agent's last message before it. Prompts show nothing older. */
export const HISTORY_START: DocumentFile<{ historyAfter: string; erasedAt: string }> = {
  kind: 'document',
  file: 'self.json',
  defaults: { historyAfter: '', erasedAt: '' },
  erasedBy: ['message'],
};

export interface ReplyQuotas {
  /** The date that the other fields are for. */
  day: string;
  /** The share of the day's ceilings that each guest has used. */
  used: Record<string, number>;
  /** The people who were told that their answer will come tomorrow. */
  told: Speaker[];
}

export const REPLY_QUOTAS: DocumentFile<{ replies: ReplyQuotas }> = {
  kind: 'document',
  file: 'self.json',
  defaults: { replies: { day: '', used: {}, told: [] } },
};

/** When `reach_out` last held back, and why. */
export const LAST_HOLD: DocumentFile<{ heldAt: string; heldBecause: string }> = {
  kind: 'document',
  file: 'self.json',
  defaults: { heldAt: '', heldBecause: '' },
};

/** When `speak_out` last ran. */
export const LAST_POST: DocumentFile<{ spokeOutAt: string }> = {
  kind: 'document',
  file: 'self.json',
  defaults: { spokeOutAt: '' },
};

/** A fact that a person told about themselves. It does not fade. */
export interface Note extends Stamp {
  id: string;
  at: string;
  text: string;
}

export interface Person {
  /** The public has a record too, for what it has been told. */
  id: Audience;
  since: string;
  /** How many times the agent has answered them. */
  exchanges: number;
  heardAt?: string;
  /** When the agent last wrote first. */
  wroteAt?: string;
  /** How many such messages in a row got no answer. */
  unanswered: number;
  notes: Note[];
  /** The ids of the readings, beliefs and questions that they have been told. */
  told: string[];
  /** The ids of those whose telling was stopped. They are not offered again, and need no retraction. */
  untold?: string[];
}

/** Above these counts, the oldest are removed. The owner is never removed. */
export const MAX_PEOPLE = 200;
export const MAX_NOTES = 40;
export const MAX_TOLD = 400;

/** The most recently changed person is first. */
export const PEOPLE: DocumentFile<{ people: Person[] }> = {
  kind: 'document',
  file: 'people.json',
  defaults: { people: [] },
  erasedBy: ['note on a person'],
};

/** How the agent is to deal with a person just now. */
export interface Contact {
  id: Audience;
  /** Above 0 if they asked to be written to more often, and below 0 if less. */
  pace: number;
  /** It writes nothing first before this time. */
  pausedUntil?: string;
  /** What it last wrote first about, or nearly did. */
  lastSubject?: string;
  /** The names of the rules that its last answer broke. */
  slips: string[];
  /** When they last seemed to be in danger. */
  dangerAt?: string;
  /** The last message that was checked for danger while the agent slept, and the last that showed it. */
  checkedId?: string;
  dangerId?: string;
}

/** The most recently changed is first. It has at most `MAX_PEOPLE`. */
export const CONTACTS: DocumentFile<{ contacts: Contact[] }> = {
  kind: 'document',
  file: 'contacts.json',
  defaults: { contacts: [] },
};

export const FILES = [
  ...[INBOX, ANSWERED, PEOPLE, CONTACTS],
  ...[HISTORY_START, REPLY_QUOTAS, LAST_HOLD, LAST_POST],
];
