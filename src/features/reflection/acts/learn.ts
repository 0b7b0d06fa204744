// learn: asks at night whether there is a new lesson, and renders the archives again. A lesson about
// itself comes only from figures, and is public. One about people comes from their messages, and has their audience.
import type { Context } from '../../../kernel.ts';
import { inherit, type Stamped } from '../../../lib/origin.ts';
import * as s from '../../../lib/schema.ts';
import { cut } from '../../../lib/text.ts';
import { DAY } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import type { Lessons } from '../lessons.ts';
import { LAST_LESSONS, type LessonSubject } from '../state.ts';
import { othersMessagesSince, ownerMessagesSince, trackRecordSince } from '../track-record.ts';

/** Where a lesson comes from. One from "others" is about people too. */
type Source = LessonSubject | 'others';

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

  const startOf = (source: Source) =>
    Math.max(Date.parse(lastLessons.get().learntAt[source] ?? '') || 0, time.now() - MAX_AGE_MS);

  /** Resolves to whether a lesson was added. */
  async function askForLesson(source: Source, record: string[], from: readonly Stamped[]) {
    const subject = source === 'self' ? 'self' : 'people';
    const known = lessons.lines(subject, inherit(from).audience).slice(0, MAX_SHOWN);
    const { isNew, noticed, change, theme } = await ctx.engine.ask({
      name: `lesson-${subject}`,
      tier: 'deep',
      schema,
      text: prompt[source],
      system: ctx.voice.opening(),
      material: { known, record },
      mayBeRefused: source === 'others',
    });

    lastLessons.update((state) => (state.learntAt[source] = time.iso()));
    const lesson = { noticed: noticed && sentence(noticed), change: sentence(change), theme };
    return isNew && lessons.admit(subject, lesson, from);
  }

  async function learnFrom(source: Source, messages: readonly (Stamped & { text: string })[]) {
    const shown = messages.slice(-MAX_SHOWN);
    const texts = shown.map(({ text }) => cut(text, 240));
    return shown.length >= MIN_MESSAGES && askForLesson(source, texts, shown);
  }

  async function run(): Promise<Outcome> {
    const { pages, figures } = trackRecordSince(ctx, startOf('self'));

    try {
      const aboutSelf = pages >= MIN_PAGES && (await askForLesson('self', figures, []));
      const aboutPeople = await learnFrom('people', ownerMessagesSince(ctx, startOf('people')));
      const aboutOthers = await learnFrom(
        'others',
        await othersMessagesSince(ctx, startOf('others')),
      );
      return { ok: true, details: { aboutSelf, aboutPeople, aboutOthers } };
    } finally {
      lessons.render();
    }
  }

  return { name: 'learn', on: 'sleep', cost: 'deep', run };
}
