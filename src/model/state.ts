// The model's files. The ledger records what every model call cost. A call has two lines with the same id:
// `reserved`, its worst case, written before it is sent, and `usd`, written after it ends.
import * as is from '../lib/shape.ts';
import type { DocumentFile, LockFile, MailboxFile, PlainFile } from '../store/declarations.ts';

/** An allowance that is separate from the life's own. */
export type AllowanceName = 'growth';

export interface Call {
  act?: string;
  prompt?: string;
  model: string;
  /** The allowance that it counts against, if that is not the life's own. */
  purse?: AllowanceName;
  /** It was made for a person who waited, and not for the agent's own life. */
  isTalk?: true;
}

export interface LedgerEntry extends Call {
  at: string;
  id: string;
  /** The calendar day whose allowance it counts against. */
  day: string;
  reserved?: number;
  usd?: number;
  input?: number;
  output?: number;
  /** "ok", or the kind of failure. */
  outcome?: string;
}

/** What a call really cost. */
export type Receipt = Required<Pick<LedgerEntry, 'usd' | 'outcome'>> &
  Pick<LedgerEntry, 'input' | 'output'>;

export interface Spend {
  usd: number;
  calls: number;
}

export const LEDGER: MailboxFile<LedgerEntry> = {
  kind: 'mailbox',
  file: 'ledger.jsonl',
  shape: {
    at: is.time,
    day: is.time,
    id: is.name,
    'act?': is.name,
    'prompt?': is.name,
    'model?': is.name,
    'purse?': is.oneOf('growth'),
    'isTalk?': is.flag,
    'reserved?': is.count,
    'usd?': is.count,
    'input?': is.count,
    'output?': is.count,
    'outcome?': is.name,
  },
  erasure: 'skip',
  mayPrecedeBirth: true,
};

/** Held while a process checks the ceiling and writes to the ledger. */
export const LEDGER_LOCK: LockFile = {
  kind: 'lock',
  file: 'ledger.lock',
  isTransient: true,
  mayPrecedeBirth: true,
};

/** "DAY TIME": since when the system clock has been far behind the ledger's last day. */
export const CLOCK_BEHIND: PlainFile = {
  kind: 'text',
  file: 'ledger.behind',
  erasure: 'skip',
  mayPrecedeBirth: true,
};

/** A model call, whole. */
export interface RecordedCall {
  at: string;
  prompt: string;
  model: string;
  system: string;
  text: string;
  /** How many pictures were sent with the text. They are not kept. */
  images?: number;
  schema: object;
  /** The model's text, as it came. */
  answer?: string;
  /** Why the call failed, or why its answer could not be used. */
  failure?: string;
}

/** Above either limit, the oldest calls are dropped. */
export const MAX_CALLS = 20;
export const MAX_CALL_BYTES = 300_000;

/** A JSON line for each of the last calls, oldest first. It is replaced whole. */
export const CALLS = {
  kind: 'text',
  file: 'calls.jsonl',
  lineShape: {
    at: is.time,
    prompt: is.name,
    model: is.name,
    system: is.prose,
    text: is.prose,
    'images?': is.count,
    schema: {},
    'answer?': is.prose,
    'failure?': is.prose,
  },
  erasure: 'remove',
} satisfies PlainFile;

/** The requests of the `manual` backend that wait for an answer. */
export const MANUAL_REQUESTS: PlainFile = {
  kind: 'folder',
  file: 'manual',
  erasure: 'remove',
  isTransient: true,
  mayPrecedeBirth: true,
};

/** `priceFactor` is how many times its stated price the server has charged. */
const FIGURES = ['window', 'thinkingTokens', 'priceFactor'] as const;
export type Figure = (typeof FIGURES)[number];

/** What models have shown of themselves. `key` has the server, the model and the owner's figures for it. */
export const MEASURED: DocumentFile<{
  figures: { key: string; figure: Figure; value: number; at: string }[];
}> = {
  kind: 'document',
  file: 'models.json',
  defaults: { figures: [] },
  shape: {
    figures: [{ key: is.name, figure: is.oneOf(...FIGURES), value: is.count, at: is.time }],
  },
  erasure: 'skip',
  mayPrecedeBirth: true,
};

/** Above this count, the oldest are dropped. */
export const MAX_REFUSED = 200;

/** The texts that providers have refused, oldest first. */
export const REFUSED: DocumentFile<{ refused: { at: string; server: string; text: string }[] }> = {
  kind: 'document',
  file: 'refused.json',
  defaults: { refused: [] },
  shape: { refused: [{ at: is.time, server: is.name, text: is.id }] },
  erasure: 'remove',
};

export const FILES = [LEDGER, LEDGER_LOCK, CLOCK_BEHIND, CALLS, MANUAL_REQUESTS, MEASURED, REFUSED];
