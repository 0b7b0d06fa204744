// The interface that each platform implements to isolate a program.
import type { Job } from './job.ts';

/** Everything needed to start one job, monitor it and clean up after it. */
export interface Launch {
  /** The command-line arguments for the isolation tool. */
  args: string[];
  /** Options of `ulimit`, each with its value. */
  limits: [option: string, value: number][];
  cwd: string;
  /** Texts for the tool to read, one per file descriptor, starting at `FIRST_INPUT_FD`. */
  inputs: string[];
  /** Returns the memory used by a process and its descendants, in bytes. */
  measureMemory(rootPid: number): Promise<number>;
  /** Whether the program started, according to what the tool wrote to `STATUS_FD`. */
  hasStarted(status: string): boolean;
  cleanUp?(): void;
}

export interface Isolation {
  /** The name of the isolation tool's executable. */
  tool: string;
  /** What to tell the user when the tool is not installed, and when it is installed but fails. */
  advice: { missing: string; failing: string };
  prepare(job: Job): Launch;
}

/** File descriptors after stdin, stdout and stderr. */
export const STATUS_FD = 3;
export const FIRST_INPUT_FD = 4;
