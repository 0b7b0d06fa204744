// reconcile: takes two held beliefs that contradict each other, and gives one up. The model cannot
// overrule the evidence: if it tries to, or is unsure, the clash becomes an open question.

import type { Context } from '../../../kernel.ts';
import { isPublic } from '../../../lib/audience.ts';
import { percent } from '../../../lib/format.ts';
import * as s from '../../../lib/schema.ts';
import { fitLine } from '../../../lib/story-line.ts';
import { withoutUrls } from '../../../lib/text.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import type { Belief } from '../state.ts';

const MAX_QUOTES = 3;

export function reconcile(ctx: Context): Act {
  const { beliefs, sources } = ctx;
  const say = ctx.persona.locale.story;
  const prompt = ctx.persona.locale.prompts.reconcile;
  const publicClashes = () => beliefs.clashes().filter((pair) => pair.every(isPublic));

  const schema = s.object({
    keep: s.choice(['unsure', 'first', 'second', 'both'], { description: prompt.keep }),
    reason: s.words(240, prompt.reason),
    question: s.words(160, prompt.question),
    story: s.string({ maxLength: 360, description: prompt.story }),
  });

  function describe({ claim, confidence, evidence }: Belief): string[] {
    const quotes = evidence.slice(-MAX_QUOTES).map(({ site, at, quote }) => {
      const source = prompt.source(site, percent(sources.trustOf(site)), at.slice(0, 10));
      return `${source} ${quote}`;
    });
    return [claim, prompt.sure(percent(confidence)), ...quotes];
  }

  async function run(): Promise<Outcome> {
    const pair = ctx.dice.pick(publicClashes());
    const [first, second] = pair;

    const answer = await ctx.engine.ask({
      name: 'reconcile',
      tier: 'deep',
      schema,
      mayOmit: ['story'],
      text: prompt.text,
      system: await ctx.voice.shortIdentity(),
      material: { first: describe(first), second: describe(second) },
    });

    const reason = say.sentence(ctx.voice.withoutMood(withoutUrls(answer.reason)));
    const ownWords = say.sentence(ctx.voice.withoutMood(withoutUrls(answer.story)));
    const told = (fixed: string[]) =>
      fitLine(say.join, /\p{L}/u.test(ownWords) ? ownWords : say.join(fixed));
    const common = { ok: true, note: `${first.id} ${second.id}`, satisfies: { coherence: 0.5 } };

    if (answer.keep === 'both') {
      beliefs.keepBoth(pair, 'compatible');
      return { ...common, story: told([say.noClash(first.claim, second.claim), reason]) };
    }

    const [winner, loser] = answer.keep === 'first' ? [first, second] : [second, first];
    if (answer.keep !== 'unsure' && beliefs.concede(loser, winner)) {
      const story = told([say.conceded(loser.claim, winner.claim), reason]);
      return { ...common, story, affect: 'calm' };
    }

    const question = withoutUrls(answer.question);
    beliefs.keepBoth(pair, 'undecided');
    if (question) ctx.threads.ask(question, pair, question);

    // If code overruled the model, the model's line would tell of a choice that was not made.
    const torn = say.torn(first.claim, second.claim);
    return { ...common, story: answer.keep === 'unsure' ? told([torn]) : fitLine(say.join, torn) };
  }

  const affordance = () => Number(publicClashes().length > 0);

  return { name: 'reconcile', drive: 'coherence', cost: 'deep', affordance, run };
}
