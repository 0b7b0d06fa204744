// What it has learned about itself and about people, in two archives that are only ever added to.
import type { Context } from '../../kernel.ts';
import { type Audience, mayHear } from '../../lib/audience.ts';
import { inherit, type Stamped } from '../../lib/origin.ts';
import { similarity } from '../../lib/similarity.ts';
import { termsOf } from '../../lib/terms.ts';
import { oneLine } from '../../lib/text.ts';
import { scaledTo } from '../../lib/window.ts';
import { type Lesson, type LessonLine, renderLessons } from './lesson-lines.ts';

/** The room of each lies within the budget of its part of the identity. */
const ARCHIVES = {
  self: { file: 'learnings.jsonl', room: { lines: 120, bytes: 4400 } },
  people: { file: 'social-learnings.jsonl', room: { lines: 80, bytes: 2800 } },
};

export type About = keyof typeof ARCHIVES;
type Words = Pick<Lesson, 'noticed' | 'change' | 'theme'>;

export interface Lessons {
  /** Oldest first. */
  all(about: About): Lesson[];
  /** Admits a lesson if it is new and says what will be done differently. Returns whether it did. */
  admit(about: About, lesson: Words, from?: readonly Stamped[]): boolean;
  /** Renders both archives again, as each night does. */
  render(): void;
  /** The last rendering, as far as this listener may hear it. */
  lines(about: About, listener: Audience): string[];
}

declare module '../../kernel.ts' {
  interface Services {
    lessons: Lessons;
  }
}

/** A change this like an earlier one is that one again. */
const SAME = 0.6;
/** With fewer terms than this, as in "be better", a change names nothing. */
const LEAST_TERMS = 3;

export const name = 'lessons';
export const inject = ['config', 'store', 'time', 'dice', 'memory'];

export function apply(ctx: Context) {
  const { store, time } = ctx;
  const rendered = store.doc<Record<About, LessonLine[]>>('lessons.json', { self: [], people: [] });
  const abouts = Object.keys(ARCHIVES) as About[];

  /** A lesson is forgotten by a later line that says so. */
  const logOf = (about: About) =>
    store.log<Lesson | { at: string; forgets: string }>(ARCHIVES[about].file);

  function all(about: About): Lesson[] {
    const lines = [...logOf(about).since(-Infinity)];
    const forgotten = new Set(lines.flatMap((line) => ('forgets' in line ? line.forgets : [])));
    return lines.filter((line): line is Lesson => 'change' in line && !forgotten.has(line.id));
  }

  function admit(about: About, given: Words, from: readonly Stamped[] = []) {
    const [noticed = '', change = '', theme = ''] = [given.noticed, given.change, given.theme].map(
      oneLine,
    );
    const namesChange = termsOf(change).length >= LEAST_TERMS && similarity(noticed, change) < 1;
    if (!noticed || !theme || !namesChange) return false;
    if (all(about).some((known) => similarity(known.change, change) >= SAME)) return false;

    logOf(about).append({
      id: ctx.dice.id(),
      at: time.iso(),
      noticed,
      change,
      theme,
      ...inherit(from),
    });
    return true;
  }

  function render() {
    for (const about of abouts) {
      const { room } = ARCHIVES[about];
      const bytes = scaledTo(ctx.config.engine.contextTokens, room.bytes);
      const lines = renderLessons(all(about), time.now(), { ...room, bytes });
      if (lines.length + rendered.get()[about].length > 0) {
        rendered.update((state) => (state[about] = lines));
      }
    }
  }

  function lines(about: About, listener: Audience): string[] {
    const heard = rendered.get()[about].filter(({ audience }) => mayHear(listener, audience));
    return heard.map(({ text }) => text);
  }

  ctx.memory.holders.define({
    name: 'lesson',
    records: () => abouts.flatMap(all).map(({ id, change, from }) => ({ id, text: change, from })),

    remove(gone) {
      for (const about of abouts) {
        for (const { id } of all(about).filter((lesson) => gone.has(lesson.id))) {
          logOf(about).append({ at: time.iso(), forgets: id });
        }
      }
      render();
    },
  });

  ctx.provide('lessons', () => ({ all, admit, render, lines }));
}
