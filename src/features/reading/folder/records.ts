// Keeps the records of the notes that were read or forgotten.
import { existsSync, realpathSync } from 'node:fs';
import type { Context } from '../../../kernel.ts';
import type { Store } from '../../../store/types.ts';
import {
  FORGOTTEN_NOTES,
  MAX_KEPT_TEXT,
  MAX_READ,
  READ_NOTES,
  type ReadNote,
  textFileOf,
} from './state.ts';

export const readNotes = (store: Store): readonly ReadNote[] => store.open(READ_NOTES).get().notes;
export const forgottenMarks = (store: Store) => new Set(store.open(FORGOTTEN_NOTES).get().marks);

/** The life's own folders, which are no notes even if they lie in a followed folder. */
export function ownFolders({ config, store }: Context): string[] {
  const folders = [store.folder, `${store.folder}-dry`, config.paths.persona];
  return folders.filter(existsSync).map((folder) => realpathSync.native(folder));
}

/** Removes the kept text of these notes. Their episodes stay. */
export function dropTexts(store: Store, isDropped: (note: ReadNote) => boolean) {
  const dropped = readNotes(store).filter((note) => note.hasText && isDropped(note));
  if (dropped.length === 0) return;

  for (const note of dropped) {
    store.write(textFileOf(note.id), undefined);
    note.hasText = false;
  }
  store.open(READ_NOTES).touch();
}

export function recordReading(store: Store, note: Omit<ReadNote, 'hasText'>, text: string) {
  const earlier = readNotes(store).find(({ id }) => id === note.id)?.episodes ?? [];
  const episodes = [...earlier, ...note.episodes].slice(-MAX_READ.episodesPerNote);
  const others = readNotes(store).filter(({ id }) => id !== note.id);
  const oldest = new Set(others.slice(0, 1 - MAX_READ.texts));

  dropTexts(store, (one) => oldest.has(one));
  store.write(textFileOf(note.id), text.slice(0, MAX_KEPT_TEXT));
  store.open(READ_NOTES).update((state) => {
    state.notes = [...others, { ...note, episodes, hasText: true }].slice(-MAX_READ.notes);
  });
}
