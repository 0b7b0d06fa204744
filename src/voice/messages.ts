// The messages that the agent hears and says. Who spoke is a `Speaker`, who may hear is an
// `Audience`, and where a message is sent is a `Destination`.
import type { Audience, Speaker } from '../lib/audience.ts';

/** The first three have a file to open. The others are told by their `text`, if they have one. */
export const ATTACHMENT_KINDS = [
  ...(['picture', 'voice', 'file'] as const),
  ...(['video', 'sticker', 'location', 'contact', 'poll', 'reaction', 'other'] as const),
];

export const ATTACHMENT_FAILURES = [
  ...(['too-large', 'too-many', 'download', 'unsupported', 'unreadable'] as const),
  ...(['no-images', 'no-transcription'] as const),
];

export interface Attachment {
  kind: (typeof ATTACHMENT_KINDS)[number];
  /** The file's name, its media type and its length, as the sender gave them. */
  name?: string;
  type?: string;
  seconds?: number;
  /** What it holds: a picture's description, a recording's words, a document's opening, a sticker's emoji. */
  text?: string;
  /** Its name in `attachments/`. Until it has a `text` that holds its bytes, and then a document's text. */
  file?: string;
  /** Why it could not be taken in, and the error for the owner. */
  failure?: (typeof ATTACHMENT_FAILURES)[number];
  cause?: string;
}

/** Words that came with a message, and the name of whoever wrote them. */
export interface Citation {
  name: string;
  text: string;
}

export interface Heard {
  id: string;
  /** When it was written. */
  at: string;
  /** "owner", a guest as "channel:id", or a group as "channel:group:id". */
  from: Speaker;
  /** The writer's own words, and nobody else's. It may be empty if something came with it. */
  text: string;
  /** The channel that it came by, and the chat there. The answer goes back to the same one. */
  via?: string;
  chat?: string;
  /** When it reached the inbox, if that was later than `at`. */
  receivedAt?: string;
  /** @internal From `hh ask`: until when its sender waits. Until then it is answered at once, and by itself. */
  awaitedUntil?: string;
  /** In a group: the member who wrote it. */
  author?: { id: string; name: string; isOwner?: true };
  /** The message that it replies to. */
  quote?: Citation;
  forwarded?: Citation;
  attachments?: Attachment[];

  /** The inbox is only added to, so a change to a message is a new line. "opened" has what its attachments hold. */
  revision?: 'opened' | 'edited' | 'deleted';
  /** The id of the version before this one, which no longer counts. */
  replaces?: string[];
  /** For an edit of a message that has been answered: the words that were answered. */
  was?: string;
}

export interface Said {
  id: string;
  at: string;
  to: Audience;
  text: string;
  /** The ids of the messages that this answers. */
  replyTo?: string[];
  /** It is fixed text, such as "out of money". It answers nothing and starts no conversation. */
  notice?: true;
  /** The id of the intention that it belongs to. Such a message does not count as writing first. */
  intention?: string;
  /** For a message that starts a conversation: the ids of the records that it tells of. */
  basedOn?: string[];
  /** Where the lines start that code added to the agent's words, such as the time of a reminder. */
  notesAt?: number;
}

export interface Destination {
  /** The name of the channel that sends it. */
  channel: string;
  /** The recipient on that channel: "owner", "public", or a guest or group as "channel:id". */
  to: Audience;
  /** The chat of the message that it answers. Without it, the channel uses the recipient's usual one. */
  chat?: string;
}

declare module '../kernel.ts' {
  interface Events {
    /** A message was added to the inbox by this process. */
    'message/heard'(message: Heard): void;
    /** The agent said something. It may not have been delivered yet. */
    'message/said'(message: Said): void;
  }
}
