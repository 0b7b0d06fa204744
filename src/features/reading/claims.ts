// What a page's claim does to what it believes and wonders. The model only says how the claim
// bears on those; a claim without a quote that is really in the page does nothing.
import type { Context } from '../../kernel.ts';
import { isPublic } from '../../lib/audience.ts';
import { numbered } from '../../lib/numbered.ts';
import { quoteIn } from '../../lib/quote.ts';
import * as s from '../../lib/schema.ts';
import { isWordedAlike } from '../../lib/similarity.ts';
import { withoutAddresses } from '../../lib/text.ts';
import type { Belief } from '../beliefs/evidence.ts';
import type { Thread } from '../beliefs/threads.ts';
import type { Episode } from '../memory/episode.ts';
import type { Page } from './web/readers.ts';

const MOST_BELIEFS = 6;
const MOST_QUESTIONS = 3;
/** How much more a complete surprise shifts a belief than none does. */
const FORCE = { least: 0.9, surprise: 0.4 };

const PROMPT = {
  en: {
    text: 'A page makes this claim. How does it bear on the numbered statements and questions?',
    same: 'the statement that says the same as the claim',
    contradicts: 'the statements that cannot be true if the claim is; usually there are none',
    answers: 'the question that the claim answers',
  },
  zh: {
    text: '一个页面提出了这个说法。它和下面编了号的陈述、问题是什么关系？',
    same: '和这个说法意思相同的那条陈述',
    contradicts: '如果这个说法成立就不可能成立的陈述；通常没有',
    answers: '这个说法回答了的那个问题',
  },
};

interface Bearing {
  same?: Belief;
  contradicts: Belief[];
  answers?: Thread;
}

export interface Claim extends Bearing {
  /** Of the belief that it is, or will be. */
  id: string;
  claim: string;
  quote: string;
}

/** Whether a belief is firm enough to end a question. */
export function settles({ beliefs }: Context, { held, confidence, rivals }: Belief): boolean {
  return held && confidence > 0.5 && !rivals.some((id) => beliefs.get(id)?.held);
}

export function createBeliever(ctx: Context) {
  const { beliefs, threads } = ctx;
  const say = ctx.persona.pick(PROMPT);

  async function bearingOf(claim: string, sought?: string): Promise<Bearing> {
    const near = beliefs.about(claim, MOST_BELIEFS).filter(isPublic);
    const twin = near.find((belief) => isWordedAlike(belief.claim, claim));
    const asked = new Set([
      ...threads.open().filter(({ id }) => id === sought),
      ...threads.about(claim, MOST_QUESTIONS),
    ]);

    // A claim that it knows word for word has been weighed against the others already.
    const statements = numbered(twin ? [] : near, (belief) => belief.claim);
    const questions = numbered([...asked].filter(isPublic), (thread) => thread.question);
    if (statements.lines.length + questions.lines.length === 0) return { contradicts: [] };

    const answer = await ctx.engine.ask({
      name: 'weigh',
      tier: 'deep',
      schema: s.object({
        same: statements.oneOrNone(say.same),
        contradicts: statements.some(3, say.contradicts),
        answers: questions.oneOrNone(say.answers),
      }),
      text: say.text,
      material: { claim, statements: statements.lines, questions: questions.lines },
      maxTokens: 80,
    });

    // A statement that is called both the same and the opposite is neither.
    const same = answer.contradicts.includes(answer.same) ? undefined : statements.at(answer.same);
    return {
      same,
      contradicts: statements.each(answer.contradicts.filter((number) => number !== answer.same)),
      answers: questions.at(answer.answers),
    };
  }

  return {
    /** Checks and weighs a claim, and changes nothing. `sought` is the question that led here. */
    async weigh(said: { claim: string; quote: string }, page: Page, sought?: string) {
      const claim = withoutAddresses(said.claim);
      // A small model may give the page's words as its claim, and no quote beside them.
      const quote = claim && quoteIn(page.text, said.quote || claim);
      if (!quote) return undefined;

      const sentence = ctx.persona.words.sentence(claim);
      const bearing = await bearingOf(sentence, sought);
      const id = beliefs.identify(sentence, bearing.same?.id);
      return { id, claim: sentence, quote, ...bearing } satisfies Claim;
    },

    /** Takes the claim in, and says what that changed. */
    accept(weighed: Claim, episode: Episode, url: string, surprise: number, topic?: string) {
      const { id, claim, quote, contradicts, answers } = weighed;
      const { belief, fallen } = beliefs.hear({
        id,
        claim,
        quote,
        topic,
        url,
        episode,
        force: FORCE.least + FORCE.surprise * Math.abs(surprise),
        contradicts: contradicts.map((rival) => rival.id),
      });

      const closed = answers && settles(ctx, belief) ? answers : undefined;
      if (closed) threads.close(closed.id, belief.claim, [belief]);

      const clashes = belief.held && belief.rivals.some((rival) => beliefs.get(rival)?.held);
      return { belief, fallen, closed, clashes };
    },
  };
}
