// What each operating system must supply for a program to be shut in.
import type { Job } from './job.ts';

/** The means to start one job, and to look after it. */
export interface Cell {
  /** For the tool that keeps the walls. */
  args: string[];
  /** Options of `ulimit`, each with its value. */
  limits: [option: string, value: number][];
  folder: string;
  /** Texts that the tool reads, one from each descriptor from `FIRST_INPUT` on. */
  inputs: string[];
  /** The bytes of memory held by the process `root` and all that it started. */
  memoryOf(root: number): Promise<number>;
  /** Whether the program ran at all, going by what the tool wrote to `STATUS`. */
  hasRun(status: string): boolean;
  clear?(): void;
}

export interface Walls {
  /** The program that keeps them. */
  tool: string;
  /** What to do when it is not there, and when it is there and fails. */
  advice: { missing: string; failing: string };
  build(job: Job): Cell;
}

/** Descriptors beyond the standard three. */
export const STATUS = 3;
export const FIRST_INPUT = 4;
