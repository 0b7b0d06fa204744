// The messages that the agent hears and says. Who spoke is a `Speaker`, who may hear is an
// `Audience`, and where a message is sent is a `Destination`.
import type { Audience, Speaker } from '../lib/audience.ts';

export interface Heard {
  id: string;
  at: string;
  /** "owner", or a guest as "channel:id". */
  from: Speaker;
  text: string;
  /** The channel that it came by. The answer goes back on the same one. */
  via?: string;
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
  /** Where the lines start that code added to the agent's words, such as the time of a reminder. */
  notesAt?: number;
}

export interface Destination {
  /** The name of the channel that sends it. */
  channel: string;
  /** The recipient on that channel: "owner", "public", or a guest as "channel:id". */
  to: Audience;
}

declare module '../kernel.ts' {
  interface Events {
    /** A message was added to the inbox by this process. */
    'message/heard'(message: Heard): void;
    /** The agent said something. It may not have been delivered yet. */
    'message/said'(message: Said): void;
  }
}
