// Reads the state of followed folders. `hh status` imports it, so it must stay light.

import { opendirSync } from 'node:fs';
import { t } from '../../../lib/translate.ts';
import type { Store } from '../../../store/types.ts';
import { FOLLOWING, type Followed } from '../following/state.ts';
import { type Comparison, FOLDERS, type SkipCause } from './state.ts';

const CAUSES: Record<SkipCause, string> = {
  unreadable: t`No permission to read, or a disk error.`,
  large: t`Too large: the limits are 1 MB for text and 20 MB for a PDF.`,
  encoding: t`Not text in UTF-8. Save it as UTF-8.`,
  reader: t`A PDF needs a reader: add "pdf": {} to "plugins" in config.json.`,
  failed: t`It gave no text, or the model's provider refused it. It is tried again after a week.`,
  many: t`The folder has more than 50,000 notes or 500,000 files. Follow a part of it.`,
};

export function followedFolders(store: Store): Followed[] {
  const { following } = store.open(FOLLOWING).get();
  return following.filter(({ kind }) => kind === 'folder');
}

/** The latest readings on the web that were compared with a note, oldest first. */
export const noteComparisons = (store: Store): readonly Comparison[] =>
  store.open(FOLDERS).get().comparisons;

function whyClosed(folder: string): string | undefined {
  try {
    opendirSync(folder).closeSync();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const state =
      code === 'ENOENT' || code === 'ENOTDIR' ? t`is missing` : t`cannot be read (${code})`;
    return t`The followed folder ${folder} ${state}. Restore it, or run "hh unfollow" with that path.`;
  }
}

/** A message for each followed folder that is missing now, and for what the last look left out. */
export function folderProblems(store: Store): string[] {
  const messages = followedFolders(store).flatMap(({ target }) => {
    const skipped = store.open(FOLDERS).get().skipped;
    return (
      whyClosed(target) ??
      skipped
        .filter(({ folder }) => folder === target)
        .map(({ cause, count, example }) => {
          const more = count > 1 ? t` and ${count - 1} more` : '';
          return t`Skipped ${example}${more}. ${CAUSES[cause]}`;
        })
    );
  });

  // A file's name may hold any character.
  return messages.map((message) => message.replace(/\p{Cc}/gu, '?'));
}
