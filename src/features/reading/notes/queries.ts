// Reads every note, with its title and date.
import { isDate } from '../../../lib/calendar.ts';
import { messageOf } from '../../../lib/fault.ts';
import { oneLine } from '../../../lib/text.ts';
import type { Store } from '../../../store/types.ts';
import { isPrivateNote, noteNames, noteText } from '../queries.ts';

export interface Note {
  /** Its name in `notes/`. */
  file: string;
  title: string;
  /** The day on which it was begun. A file that the owner put there may have none. */
  date?: string;
  isPrivate: boolean;
  /** The whole Markdown, with the title's line. */
  text: string;
}

export const TITLE_LINE = /^\s*# +(.*)/;

function noteOf(store: Store, file: string): Note {
  const text = noteText(store, file);
  const date = isDate(file.slice(0, 10)) ? file.slice(0, 10) : undefined;
  const title = oneLine(TITLE_LINE.exec(text)?.[1] ?? '') || oneLine(file.replace(/\.md$/, ''));
  return { file, title, date, isPrivate: isPrivateNote(file), text };
}

/** Oldest first. One that cannot be read is left out. */
export function allNotes(store: Store, onUnreadable: (cause: string) => void): Note[] {
  return noteNames(store)
    .filter((file) => file.endsWith('.md') && !file.startsWith('.'))
    .flatMap((file) => {
      try {
        return noteOf(store, file);
      } catch (error) {
        onUnreadable(messageOf(error));
        return [];
      }
    });
}
