// An expected failure. Its code keeps its kind on the way up; its message is one line for a person.

export interface FaultDetails {
  /** How long the other side asked us to stay away. */
  retryAfterMs?: number;
  /** What the failed call cost all the same, where the other side said. */
  usd?: number;
  /** The other side is known to have received nothing. */
  unsent?: boolean;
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

/** The code of a fault or of a system error, else "error". */
export function codeOf(error: unknown): string {
  const code = (error as { code?: unknown } | null)?.code;
  return typeof code === 'string' ? code : 'error';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
