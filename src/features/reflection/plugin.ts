// Reflection: the thought for the day, the diary, idling, the dream, and lessons. The acts of falling asleep
// run in the order in which they are defined.
import type { Context } from '../../kernel.ts';
import { bullets } from '../../lib/text.ts';
import { dream as dreamAct } from './acts/dream.ts';
import { idle } from './acts/idle.ts';
import { journal } from './acts/journal.ts';
import { learn } from './acts/learn.ts';
import { orient } from './acts/orient.ts';
import { reflect } from './acts/reflect.ts';
import { settleCorrections } from './acts/settle-corrections.ts';
import { addDiary } from './diary-digest.ts';
import { createLessons, LESSON_SUBJECTS, type Lessons } from './lessons.ts';

declare module '../../kernel.ts' {
  interface Services {
    lessons: Lessons;
  }
}

export const reflection = {
  name: 'reflection',
  inject: [
    ...['persona', 'store', 'time', 'dice', 'story', 'engine', 'voice', 'acts'],
    ...['memory', 'threads'],
  ],

  apply(ctx: Context) {
    for (const act of [orient, journal, idle]) ctx.acts.define(act(ctx));
    ctx.on('conversation/digest', (parts) => addDiary(ctx, parts));
  },
};

export const dream = {
  name: 'dream',
  inject: [
    ...['config', 'persona', 'store', 'time', 'story', 'engine', 'voice', 'acts'],
    ...['memory', 'beliefs', 'threads', 'dice', 'requests'],
  ],

  apply(ctx: Context) {
    for (const act of [settleCorrections, dreamAct, reflect]) ctx.acts.define(act(ctx));
  },
};

export const lessons = {
  name: 'lessons',
  inject: ['config', 'persona', 'store', 'time', 'dice'],

  apply(ctx: Context) {
    const service = createLessons(ctx);
    ctx.provide('lessons', () => service);
  },
};

/** The act that learns lessons, and the sections that show them in the identity. */
export const learning = {
  name: 'learning',
  inject: ['config', 'persona', 'store', 'time', 'engine', 'voice', 'acts', 'memory', 'lessons'],

  apply(ctx: Context) {
    ctx.acts.define(learn(ctx, ctx.lessons));

    for (const subject of LESSON_SUBJECTS) {
      ctx.voice.sections.define({
        name: `lessons-${subject}`,
        part: subject,
        text: (listener) => bullets(ctx.lessons.lines(subject, listener)),
      });
    }
  },
};
