// Reads what is exported, and gives each record its place in the vault.
import { allBeliefs, allSources, allThreads } from '../../features/beliefs/queries.ts';
import { allNotes, TITLE_LINE } from '../../features/reading/notes/queries.ts';
import { diaryDates, diaryOf } from '../../features/reflection/queries.ts';
import { isDate } from '../../lib/calendar.ts';
import { messageOf } from '../../lib/fault.ts';
import type { Store } from '../../store/types.ts';
import { noteBody } from './markdown.ts';
import { createPlaces } from './names.ts';

export type Mind = ReturnType<typeof readMind>;

/** `hh why` takes the start of an id. */
const ID_LENGTH = 6;

/** A note or a diary page that cannot be read is left out. */
export function readMind(store: Store, onUnreadable: (cause: string) => void) {
  const placeIn = createPlaces();

  const notes = allNotes(store, onUnreadable).map((note) => ({
    ...note,
    ...noteBody(note.text.replace(TITLE_LINE, '')),
    ...placeIn('Notes', `${note.date ?? ''} ${note.title}`, note.title),
  }));

  const beliefs = allBeliefs(store).map((belief) => ({
    ...belief,
    ...placeIn('Beliefs', belief.claim, belief.claim, belief.id.slice(0, ID_LENGTH)),
  }));

  const questions = allThreads(store).map((thread) => ({
    ...thread,
    ...placeIn('Questions', thread.question, thread.question, thread.id.slice(0, ID_LENGTH)),
  }));

  const diary = diaryDates(store)
    .filter(isDate)
    .flatMap((date) => {
      try {
        const text = (diaryOf(store, date) ?? '').replace(TITLE_LINE, '');
        return { date, text, ...placeIn('Diary', date) };
      } catch (error) {
        onUnreadable(messageOf(error));
        return [];
      }
    });

  const sources = allSources(store)
    .toSorted((a, b) => (a.site < b.site ? -1 : 1))
    .map((source) => ({ ...source, ...placeIn('Sources', source.site) }));

  return { notes, beliefs, questions, diary, sources };
}
