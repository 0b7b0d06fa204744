// At night it asks whether its record holds a lesson, and renders its archives again. Lessons about
// itself come from figures alone and are public; those about people come from its owner's words.
import type { Context } from '../../../kernel.ts';
import { OWNER, PUBLIC } from '../../../lib/audience.ts';
import type { Stamped } from '../../../lib/origin.ts';
import * as s from '../../../lib/schema.ts';
import { cut } from '../../../lib/text.ts';
import { DAY } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import type { About } from '../lessons.ts';
import { heardSince, recordSince } from '../track-record.ts';

/** How many pages, or messages from its owner, are enough to learn anything from. */
const ENOUGH = { self: 25, people: 4 };
const FURTHEST_BACK = 14 * DAY;
const MOST_SHOWN = 8;

const PROMPT = {
  en: {
    self:
      'Is there a lesson about myself in this record, one that I have not drawn already? ' +
      'Usually there is not.',
    people:
      'Is there a lesson in these messages about how to be with my person, one that I have ' +
      'not drawn already? Usually there is not.',
    isNew: 'whether there is a new lesson that will change what I do',
    noticed: 'what I noticed, in one sentence',
    change: 'what exactly I will do differently, in one sentence',
    theme: 'its theme, in a word or two',
  },
  zh: {
    self: '这份记录里，有没有一条关于我自己、而且我还没总结过的教训？多半没有。',
    people: '这些消息里，有没有一条关于怎么和我的那个人相处、而且我还没总结过的教训？多半没有。',
    isNew: '是不是真有一条会改变我做法的新教训',
    noticed: '我注意到了什么，一句话',
    change: '以后具体哪里做得不一样，一句话',
    theme: '它的主题，两三个字',
  },
};

export function learn(ctx: Context): Act {
  const { time, lessons } = ctx;
  const { sentence } = ctx.persona.words;
  const say = ctx.persona.pick(PROMPT);
  const self = ctx.store.doc('self.json', { learntAt: { self: '', people: '' } });

  const schema = s.object({
    isNew: s.boolean({ description: say.isNew }),
    noticed: s.string({ maxLength: 160, description: say.noticed }),
    change: s.string({ maxLength: 140, description: say.change }),
    theme: s.string({ maxLength: 24, description: say.theme }),
  });

  const lastLearnt = (about: About) =>
    Math.max(Date.parse(self.get().learntAt[about]) || 0, time.now() - FURTHEST_BACK);

  async function draw(about: About, record: string[], from: readonly Stamped[]) {
    const known = lessons.lines(about, from.length > 0 ? OWNER : PUBLIC).slice(0, MOST_SHOWN);
    const { isNew, noticed, change, theme } = await ctx.engine.ask({
      name: `lesson-${about}`,
      tier: 'deep',
      schema,
      text: say[about],
      system: ctx.voice.opening(),
      material: { known, record },
    });

    self.update((state) => (state.learntAt[about] = time.iso()));
    const lesson = { noticed: noticed && sentence(noticed), change: sentence(change), theme };
    return isNew && lessons.admit(about, lesson, from);
  }

  async function run(): Promise<Outcome> {
    const { pages, figures } = recordSince(ctx, lastLearnt('self'));
    const heard = heardSince(ctx, lastLearnt('people')).slice(-MOST_SHOWN);
    const said = heard.map(({ text }) => cut(text, 240));

    try {
      const aboutSelf = pages >= ENOUGH.self && (await draw('self', figures, []));
      const aboutPeople = heard.length >= ENOUGH.people && (await draw('people', said, heard));
      return { ok: true, details: { aboutSelf, aboutPeople } };
    } finally {
      lessons.render();
    }
  }

  return { name: 'learn', on: 'sleep', cost: 'deep', run };
}
