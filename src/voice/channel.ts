// What a channel is: a plugin's way of sending messages to people.
import type { Audience } from '../lib/audience.ts';
import type { Draft } from './state.ts';

/** The channels among the examples. Each loads when the config names it, so a misspelt one is not loaded. */
export const SHIPPED_CHANNELS = ['telegram', 'matrix', 'discord', 'onebot', 'ntfy', 'mastodon'];

export interface Outgoing {
  /** The same on every try. */
  id: string;
  /** "owner", "public", or a guest as "channel:id". */
  to: Audience;
  text: string;
  /** The `chat` of the message that it answers. */
  chat?: string;
}

export interface Channel {
  name: string;
  /**
   * Throws if the message was not sent. It is then tried again, after the error's `retryAfterMs` if
   * it has one. The error's `code` may be "rejected" (never retry) or "unknown" (it may have arrived).
   */
  send(message: Outgoing): unknown;
  /** Shows a typing indicator. It is called every few seconds while an answer is written. */
  typing?(to: Audience, chat?: string): unknown;
  /** Shows the owner a draft, with a way to approve or reject it. */
  offer?(draft: Draft): unknown;
  /** For `hh doctor`: what must be set up before it can send, as a sentence. */
  lacks?(): string | undefined;
  /** For how many milliseconds the other side recognises a repeated `id` and ignores it. */
  idempotentFor?: number;
  /** The longest message that it accepts, in characters. */
  maxLength?: number;
}
