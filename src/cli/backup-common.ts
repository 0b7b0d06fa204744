// What `hh backup`, `hh restore` and `hh reset` share: the options for the store, and their messages.
import { t } from '../lib/translate.ts';
import type { Paths } from '../runtime/paths.ts';
import { EXAMPLES, findPersona } from '../runtime/persona-folder.ts';
import { STATE_FILES } from '../state-files.ts';
import type { BackupOptions, SavedBackup } from '../store/backup/types.ts';
import { createProgressLine } from './progress.ts';

/** Runs a backup or a restore, and shows its progress after the label. */
export async function withBackupOptions<T>(
  paths: Paths,
  label: string,
  work: (options: BackupOptions) => Promise<T>,
): Promise<T> {
  const { update: onProgress, clear } = createProgressLine(label);

  try {
    return await work({ paths, files: STATE_FILES, findPersona, examples: EXAMPLES, onProgress });
  } finally {
    clear();
  }
}

export function describeLeftOut(leftOut: string[]): string {
  return leftOut.length > 0 ? t`\nLeft out of the backup: ${leftOut.join('; ')}.` : '';
}

export function describeBackup({ file, bytes, files, leftOut }: SavedBackup): string {
  const size = bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
  return t`Backed up to ${file} (${files} files, ${size}).${describeLeftOut(leftOut)}`;
}
