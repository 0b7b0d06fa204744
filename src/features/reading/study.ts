// Goes through a whole page, part by part, and picks out what it says on a subject. A single prompt has room
// for only some passages of a long page.
import type { Context } from '../../kernel.ts';
import { codeOf } from '../../lib/fault.ts';
import { findQuote } from '../../lib/quote.ts';
import * as s from '../../lib/schema.ts';
import { splitText } from '../../lib/split.ts';
import { countTokens, withoutUrls } from '../../lib/text.ts';
import { contextOf } from './claims.ts';
import { verdictOn } from './support.ts';
import type { Page } from './web/readers.ts';

/** A claim, with the words of the page that bear it out. */
export interface Point {
  claim: string;
  quote: string;
}

/** The share of the model's window that a part takes. A part has at most this many tokens in any window. */
const PART = { share: 0.6, maxTokens: 12_000 };
const MAX = { parts: 10, pointsPerPart: 5 };
/** A part costs this many usual calls of the fast model. Money for this many deep calls must be left over. */
const COST = { fastCallsPerPart: 4, spareDeepCalls: 3 };
/** A part that fails in one of these ways is skipped. */
const CAUSED_BY_PART = ['invalid', 'filtered', 'budget'];

const partTokens = ({ config }: Context) =>
  Math.min(PART.maxTokens, PART.share * config.engine.contextTokens);

/** Whether the prompt that understands a page would have to leave some of it out. */
export const isLong = ({ config }: Context, { text }: Page) =>
  text.length > config.engine.contextTokens / 2 &&
  countTokens(text) > PART.share * config.engine.contextTokens;

async function pointsIn(ctx: Context, page: Page, part: string, focus: string): Promise<Point[]> {
  const prompt = ctx.persona.locale.prompts.study;
  const point = s.object({
    quote: s.string({ maxLength: 400, description: prompt.quote }),
    claim: s.string({ maxLength: 240, description: prompt.claim }),
  });

  const { points } = await ctx.engine.ask({
    name: 'study',
    tier: 'fast',
    schema: s.object({
      points: s.array(point, { maxItems: MAX.pointsPerPart, description: prompt.points }),
    }),
    mayOmit: ['points'],
    text: prompt.text,
    material: { subject: focus, title: page.title, page: { text: part, about: focus } },
    weights: { page: 20 },
    subject: 'page',
    maxTokens: 900,
  });

  return points.flatMap((given) => {
    const claim = withoutUrls(given.claim);
    const quote = claim && findQuote(page.text, given.quote);
    if (!quote) return [];

    const verdict = verdictOn({ statement: claim, quote, context: contextOf(page, quote) });
    return verdict === 'no' ? [] : { claim, quote };
  });
}

/** Stops early if the budget cannot pay for the next part. */
export async function study(ctx: Context, page: Page, focus: string): Promise<Point[]> {
  const { engine, energy } = ctx;
  const length = Math.floor((partTokens(ctx) * page.text.length) / countTokens(page.text));
  const usd =
    COST.fastCallsPerPart * engine.usualCost('fast') +
    COST.spareDeepCalls * engine.usualCost('deep');
  const points: Point[] = [];

  for (const part of splitText(page.text, length).slice(0, MAX.parts)) {
    if (!energy.affords(usd)) break;

    try {
      points.push(...(await pointsIn(ctx, page, part, focus)));
    } catch (error) {
      if (!CAUSED_BY_PART.includes(codeOf(error))) throw error;
    }
  }
  return points;
}
