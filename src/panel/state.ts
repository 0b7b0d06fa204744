// The panel's only file.
import type { PlainFile } from '../store/declarations.ts';

/** The secret in the link that `hh serve` prints. */
export const TOKEN: PlainFile = {
  kind: 'text',
  file: 'panel.token',
  erasure: 'skip',
  isTransient: true,
  mayPrecedeBirth: true,
};

export const FILES = [TOKEN];
