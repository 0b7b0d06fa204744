// The `lessons` service: two append-only archives of what the agent has learned, about itself and
// about people.
import type { Context } from '../../kernel.ts';
import type { Audience } from '../../lib/audience.ts';
import { scaleToContext } from '../../lib/context-window.ts';
import { inherit, type Stamped } from '../../lib/origin.ts';
import { similarity } from '../../lib/similarity.ts';
import { termsOf } from '../../lib/terms.ts';
import { oneLine } from '../../lib/text.ts';
import { isFromOthers, renderLessons, renderObservations } from './lesson-lines.ts';
import { lessonLines, lessonsAbout } from './queries.ts';
import {
  ARCHIVES,
  type Lesson,
  type LessonSubject,
  MAX_RENDERED,
  RENDERED_LESSONS,
} from './state.ts';

type LessonText = Pick<Lesson, 'noticed' | 'change' | 'theme'>;

export interface Lessons {
  /** Oldest first. */
  all(subject: LessonSubject): Lesson[];
  /** Adds a lesson if it is new and names a change of behaviour. Returns whether it was added. */
  admit(subject: LessonSubject, lesson: LessonText, from?: readonly Stamped[]): boolean;
  /** Renders both archives again for the identity. `learn` does this each night. */
  render(): void;
  /** The lines of the last rendering that this listener may hear. */
  lines(subject: LessonSubject, listener: Audience): string[];
}

export const LESSON_SUBJECTS: readonly LessonSubject[] = ['self', 'people'];

/** A lesson is a duplicate if its change is this similar to an earlier one's. */
const DUPLICATE_SIMILARITY = 0.6;
/** A change with fewer terms, such as "be better", is too vague. */
const MIN_CHANGE_TERMS = 3;

export function createLessons({ config, persona, store, time, dice }: Context): Lessons {
  const rendered = store.open(RENDERED_LESSONS);
  const all = (subject: LessonSubject) => lessonsAbout(store, subject);

  function admit(subject: LessonSubject, given: LessonText, from: readonly Stamped[] = []) {
    const noticed = oneLine(given.noticed);
    const change = oneLine(given.change);
    const theme = oneLine(given.theme);

    const namesChange =
      termsOf(change).length >= MIN_CHANGE_TERMS && similarity(noticed, change) < 1;
    if (!noticed || !theme || !namesChange) return false;

    // A lesson from others must not keep the owner from teaching the same.
    const stamp = inherit(from);
    const rivals = all(subject).filter(
      (old) => !isFromOthers(old) || old.audience === stamp.audience,
    );
    if (rivals.some((old) => similarity(old.change, change) >= DUPLICATE_SIMILARITY)) return false;

    const lesson = { id: dice.id(), at: time.iso(), noticed, change, theme, ...stamp };
    store.open(ARCHIVES[subject]).append(lesson);
    return true;
  }

  function render() {
    for (const subject of LESSON_SUBJECTS) {
      const limit = MAX_RENDERED[subject];
      const bytes = scaleToContext(config.engine.contextTokens, limit.bytes);
      const archive = all(subject);
      const own = archive.filter((lesson) => !isFromOthers(lesson));
      const lines = [
        ...renderLessons(own, time.now(), { ...limit, bytes }),
        ...renderObservations(archive.filter(isFromOthers), persona.locale.prompts.lesson.observed),
      ];

      if (lines.length + rendered.get()[subject].length > 0) {
        rendered.update((state) => (state[subject] = lines));
      }
    }
  }

  const lines = (subject: LessonSubject, to: Audience) => lessonLines(store, subject, to);

  store.erasers.define({
    name: 'lesson',

    records: () =>
      LESSON_SUBJECTS.flatMap(all).map(({ id, at, change, noticed, theme, from }) => ({
        id,
        at,
        text: change,
        details: `${noticed}\n${theme}`,
        from,
      })),

    remove(erased) {
      for (const subject of LESSON_SUBJECTS) {
        for (const { id } of all(subject).filter((lesson) => erased.has(lesson.id))) {
          store.open(ARCHIVES[subject]).append({ at: time.iso(), forgets: id });
        }
      }
      render();
    },
  });

  return { all, admit, render, lines };
}
