// Checks that a quote bears out a statement. Code decides the clear cases, and a model the rest.
import type { Context } from '../../kernel.ts';
import { codeOf } from '../../lib/fault.ts';
import { numbered } from '../../lib/numbered.ts';
import * as s from '../../lib/schema.ts';
import { scriptOf } from '../../lib/script.ts';
import { isSameSentence, termCoverage } from '../../lib/similarity.ts';
import { termsOf } from '../../lib/terms.ts';
import { BUILT_IN_LOCALES } from '../../locales/index.ts';

export interface Supported {
  statement: string;
  quote: string;
  /** What the quote's "it" may stand for, such as the page's title and the sentences before it. */
  context?: string;
}

type Verdict = 'yes' | 'no' | 'unclear';

/** The share of a statement's terms in its quote below which it is about something else. */
const MIN_COVERAGE = 0.2;
/** With this share, the two are nearly the same words. */
const NEAR_COVERAGE = 0.8;

const NEGATIONS = BUILT_IN_LOCALES.flatMap(({ pages }) => pages.negations);

const isFigure = (term: string) => /^\d/.test(term);
const withoutFigures = (text: string) => text.replace(/\d+/g, ' ');

/** English is told from other languages in Latin letters by its stop words. */
function languageOf(text: string): string | undefined {
  const script = scriptOf(text);
  const wordCount = text.match(/\p{L}+|\d+/gu)?.length ?? 0;
  return script === 'Latin' && termsOf(text).length < 0.9 * wordCount ? 'English' : script;
}

/** The first term after each "not". */
function deniedIn(text: string): string[] {
  return NEGATIONS.flatMap((negation) => [...text.matchAll(negation)]).flatMap(
    (match) => termsOf(text.slice(match.index + match[0].length).slice(0, 40))[0] ?? [],
  );
}

/** Whether `text` denies something that `other` says with no "not" of its own. */
function denies(text: string, other: string): boolean {
  const terms = termsOf(other);
  return deniedIn(other).length === 0 && deniedIn(text).some((term) => terms.includes(term));
}

function isRounded(figure: string, exact: string): boolean {
  const digitsOf = (one: string) => one.replace('.', '').replace(/0+$/, '').length;
  return Math.abs(Number(figure) / Number(exact) - 1) < 0.05 && digitsOf(figure) < digitsOf(exact);
}

/** Whether the statement has a figure of its own in the place of one of the quote's. */
function changesFigure({ statement, quote, context = '' }: Supported): boolean {
  const [stated = [], quoted = [], nearby = []] = [statement, quote, context].map((text) =>
    termsOf(text).filter(isFigure),
  );
  const dropped = quoted.filter((figure) => !stated.includes(figure));
  const isOwn = (figure: string) =>
    ![...quoted, ...nearby].includes(figure) && !dropped.some((exact) => isRounded(figure, exact));

  return dropped.length > 0 && stated.some(isOwn);
}

export function verdictOn(item: Supported): Verdict {
  const { statement, quote } = item;
  if (isSameSentence(statement, quote)) return 'yes';
  if (languageOf(statement) !== languageOf(quote)) return 'unclear';

  const coverage = termCoverage(statement, quote);
  if (coverage < MIN_COVERAGE) return 'no';

  // A paraphrase may change a unit or turn a sentence round, so code judges only near-identical words.
  if (termCoverage(withoutFigures(statement), quote) < NEAR_COVERAGE) return 'unclear';
  if (changesFigure(item)) return 'no';

  // A longer quote may deny one thing and affirm another.
  const share = termCoverage(quote, statement);
  if (share >= 0.5 && (denies(statement, quote) || denies(quote, statement))) return 'no';
  return coverage === 1 && share >= NEAR_COVERAGE ? 'yes' : 'unclear';
}

/** One call for all. If the model cannot say, what code did not refuse stands. */
async function refusedByModel<T extends Supported>(ctx: Context, items: T[]): Promise<T[]> {
  const prompt = ctx.persona.locale.prompts.support;
  const pairs = numbered(items, ({ statement, quote, context }) =>
    prompt.pair(statement, quote, context),
  );

  try {
    const { unsupported } = await ctx.engine.ask({
      name: 'support',
      tier: 'fast',
      schema: s.object({ unsupported: pairs.upTo(items.length, prompt.unsupported) }),
      text: prompt.text,
      material: { pairs: pairs.lines },
      maxTokens: 200,
    });
    return pairs.itemsAt(unsupported);
  } catch (error) {
    if (codeOf(error) !== 'invalid') throw error;
    return [];
  }
}

/** Resolves to the items whose quote bears out their statement. */
export async function onlySupported<T extends Supported>(ctx: Context, items: readonly T[]) {
  const possible = items.filter((item) => verdictOn(item) !== 'no');
  const unclear = possible.filter((item) => verdictOn(item) === 'unclear');

  const refused = unclear.length > 0 ? await refusedByModel(ctx, unclear) : [];
  return possible.filter((item) => !refused.includes(item));
}
