// Puts a letter together from the model's words, where there are any, and from code's. Code adds the addresses.
import type { Locale } from '../../../locales/types.ts';
import { numbersCitedIn, renumbered } from '../citations.ts';
import { PARTS, type Part, type Week } from './material.ts';
import type { Letter } from './state.ts';

/** By part, the model's words after they were checked. */
export type Written = Partial<Record<Part, string>>;

/** In these parts, code adds each piece that the model left out. */
const COMPLETE_PARTS: readonly Part[] = ['bets', 'worth'];

const REPEATED_CITATION = /(\[\d+\])\1+/g;

/** Words that cite none of their part's pieces are replaced by the pieces. */
function textOf(part: Part, { pieces }: Week, words = ''): string {
  const own = pieces.flatMap((piece, index) =>
    piece.part === part ? { text: piece.text, number: index + 1 } : [],
  );
  const cited = numbersCitedIn(words);
  const missing = own.filter(({ number }) => !cited.includes(number));
  const lines = missing.map(({ text, number }) => `- ${text} [${number}]`);

  if (missing.length === own.length) return lines.join('\n');
  return [words, ...(COMPLETE_PARTS.includes(part) ? lines : [])].join('\n');
}

/** With nothing `written`, it is the plain letter. */
export function compose(week: Week, locale: Locale, written: Written = {}): Omit<Letter, 'at'> {
  const say = locale.notes.letter;
  if (week.pages === 0) return { text: say.nothingRead, addresses: [] };

  const parts = PARTS.flatMap((part) => {
    const text = textOf(part, week, written[part]) || (part === 'wrong' && say.nothingGivenUp);
    return text ? `${say.headings[part]}\n${text}` : [];
  }).join('\n\n');

  // The pages are numbered afresh, in the order in which they are first cited.
  const urlOf = (number: number) => week.pieces[number - 1]?.url ?? '';
  const addresses = [...new Set(numbersCitedIn(parts).map(urlOf))].filter(Boolean);
  const body = renumbered(parts, (number) => addresses.indexOf(urlOf(number)) + 1 || undefined);

  const paragraphs = [
    say.opening(week.first, week.last, week.pages, week.sites),
    body.replace(REPEATED_CITATION, '$1'),
    addresses.map((url, index) => `[${index + 1}] ${url}`).join('\n'),
  ];
  return { text: paragraphs.filter(Boolean).join('\n\n'), addresses };
}
