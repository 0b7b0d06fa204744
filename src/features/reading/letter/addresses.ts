// Keeps addresses out of a letter's words, so that the only ones in it are those that code lists.
import { oneLine, sentences } from '../../../lib/text.ts';
import { withoutCitations } from '../citations.ts';

const LABEL = '[\\p{sc=Latin}\\p{sc=Cyrillic}\\d-]';
const NAME = `(?<!${LABEL})(?:${LABEL}+\\.)+[\\p{sc=Latin}\\p{sc=Cyrillic}]{2,}`;

/** What is surely an address: it has a scheme, "www.", a path or an "@", or it is an IP address. */
const ADDRESSES = new RegExp(
  `(?:\\b[a-z][a-z\\d+.-]*://|\\b(?:mailto|tel|javascript):(?=\\S)|\\bwww\\.|@${NAME}|${NAME}/|\\b\\d+(?:\\.\\d+){3})[!-~]*`,
  'giu',
);
/** What a chat app may turn into a link, such as "example.org". "Node.js" is one too. */
const DOTTED_NAMES = new RegExp(NAME, 'giu');
const MARKDOWN_LINK = /\]\(/;

/** A page's words, or a model's about it, on one line and with no address or citation of their own. */
export function asPiece(text: string): string {
  const words = oneLine(text).replace(ADDRESSES, '').replaceAll('](', '] (');
  const uncited = withoutCitations(words);
  return uncited === words ? oneLine(words) : asPiece(uncited);
}

/** Removes each sentence that has an address, or a dotted name that the material does not have. */
export function withoutOwnAddresses(text: string, material: string): string {
  const namesIn = (words: string) => words.toLowerCase().match(DOTTED_NAMES) ?? [];
  const known = new Set(namesIn(material));

  const hasAddress = (sentence: string) =>
    sentence.search(ADDRESSES) >= 0 ||
    MARKDOWN_LINK.test(sentence) ||
    namesIn(sentence).some((name) => !known.has(name));

  return sentences(text)
    .filter(hasAddress)
    .reduce((rest, sentence) => rest.replace(sentence, ''), text);
}
