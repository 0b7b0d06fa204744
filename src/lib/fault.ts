// An expected failure. Callers tell failures apart by `code`; `message` is one line for a person.

/** One thing that is wrong, and how to correct it, if that is known. */
export interface Cause {
  message: string;
  fix?: string;
}

export interface FaultDetails {
  /** How long the server asked us to wait before a retry. */
  retryAfterMs?: number;
  /** What the failed call cost, if that is known. */
  usd?: number;
  /** What a server said when it refused, with secrets removed. */
  serverText?: string;
  /** The status and the start of what the server said, as the message quotes them. */
  reason?: string;
  /** The context window that a server named when it refused a prompt as too long. */
  contextTokens?: number;
  /** Waiting will not help: the owner has to add credit or change a setting. */
  needsOwner?: boolean;
  /** The request is known not to have reached the server. */
  unsent?: boolean;
  /** A plugin tried to register a name that another plugin has. */
  isConflict?: boolean;
  /** The parts of the message, for `hh doctor`, which shows each fix apart from its cause. */
  causes?: Cause[];
}

export class Fault extends Error {
  readonly code: string;
  readonly details: FaultDetails;

  constructor(code: string, message: string, details: FaultDetails = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

/** A fault whose message has one line for each cause, followed by its fix. */
export function faultFrom(code: string, ...causes: Cause[]): Fault {
  const lines = causes.map(({ message, fix }) => (fix ? `${message} ${fix}` : message));
  return new Fault(code, lines.join('\n'), { causes });
}

/** The code of a fault or of a system error, else "error". */
export function codeOf(error: unknown): string {
  const code = (error as { code?: unknown } | null)?.code;
  return typeof code === 'string' ? code : 'error';
}

/** The life is stopping or cannot write. Code that puts up with a failure must still pass these on. */
export const isFatal = (error: unknown) => ['stopped', 'disk'].includes(codeOf(error));

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
