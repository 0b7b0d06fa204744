// The ledger, which records what every model call cost. A call has two lines with the same id:
// `reserved`, its worst case, written before it is sent, and `usd`, written after it ends.
import type { LockFile, MailboxFile, PlainFile } from '../store/declarations.ts';

/** An allowance that is separate from the life's own. */
export type AllowanceName = 'growth';

export interface Call {
  act?: string;
  prompt?: string;
  model: string;
  /** The allowance that it counts against, if that is not the life's own. */
  purse?: AllowanceName;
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
  mayPrecedeBirth: true,
};

export const FILES = [LEDGER, LEDGER_LOCK, CLOCK_BEHIND];
