// It takes two beliefs that clash, and gives one up. The model's choice cannot overrule the
// evidence: where the two disagree, or neither will say, the clash becomes an open question.
import type { Context } from '../../../kernel.ts';
import { isPublic } from '../../../lib/audience.ts';
import { percent } from '../../../lib/figures.ts';
import * as s from '../../../lib/schema.ts';
import { withoutAddresses } from '../../../lib/text.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import type { Belief } from '../evidence.ts';

const PROMPT = {
  en: {
    text: 'I hold two beliefs that clash. Going by their sources, which do I keep?',
    keep: 'which to keep: "both" if they do not really clash, "unsure" if the sources cannot decide it',
    reason: 'why, in one short sentence in the first person',
    question: 'the short question that the two answer differently',
    sure: (share: string) => `I am ${share} sure.`,
    source: (site: string, share: string, date: string) =>
      `${site}, which I trust ${share}, wrote on ${date}:`,
  },
  zh: {
    text: '我有两个看法互相冲突。按它们的出处来看，我该留下哪一个？',
    keep: '留哪一个：其实并不冲突就选 "both"，凭出处定不下来就选 "unsure"',
    reason: '为什么，一句短话，第一人称',
    question: '这两个看法答得不一样的那个短问题',
    sure: (share: string) => `我有 ${share} 的把握。`,
    source: (site: string, share: string, date: string) =>
      `${site}（我信它 ${share}）在 ${date} 写道：`,
  },
};

export function reconcile(ctx: Context): Act {
  const { beliefs, sources } = ctx;
  const { words } = ctx.persona;
  const say = ctx.persona.pick(PROMPT);
  const clashes = () => beliefs.clashes().filter((pair) => pair.every(isPublic));

  const schema = s.object({
    keep: s.choice(['unsure', 'first', 'second', 'both'], { description: say.keep }),
    reason: s.words(240, say.reason),
    question: s.words(160, say.question),
  });

  function caseFor({ claim, confidence, evidence }: Belief): string[] {
    const quotes = evidence.slice(-3).map(({ site, at, quote }) => {
      const source = say.source(site, percent(sources.trustOf(site)), at.slice(0, 10));
      return `${source} ${quote}`;
    });
    return [claim, say.sure(percent(confidence)), ...quotes];
  }

  async function run(): Promise<Outcome> {
    const pair = ctx.dice.pick(clashes());
    const [first, second] = pair;

    const answer = await ctx.engine.ask({
      name: 'reconcile',
      tier: 'deep',
      schema,
      text: say.text,
      system: await ctx.voice.inward(),
      material: { first: caseFor(first), second: caseFor(second) },
    });

    const reason = words.sentence(ctx.voice.withoutMood(withoutAddresses(answer.reason)));
    const common = { ok: true, note: `${first.id} ${second.id}`, satisfies: { coherence: 0.5 } };

    if (answer.keep === 'both') {
      beliefs.leave(pair, 'compatible');
      return { ...common, story: words.join([words.noClash(first.claim, second.claim), reason]) };
    }

    const [winner, loser] = answer.keep === 'first' ? [first, second] : [second, first];
    if (answer.keep !== 'unsure' && beliefs.concede(loser, winner)) {
      const story = words.join([words.conceded(loser.claim, winner.claim), reason]);
      return { ...common, story, affect: 'calm' };
    }

    const question = withoutAddresses(answer.question);
    beliefs.leave(pair, 'undecided');
    if (question) ctx.threads.ask(question, pair, question);
    return { ...common, story: words.torn(first.claim, second.claim) };
  }

  const affordance = () => Number(clashes().length > 0);

  return { name: 'reconcile', drive: 'coherence', cost: 'deep', affordance, run };
}
