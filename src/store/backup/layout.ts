// The names in a backup. It is laid out as a home, wherever the parts of the life are kept.
import { join } from 'node:path';
import type { Paths } from '../../runtime/paths.ts';

/** The first entry of every backup. */
export const MANIFEST = 'hh-backup.json';
export const PRODUCT = 'human-harness';
export const CONFIG = 'config.json';
export const STATE_PREFIX = 'state/';
export const PERSONA_PREFIX = 'persona/';

export interface Manifest {
  product: typeof PRODUCT;
  format: number;
  at: string;
  leftOut: string[];
}

/** The path on disk of each top-level name in a backup. */
export function rootsOf(paths: Paths, persona: string): Record<string, string> {
  return { [CONFIG]: paths.config, persona, plugins: paths.plugins, state: paths.state };
}

/** Where backups go by default. */
export const backupFolderOf = (paths: Paths) => join(paths.home, 'backups');
