// What only a simulated life has in its state.
import type { PlainFile, StateFile } from '../store/declarations.ts';

/** The home that plugins see in a simulation. */
const SCRATCH_HOME: PlainFile = {
  kind: 'folder',
  file: 'scratch-home',
  erasure: 'skip',
  mayPrecedeBirth: true,
};

export const FILES: StateFile[] = [SCRATCH_HOME];
