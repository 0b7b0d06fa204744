// Tells from a paragraph's wording whether it is a sentence, or a stock line around an article.
import { BUILT_IN_LOCALES } from '../../locales/index.ts';

const STOCK_LINES = BUILT_IN_LOCALES.flatMap(({ pages }) => pages.stockLines ?? []);
const CREDITS = BUILT_IN_LOCALES.flatMap(({ pages }) => pages.credits);
const SIGNING_DATES = BUILT_IN_LOCALES.flatMap(({ pages }) => pages.signingDate ?? []);

/** A longer paragraph is content, whatever it mentions. */
const MAX_STOCK_LINE_LENGTH = 200;
const CLAUSE_END = /[.!?。！？，；]["'”’」』)）]?$/;

export const endsClause = (text: string) => CLAUSE_END.test(text.slice(-2));

export const isSigningDate = (text: string) => SIGNING_DATES.some((date) => date.test(text));

/** A line that names the text's origin is not one, because that shows which sites copy. */
export function isStockLine(text: string): boolean {
  return (
    text.length <= MAX_STOCK_LINE_LENGTH &&
    STOCK_LINES.some((pattern) => pattern.test(text)) &&
    CREDITS.every((pattern) => text.search(pattern) < 0)
  );
}
