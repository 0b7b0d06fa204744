// Fingerprints the passage around a quote, so that two pieces of evidence can be seen to be one text, or to
// credit one origin. No page is kept for that.
import { normaliseUrl, siteOf } from '../../lib/address.ts';
import { hash } from '../../lib/dice.ts';
import { termsOf } from '../../lib/terms.ts';
import { oneLine } from '../../lib/text.ts';
import type { Evidence } from './state.ts';

export interface QuotedPage {
  text: string;
  links: readonly string[];
  /** The names that it gives as the origin of the quote, such as a news agency. */
  credits?: readonly string[];
}

/** In characters, on each side of the quote. */
const REACH = 1200;
/** A phrase has at least this many terms, and this many characters. That suits Chinese too. */
const PHRASE = { terms: 3, length: 14 };
/** How many phrases stand for a passage, and how many links of a page count. */
const MAX = { phrases: 40, links: 8 };
/** Two passages are one text if they share this many of those phrases. A rewording changes most of them. */
const MIN_SHARED = 5;

const LINK = '>';
const NAME = '@';

const markOf = (text: string) => (hash(text) >>> 2).toString(36);
const marksIn = ({ marks }: Pick<Evidence, 'marks'>) => marks?.split(' ') ?? [];
const isPhrase = (mark: string) => !mark.startsWith(LINK) && !mark.startsWith(NAME);

/** The same for "Reuters" and for reuters.com. */
const nameMark = (name: string) => NAME + markOf(name.toLowerCase().replace(/^the |\s+/g, ''));

function phrasesOf(text: string): string[] {
  const terms = termsOf(text);
  const phrases: string[] = [];

  for (let start = 0; start < terms.length; start++) {
    let phrase = '';
    let end = start;
    while (end < terms.length && (end - start < PHRASE.terms || phrase.length < PHRASE.length)) {
      phrase += terms[end++];
    }
    if (end - start >= PHRASE.terms && phrase.length >= PHRASE.length) phrases.push(markOf(phrase));
  }
  return phrases;
}

/** Every mark of a page. The quote's own phrases are left out: honest sites state a fact in the same words. */
export function marksOfPage(url: string, quote: string, page: QuotedPage): Set<string> {
  const text = oneLine(page.text);
  const start = Math.max(0, text.indexOf(quote));
  const before = text.slice(Math.max(0, start - REACH), start);
  const after = text.slice(start + quote.length, start + quote.length + REACH);

  const quoted = new Set(phrasesOf(quote));
  const phrases = [...phrasesOf(before), ...phrasesOf(after)].filter((one) => !quoted.has(one));
  const links = page.links.filter((link) => siteOf(link) !== siteOf(url)).slice(0, MAX.links);

  return new Set([
    ...phrases,
    ...links.map((link) => LINK + markOf(normaliseUrl(link))),
    ...(page.credits ?? []).map(nameMark),
  ]);
}

/** The marks to save. Phrases that the belief's other evidence has come first, and then the lowest. */
export function chooseMarks(all: ReadonlySet<string>, others: readonly Evidence[]): string {
  const shared = others.flatMap(marksIn).filter((mark) => all.has(mark));
  const ordered = [...new Set([...shared, ...[...all].sort()])];

  const phrases = ordered.filter(isPhrase).slice(0, MAX.phrases);
  return [...phrases, ...ordered.filter((mark) => !isPhrase(mark))].join(' ');
}

/** The phrases and links of a piece that a page has too. A credited name is never boilerplate. */
export const marksAlsoIn = (piece: Evidence, page: ReadonlySet<string>) =>
  marksIn(piece).filter((mark) => !mark.startsWith(NAME) && page.has(mark));

/** Returns whether the piece had any of them. */
export function dropMarks(piece: Evidence, dropped: ReadonlySet<string>): boolean {
  const marks = marksIn(piece);
  const kept = marks.filter((mark) => !dropped.has(mark));
  if (kept.length === marks.length) return false;

  piece.marks = kept.join(' ') || undefined;
  return true;
}

/** The marks by which another page would credit this one. */
const creditsFor = ({ url, site }: Evidence) => [
  LINK + markOf(normaliseUrl(url)),
  nameMark(site.split('.')[0] as string),
];

/** Why two pieces of evidence for one claim are not independent, if they are not. */
export function kinshipOf(a: Evidence, b: Evidence): 'text' | 'origin' | undefined {
  const ofA = new Set(marksIn(a));
  const ofB = marksIn(b);
  const shared = ofB.filter((mark) => ofA.has(mark));
  if (shared.filter(isPhrase).length >= MIN_SHARED) return 'text';

  const credits = (marks: readonly string[], other: Evidence) =>
    marks.some((mark) => !isPhrase(mark)) && creditsFor(other).some((one) => marks.includes(one));
  const hasOneOrigin = !shared.every(isPhrase) || credits(ofB, a) || credits([...ofA], b);
  return hasOneOrigin ? 'origin' : undefined;
}
