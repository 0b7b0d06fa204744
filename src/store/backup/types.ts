// What backup and restore are given, and what they return.
import type { Paths } from '../../runtime/paths.ts';
import type { StateFile } from '../declarations.ts';

export interface BackupOptions {
  paths: Paths;
  /** The declarations of all state files. */
  files: readonly StateFile[];
  /** `folder` is where the persona belongs, and `source` is where it is read from. It may throw. */
  findPersona(paths: Paths): { folder: string; source: string };
  /** The folder of the shipped example personas. */
  examples: string;
  /** Receives the share of the bytes that are done, from 0 to 1. */
  onProgress?(share: number): void;
}

export interface SavedBackup {
  file: string;
  bytes: number;
  files: number;
  /** A description of each credential or folder that the backup does not hold. */
  leftOut: string[];
}

export interface RestoredBackup {
  /** The folder that keeps the files that the restore replaced, if there were any. */
  replacedFolder: string | undefined;
  leftOut: string[];
}
