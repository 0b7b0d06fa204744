// It skims its senses and keeps a few things to read.
import type { Context } from '../../kernel.ts';
import { PUBLIC } from '../../lib/audience.ts';
import * as s from '../../lib/schema.ts';
import { cut } from '../../lib/text.ts';
import type { Lead } from '../../world/shelf.ts';
import type { Act, Outcome } from '../acts.ts';

const MOST_KEPT = 3;

const PROMPT = {
  en: {
    text: 'I am skimming these headlines. Which would I really read? At most three, best first.',
    keep: 'the numbers of the headlines to keep',
  },
  zh: {
    text: '我在翻这些标题。哪几条是我真想读的？最多三条，最想读的在前。',
    keep: '要留下的标题编号',
  },
};

export function browse({ persona, engine, voice, world, interests }: Context): Act {
  const { text, keep } = persona.pick(PROMPT);
  const { words } = persona;

  async function triage(leads: Lead[]): Promise<Lead[]> {
    const numbers = leads.map((_, index) => `${index + 1}`);
    const answer = await engine.ask({
      name: 'triage',
      tier: 'fast',
      schema: s.object({
        keep: s.array(s.choice(numbers), { maxItems: MOST_KEPT, description: keep }),
      }),
      text,
      system: await voice.identity(PUBLIC),
      material: {
        interests: interests.strongest(8),
        headlines: leads.map(
          ({ title, summary }, index) =>
            `${index + 1}. ${title}${summary ? ` | ${cut(summary, 120)}` : ''}`,
        ),
      },
      maxTokens: 60,
    });
    return [...new Set(answer.keep)].flatMap((number) => leads[Number(number) - 1] ?? []);
  }

  async function run(): Promise<Outcome> {
    const { places, leads } = await world.skim();
    if (places.length === 0) return { ok: false, note: 'no sense answered' };
    if (leads.length === 0)
      return { ok: true, story: words.nothingNew(places), satisfies: { curiosity: 0.05 } };

    const kept = await triage(leads);
    world.shelf.markSeen(leads);
    for (const lead of kept) world.shelf.keep(lead);

    return {
      ok: true,
      note: `kept ${kept.length} of ${leads.length}`,
      story: words.browsed(
        places,
        kept.map((lead) => cut(lead.title, 70)),
      ),
      satisfies: { curiosity: 0.1 },
    };
  }

  // The more it has to read, the less it looks for more.
  const affordance = () => (world.canSkim() ? (1 - world.shelf.fullness()) ** 4 : 0);

  return { name: 'browse', drive: 'curiosity', cost: 'fast', affordance, run };
}
