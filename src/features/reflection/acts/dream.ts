// On falling asleep it goes over the day. The model says what mattered and gives a line of dream;
// code does the rest, in one commit, so a dream that is cut short or fails has changed nothing.
import type { Context } from '../../../kernel.ts';
import { OWNER } from '../../../lib/audience.ts';
import { top } from '../../../lib/math.ts';
import { numbered } from '../../../lib/numbered.ts';
import * as s from '../../../lib/schema.ts';
import { cut, withoutAddresses } from '../../../lib/text.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { learnsFromSurprise } from '../../reading/surprise.ts';

/** However many days it has to catch up on, it looks at this many episodes, the deepest. */
const MOST_SHOWN = 24;
const MOST_KEPT = 3;

const PROMPT = {
  en: {
    text: 'I am falling asleep, and the day goes past once more. What mattered? And what do I dream?',
    keep: 'the numbers of the few things that I should still remember in months',
    dream: 'one short line: a single odd, concrete image made from the day, unexplained',
  },
  zh: {
    text: '我快睡着了，这一天又过了一遍。哪些事要紧？我梦见了什么？',
    keep: '几个月后还该记得的那几件事的编号',
    dream: '短短一句：用今天的事拼成的一个古怪而具体的画面，不解释',
  },
};

export function dream(ctx: Context): Act {
  const { memory, voice } = ctx;
  const say = ctx.persona.pick(PROMPT);
  const self = ctx.store.doc('self.json', { dreamtOn: '' });
  const learnsTrust = learnsFromSurprise(ctx);

  async function run(): Promise<Outcome> {
    const today = ctx.story.today();
    const fresh = memory.fresh();
    if (self.get().dreamtOn === today && fresh.length === 0) return { ok: true, note: 'done' };

    const deepest = new Set(top(fresh, MOST_SHOWN, ({ salience }) => salience));
    const day = numbered(
      fresh.filter((episode) => deepest.has(episode)),
      ({ who, text }) => cut(who ? `${who}: ${text}` : text, 240),
    );

    const answer = await ctx.engine.ask({
      name: 'dream',
      tier: 'deep',
      schema: s.object({ keep: day.some(MOST_KEPT, say.keep), dream: s.words(160, say.dream) }),
      text: say.text,
      system: await voice.identity(OWNER),
      material: { day: day.lines, thought: voice.thought() },
      maxTokens: 200,
    });

    const counts = memory.consolidate(day.each(answer.keep).map(({ id }) => id));
    const fallen = learnsTrust ? ctx.beliefs.review() : [];
    ctx.threads.expire();

    const isFirst = self.get().dreamtOn !== today;
    self.update((state) => (state.dreamtOn = today));

    // The line goes to the story alone: nothing reads it back.
    return {
      ok: true,
      details: { ...counts, fallen: fallen.map(({ id }) => id) },
      story: isFirst ? withoutAddresses(answer.dream) : undefined,
    };
  }

  return { name: 'dream', on: 'sleep', cost: 'deep', run };
}
