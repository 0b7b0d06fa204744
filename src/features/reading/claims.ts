// Turns a page's claim into evidence for a belief. The model only says how the claim relates to
// beliefs and open questions. A claim is ignored unless its quote is in the page, and bears it out.
import type { Context } from '../../kernel.ts';
import { isPublic } from '../../lib/audience.ts';
import { numbered } from '../../lib/numbered.ts';
import { findQuote } from '../../lib/quote.ts';
import * as s from '../../lib/schema.ts';
import { isSameSentence } from '../../lib/similarity.ts';
import { oneLine, withoutUrls } from '../../lib/text.ts';
import { BUILT_IN_LOCALES } from '../../locales/index.ts';
import { isFirm } from '../beliefs/queries.ts';
import type { Belief, Thread } from '../beliefs/state.ts';
import type { Episode } from '../memory/state.ts';
import { onlySupported } from './support.ts';
import type { Page } from './web/readers.ts';

/** How many similar beliefs and questions the prompt shows. */
const MAX_BELIEFS = 6;
const MAX_QUESTIONS = 3;
/** The force of evidence is `base`, plus `perSurprise` times the size of the surprise. */
const FORCE = { base: 0.9, perSurprise: 0.4 };
/** In characters: how far before a quote its subject may be named, and how far from it its origin. */
const REACH = { context: 300, credit: 300 };

const CREDITS = BUILT_IN_LOCALES.flatMap(({ pages }) => pages.credits);

/** The text around a quote. */
function around(page: Page, quote: string, before: number, after = 0): string {
  const text = oneLine(page.text);
  const start = Math.max(0, text.indexOf(quote));
  return text.slice(Math.max(0, start - before), after ? start + quote.length + after : start);
}

/** What a quote's "it" may stand for. */
export const contextOf = (page: Page, quote: string) =>
  `${page.title} … ${around(page, quote, REACH.context)}`;

/** The names that a page gives as the origin, beside the quote or in its dateline. */
function creditsIn(page: Page, quote: string): string[] {
  const text = `${page.text.slice(0, REACH.credit)}\n${around(page, quote, REACH.credit, REACH.credit)}`;
  return CREDITS.flatMap((pattern) => [...text.matchAll(pattern)].map(([, name = '']) => name));
}

interface Relations {
  /** The belief that says the same in other words. */
  same?: Belief;
  contradicts: Belief[];
  answers?: Thread;
}

export interface Claim extends Relations {
  /** The id of its belief, which may not exist yet. */
  id: string;
  claim: string;
  quote: string;
  page: Page & { credits: string[] };
}

async function relationsOf(ctx: Context, claim: string, sought?: string): Promise<Relations> {
  const { beliefs, threads } = ctx;
  const prompt = ctx.persona.locale.prompts.weigh;
  const similar = beliefs.about(claim, MAX_BELIEFS).filter(isPublic);
  const related = new Set([
    ...threads.open().filter(({ id }) => id === sought),
    ...threads.about(claim, MAX_QUESTIONS),
  ]);

  // A claim that is known word for word was already compared with the other beliefs.
  const isKnown = similar.some((belief) => isSameSentence(belief.claim, claim));
  const statements = numbered(isKnown ? [] : similar, (belief) => belief.claim);
  const questions = numbered([...related].filter(isPublic), (thread) => thread.question);
  if (statements.lines.length + questions.lines.length === 0) return { contradicts: [] };

  const { same, contradicts, answers } = await ctx.engine.ask({
    name: 'weigh',
    tier: 'deep',
    schema: s.object({
      same: statements.oneOrNone(prompt.same),
      contradicts: statements.upTo(3, prompt.contradicts),
      answers: questions.oneOrNone(prompt.answers),
    }),
    text: prompt.text,
    material: { claim, statements: statements.lines, questions: questions.lines },
    maxTokens: 80,
  });

  // A statement that the model calls both the same and contradictory counts as neither.
  return {
    same: contradicts.includes(same) ? undefined : statements.itemAt(same),
    contradicts: statements.itemsAt(contradicts.filter((number) => number !== same)),
    answers: questions.itemAt(answers),
  };
}

/** Checks a claim and finds its relations. It changes nothing. `sought` is the id of a question. */
export async function weighClaim(
  ctx: Context,
  given: { claim: string; quote: string },
  page: Page,
  sought?: string,
): Promise<Claim | undefined> {
  const text = withoutUrls(given.claim);
  // A small model may put the page's words in the claim, and leave the quote empty.
  const quote = text && findQuote(page.text, given.quote || text);
  if (!quote) return undefined;

  const claim = ctx.persona.locale.story.sentence(text);
  const context = contextOf(page, quote);
  if ((await onlySupported(ctx, [{ statement: claim, quote, context }])).length === 0) {
    ctx.trace.write('unsupported', { url: page.url, claim, quote });
    return undefined;
  }

  const relations = await relationsOf(ctx, claim, sought);
  const id = ctx.beliefs.identify(claim, relations.same?.id);
  return { id, claim, quote, page: { ...page, credits: creditsIn(page, quote) }, ...relations };
}

/** Adds the claim as evidence, and returns what that changed. */
export function acceptClaim(
  { beliefs, threads }: Context,
  { id, claim, quote, page, contradicts, answers }: Claim,
  {
    episode,
    url,
    surprise,
    topic,
  }: { episode: Episode; url: string; surprise: number; topic?: string },
) {
  const { belief, fallen } = beliefs.addEvidence({
    id,
    claim,
    quote,
    page,
    topic,
    url,
    episode,
    force: FORCE.base + FORCE.perSurprise * Math.abs(surprise),
    contradicts: contradicts.map((rival) => rival.id),
  });

  const closed = answers && isFirm(belief, beliefs) ? answers : undefined;
  if (closed) threads.close(closed.id, belief.claim, [belief]);

  const hasClash = belief.held && belief.rivals.some((rival) => beliefs.get(rival)?.held);
  return { belief, givenUp: fallen, closed, hasClash };
}
