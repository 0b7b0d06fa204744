// The files of conversation: the inbox, what has been answered, and the people. What the agent said
// is in `messages.jsonl`, which the voice owns.
import type { Audience, Speaker } from '../../lib/audience.ts';
import type { Stamp } from '../../lib/origin.ts';
import * as is from '../../lib/shape.ts';
import type { DocumentFile, MailboxFile, PlainFile } from '../../store/declarations.ts';
import type { Heard } from '../../voice/messages.ts';
import { ATTACHMENTS } from './attachments/state.ts';
import { CHATS, INVITATIONS } from './chats/state.ts';
import { GROUPS } from './groups/state.ts';
import { answeredById, hiddenByOldForget } from './migrations.ts';

export const MAX_MESSAGE_LENGTH = 8000;
/** A guest's message is refused while this many of theirs are unanswered. */
export const MAX_WAITING_PER_GUEST = 100;

/** The names of the requests that a command may post. */
export const REDO = 'redo';
export const IMPORT_CHAT = 'import-chat';

const ATTACHMENT: is.Fields = {
  kind: is.name,
  'name?': is.prose,
  'type?': is.name,
  'seconds?': is.count,
  'text?': is.prose,
  'file?': is.name,
  'failure?': is.name,
  'cause?': is.prose,
};

export const INBOX: MailboxFile<Heard> = {
  kind: 'mailbox',
  file: 'inbox.jsonl',
  shape: {
    id: is.id,
    at: is.time,
    from: is.audience,
    text: is.unit,
    'via?': is.name,
    'chat?': is.name,
    'receivedAt?': is.time,
    'awaitedUntil?': is.time,
    'author?': { id: is.name, name: is.prose },
    'quote?': { name: is.prose, text: is.prose },
    'forwarded?': { name: is.prose, text: is.prose },
    'attachments?': [ATTACHMENT],
    'revision?': is.oneOf('opened', 'edited', 'deleted'),
    'replaces?': [is.name],
    'was?': is.prose,
  },
  erasure: 'source',
  interruptsWait: true,
  mayPrecedeBirth: true,
};

/** A message in the inbox. Its time is used if the line with that id is gone. */
export interface Cursor {
  id: string;
  time: string;
}

export const cursorAt = ({ id, at }: Heard): Cursor => ({ id, time: at });

const CURSOR = { id: is.name, time: is.time };

/** Every message up to `upTo` is answered, and so is every message of a speaker up to their own cursor. */
export const ANSWERED: DocumentFile<{ upTo?: Cursor; upToBySpeaker: Record<string, Cursor> }> = {
  kind: 'document',
  file: 'answered.json',
  defaults: { upToBySpeaker: {} },
  shape: { upTo: CURSOR, upToBySpeaker: { '*': CURSOR } },
  erasure: 'skip',
  migrations: { 2: answeredById },
};

/** The time of the last `hh forget` in format 1. Prompts show nothing that was said or written until then. */
export const HIDDEN_PAST: DocumentFile<{ hiddenBefore: string }> = {
  kind: 'document',
  file: 'self.json',
  defaults: { hiddenBefore: '' },
  shape: { hiddenBefore: is.timeOrEmpty },
  migrations: { 2: hiddenByOldForget },
};

/** The search index of the conversations. It is built again if it is missing. */
export const SEARCH_INDEX: PlainFile = {
  kind: 'folder',
  file: 'search-index',
  erasure: 'remove',
  isTransient: true,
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
  shape: { replies: { day: is.timeOrEmpty, used: { '*': is.count }, told: [is.id] } },
};

/** When `reach_out` last held back, and why. */
export const LAST_HOLD: DocumentFile<{ heldAt: string; heldBecause: string }> = {
  kind: 'document',
  file: 'self.json',
  defaults: { heldAt: '', heldBecause: '' },
  shape: { heldAt: is.timeOrEmpty, heldBecause: is.name },
};

/** When `speak_out` last ran. */
export const LAST_POST: DocumentFile<{ spokeOutAt: string }> = {
  kind: 'document',
  file: 'self.json',
  defaults: { spokeOutAt: '' },
  shape: { spokeOutAt: is.timeOrEmpty },
};

/** All but the first are core facts. A text that shows several is of the earliest. */
export const FACT_KINDS = ['other', 'birthday', 'health', 'people', 'name'] as const;
export type FactKind = (typeof FACT_KINDS)[number];

/** A fact about a person. It does not fade. */
export interface Note extends Stamp {
  id: string;
  /** When it was said. */
  at: string;
  text: string;
  /** As the model named it. `kindOf` also reads the words. */
  kind?: FactKind;
  /** The day that it is about, or for a birthday that day of each year, as MM-DD. */
  date?: string;
  yearly?: string;
  /** The date from which it is past. */
  until?: string;
  /** The message that told it, and how that begins. */
  source?: { id: string; quote: string };
  /** Other words that it is found by. Absent until a night has given it some. */
  words?: string;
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
  portrait?: { at: string; text: string };
  /** The ids of the readings, beliefs and questions that they have been told. */
  told: string[];
  /** The ids of those whose telling was stopped. They are not offered again, and need no retraction. */
  untold?: string[];
}

/** Above these counts, the oldest are removed. The owner is never removed. */
export const MAX_PEOPLE = 200;
export const MAX_TOLD = 400;
/** For each kind of fact. */
export const MAX_NOTES = { owner: 300, guest: 40 };

/** In characters. */
export const MAX_FACT_LENGTH = 200;
export const MAX_QUOTE_LENGTH = 120;
export const MAX_PORTRAIT_LENGTH = 500;

const NOTE: is.Fields = {
  ...is.stamp,
  id: is.id,
  at: is.time,
  text: is.unit,
  'kind?': is.oneOf(...FACT_KINDS),
  'date?': is.time,
  'yearly?': is.dayOfYear,
  'until?': is.time,
  'source?': { id: is.name, quote: is.prose },
  'words?': is.prose,
};

/** The most recently changed person is first. */
export const PEOPLE: DocumentFile<{ people: Person[] }> = {
  kind: 'document',
  file: 'people.json',
  defaults: { people: [] },
  shape: {
    people: [
      {
        id: is.audience,
        since: is.time,
        exchanges: is.count,
        unanswered: is.count,
        'heardAt?': is.time,
        'wroteAt?': is.time,
        notes: [NOTE],
        'portrait?': { at: is.time, text: is.prose },
        told: [is.name],
        'untold?': [is.name],
      },
    ],
  },
};

/** Messages from which an answer learned something, with the id of the one note that it made of them. */
export interface Unsorted {
  ids: string[];
  draftId?: string;
}

/** For each person. Above this count the oldest is dropped, and its note stays as it is. */
export const MAX_UNSORTED = 10;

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
  /** They have been told that the model is failing, and have had no answer since. It names the failure. */
  toldOfFailure?: string;
  /** They have been told that the fallback has taken over. It names the failure. */
  toldOfFallback?: string;
  /** What waits for `note_facts`. */
  unsorted?: Unsorted[];
  /** The records that will be erased if their next message says yes, and when they were asked. */
  erasing?: { ids: string[]; at: string };
}

/** The most recently changed is first. It has at most `MAX_PEOPLE`. */
export const CONTACTS: DocumentFile<{ contacts: Contact[] }> = {
  kind: 'document',
  file: 'contacts.json',
  defaults: { contacts: [] },
  shape: {
    contacts: [
      {
        id: is.id,
        pace: is.number(-9, 9),
        slips: [is.name],
        'pausedUntil?': is.time,
        'lastSubject?': is.name,
        'dangerAt?': is.time,
        'checkedId?': is.name,
        'dangerId?': is.name,
        'toldOfFailure?': is.name,
        'toldOfFallback?': is.name,
        'unsorted?': [{ ids: [is.name], 'draftId?': is.name }],
        'erasing?': { ids: [is.name], at: is.time },
      },
    ],
  },
};

export const FILES = [
  INBOX,
  ANSWERED,
  PEOPLE,
  CONTACTS,
  SEARCH_INDEX,
  ATTACHMENTS,
  CHATS,
  INVITATIONS,
  GROUPS,
  HIDDEN_PAST,
  REPLY_QUOTAS,
  LAST_HOLD,
  LAST_POST,
];
