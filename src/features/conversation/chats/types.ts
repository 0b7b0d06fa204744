// What a chat app is: its protocol, and the one form in which it hands over what people send.
import type { Fault } from '../../../lib/fault.ts';
import type { Schema } from '../../../lib/schema.ts';
import type { Attachment } from '../../../voice/messages.ts';

export interface ChatAttachment
  extends Pick<Attachment, 'kind' | 'name' | 'type' | 'seconds' | 'text'> {
  /** In bytes, if the app tells. */
  size?: number;
  /** For a picture, a voice note or a file. It is called only for a message that will be answered. */
  download?(maxBytes: number): Promise<Uint8Array>;
}

interface ChatPlace {
  /** Where an answer goes. Only the app reads it. */
  chat: string;
  /** What ids are unique in, if that is wider than the chat: a deletion may name a room, but not its thread. */
  scope?: string;
  /** Absent in a private chat. */
  group?: { id: string; name?: string };
}

export interface ChatMessage extends ChatPlace {
  /** "edit" has the id of the message that it changes, and the whole new text. */
  type: 'message' | 'edit';
  /** Unique within its `scope`, or else its chat. */
  id: string;
  sender: { id: string; name?: string; isBot?: boolean };
  /** When it was written or edited, in milliseconds. */
  at: number;
  /** The text or the caption, with any mention as "@name". */
  text: string;
  /** The addresses behind its words, which the text does not show. */
  links?: string[];
  /** The message that it replies to. `isOwn` says that the agent wrote that. */
  quote?: { text: string; name?: string; isOwn?: boolean };
  /** The name of whoever wrote the text and the attachments, if the sender only forwarded them. */
  forwardedFrom?: string;
  attachments?: ChatAttachment[];
  /** In a group: it mentions the agent. A reply to the agent counts without this. */
  isMention?: boolean;
  /** The app cannot decrypt it, so it has no text. */
  isEncrypted?: boolean;
}

export interface ChatDeletion extends ChatPlace {
  type: 'delete';
  id: string;
}

export type ChatEvent = ChatMessage | ChatDeletion;

export interface ChatSession {
  /** Aborts when the plugin or the life stops. */
  signal: AbortSignal;
  /** Resolves once the event is on the disk, so it may be acknowledged then. A repeated one is ignored. */
  hear(event: ChatEvent): Promise<void>;
  /** Where to go on from. It outlasts a restart. */
  cursor(): string | undefined;
  saveCursor(cursor: string): void;
  /** Says that the connection works. `receive` need not call it before it resolves. */
  connected(): void;
  /** Whether a user is paired, or a group is listed. It lets the app skip work for others. */
  knows(who: { user: string } | { group: string }): boolean;
  /** The app has given a group a new id. It stays listed, as a new conversation. */
  moveGroup(oldId: string, newId: string): void;
  /** Whether a pairing code is valid now, so that a stranger may have a reason to write. */
  isPairing(): boolean;
}

/** One part of a message. It fits the app's `maxLength`. */
export interface ChatPart {
  /** The same on every try, and at most 25 letters, digits and hyphens. */
  id: string;
  chat: string;
  /** If false, only one person may read it. */
  isGroup: boolean;
  /** It has been through `escape`. No mention, code or markup in it may take effect. */
  text: string;
  /** Only for an app that `hasButtons`. Hand a press to `hear` as a message with the command as its text. */
  buttons?: { label: string; command: string }[];
}

/** The people and groups that the config lists, by their ids in the app. Pairing adds to them. */
export interface ChatListing {
  owner?: string | number;
  guests: (string | number)[];
  groups: (string | number)[];
}

export interface ChatApp {
  name: string;
  listed: ChatListing;
  /** The longest part, in UTF-16 units. */
  maxLength: number;
  /** Keeps a text from taking effect as markup. It may at most double the length. */
  escape?(text: string): string;
  /** The least time between two parts in one chat. */
  minIntervalMs?: number;
  /** For how many milliseconds the app recognises a part's `id` and does not show it twice. */
  idempotentFor?: number;
  hasButtons?: boolean;
  /** What must be set up before it can connect, as a sentence. */
  lacks?(): string | undefined;
  /**
   * Polls once, or stays until the connection ends. It is called again and again. If it rejects, the waits
   * grow, or follow the error's `retryAfterMs`. After an error with the code "token" it is not called again.
   */
  receive(session: ChatSession): Promise<void>;
  /** Rejects as a channel's `send` does. */
  send(part: ChatPart): Promise<unknown>;
  typing?(chat: string): Promise<unknown>;
  /** The chat of a listed user or group that has not written yet. */
  chatOf(who: { user: string } | { group: string }): string | Promise<string>;
}

export interface Chats {
  /** Reads a chat app's options: `owner`, `guests`, `groups`, and these of its own. */
  options<T>(name: string, properties: Record<string, Schema>): T & ChatListing;
  /** Makes the app a channel, and listens to it while the agent lives. */
  define(app: ChatApp): void;
  /** The error for an HTTP status, with the code that decides whether to try again. */
  refusal(status: number, message: string, retryAfterMs?: number): Fault;
}
