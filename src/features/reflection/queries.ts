// Reads the diary, the lessons, and the changes to `self.md`.
import { type Audience, mayHear, PUBLIC } from '../../lib/audience.ts';
import type { Store } from '../../store/types.ts';
import {
  ARCHIVES,
  DIARY,
  type Lesson,
  type LessonLine,
  type LessonSubject,
  RENDERED_LESSONS,
  SELF_CHANGES,
} from './state.ts';

export { type SelfChange, UNDO_SELF } from './state.ts';

export const diaryFileOf = (date: string) => `${DIARY.file}/${date}.md`;

/** The dates that have a diary page, oldest first. */
export function diaryDates(store: Store): string[] {
  const files = store.list(DIARY.file).filter((name) => name.endsWith('.md'));
  return files.map((name) => name.slice(0, -'.md'.length));
}

/** The diary page of a date, as Markdown. */
export const diaryOf = (store: Store, date: string) => store.read(diaryFileOf(date));

/** The revisions of `self.md`, oldest first. */
export const selfChanges = (store: Store) => store.open(SELF_CHANGES).get().changes;

/** The lessons as they were last rendered for prompts, without those that the listener may not hear. */
export function lessonLines(store: Store, subject: LessonSubject, listener: Audience): string[] {
  const lines = store.open(RENDERED_LESSONS).get()[subject];
  const isFor = ({ audience, isFromOthers }: LessonLine) =>
    isFromOthers ? audience === listener || audience === PUBLIC : mayHear(listener, audience);
  return lines.filter(isFor).map(({ text }) => text);
}

/** Oldest first. */
export function lessonsAbout(store: Store, subject: LessonSubject): Lesson[] {
  const lines = [...store.open(ARCHIVES[subject]).since(-Infinity)];
  const erased = new Set(lines.flatMap((line) => ('forgets' in line ? line.forgets : [])));
  return lines.filter((line): line is Lesson => 'change' in line && !erased.has(line.id));
}
