// What a builder is. There is one for each kind of thing that the agent can grow.
import { Fault } from '../../../lib/fault.ts';
import type { Files, Reach } from '../state.ts';
import type { RoundContext } from './context.ts';
import type { Task } from './plan.ts';
import type { Progress } from './repairs.ts';

export interface Job {
  current: RoundContext;
  task: Task;
  /** The files of the running version, if the task changes something that was grown. */
  before: Files;
  progress: Progress;
  /** Writes a file in the staging folder. Throws a "guarded" fault if its path is not allowed. */
  stage(path: string, text: string): void;
}

export interface Built extends Reach {
  files: Files;
  /** What the gates found, for the owner. */
  proof: string;
}

/** One try. It has the model write or repair the files, and throws a "gate" fault unless they pass. */
export type Attempt = (failure?: string) => Promise<Built>;

const MAX_FILE_BYTES = 16_000;

export function checkSize(text: string) {
  if (Buffer.byteLength(text) > MAX_FILE_BYTES) {
    throw new Fault('gate', `A file may have ${MAX_FILE_BYTES} bytes.`);
  }
}
