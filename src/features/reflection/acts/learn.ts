// learn: asks at night whether there is a new lesson, and renders the archives again. A lesson about
// itself comes only from figures, and is public. One about people comes from the owner's messages.
import type { Context } from '../../../kernel.ts';
import { OWNER, PUBLIC } from '../../../lib/audience.ts';
import type { Stamped } from '../../../lib/origin.ts';
import * as s from '../../../lib/schema.ts';
import { cut } from '../../../lib/text.ts';
import { DAY } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import type { Lessons } from '../lessons.ts';
import { LAST_LESSONS, type LessonSubject } from '../state.ts';
import { ownerMessagesSince, trackRecordSince } from '../track-record.ts';

/** How much new material each subject needs before the model is asked. */
const MIN_PAGES = 25;
const MIN_MESSAGES = 4;
/** Older material is ignored. */
const MAX_AGE_MS = 14 * DAY;
/** The prompt shows at most this many known lessons, and as many messages. */
const MAX_SHOWN = 8;

export function learn(ctx: Context, lessons: Lessons): Act {
  const { time } = ctx;
  const { sentence } = ctx.persona.locale.story;
  const prompt = ctx.persona.locale.prompts.lesson;
  const lastLessons = ctx.store.open(LAST_LESSONS);

  const schema = s.object({
    isNew: s.boolean({ description: prompt.isNew }),
    noticed: s.string({ maxLength: 160, description: prompt.noticed }),
    change: s.string({ maxLength: 140, description: prompt.change }),
    theme: s.string({ maxLength: 24, description: prompt.theme }),
  });

  const startOf = (subject: LessonSubject) =>
    Math.max(Date.parse(lastLessons.get().learntAt[subject]) || 0, time.now() - MAX_AGE_MS);

  /** Resolves to whether a lesson was added. */
  async function askForLesson(subject: LessonSubject, record: string[], from: readonly Stamped[]) {
    const known = lessons.lines(subject, from.length > 0 ? OWNER : PUBLIC).slice(0, MAX_SHOWN);
    const { isNew, noticed, change, theme } = await ctx.engine.ask({
      name: `lesson-${subject}`,
      tier: 'deep',
      schema,
      text: prompt[subject],
      system: ctx.voice.opening(),
      material: { known, record },
    });

    lastLessons.update((state) => (state.learntAt[subject] = time.iso()));
    const lesson = { noticed: noticed && sentence(noticed), change: sentence(change), theme };
    return isNew && lessons.admit(subject, lesson, from);
  }

  async function run(): Promise<Outcome> {
    const { pages, figures } = trackRecordSince(ctx, startOf('self'));
    const messages = ownerMessagesSince(ctx, startOf('people')).slice(-MAX_SHOWN);
    const texts = messages.map(({ text }) => cut(text, 240));

    try {
      const aboutSelf = pages >= MIN_PAGES && (await askForLesson('self', figures, []));
      const aboutPeople =
        messages.length >= MIN_MESSAGES && (await askForLesson('people', texts, messages));
      return { ok: true, details: { aboutSelf, aboutPeople } };
    } finally {
      lessons.render();
    }
  }

  return { name: 'learn', on: 'sleep', cost: 'deep', run };
}
