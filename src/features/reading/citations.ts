// Checks the citations of a text that a model wrote, such as "[2]", against the numbered pieces that it was given.
import type { Context } from '../../kernel.ts';
import { CITATIONS, sentences, withoutCitations } from '../../lib/text.ts';
import { onlySupported } from './support.ts';

/** A citation after its full stop would outlive a sentence that is removed, and join the one before. */
export const TRAILING_CITATIONS = /([.!?。！？]["'”’)」）]?)((?: ?\[\d+(?:\s*[,，]\s*\d+)*\])+)/g;

/** A single digit is more often a count of the writer's own, as in "2 of the sites". */
const figuresIn = (text: string) => text.replace(/(?<=\d),(?=\d{3})/g, '').match(/\d{2,}/g) ?? [];

export function numbersCitedIn(text: string): number[] {
  const numbers = text.match(CITATIONS)?.join().match(/\d+/g) ?? [];
  return [...new Set(numbers.map(Number))];
}

/** Gives each citation a new number, or with none removes it. */
export function renumbered(text: string, numberFor: (old: number) => number | undefined): string {
  return text.replace(CITATIONS, (citation) => {
    const marks = numbersCitedIn(citation).flatMap((old) => numberFor(old) ?? []);
    const space = citation.startsWith(' ') && marks.length > 0 ? ' ' : '';
    return space + marks.map((number) => `[${number}]`).join('');
  });
}

/**
 * Resolves to the texts without each sentence that its citations do not bear out. "[1]" cites `pieces[0]`.
 * A sentence with no citation is the writer's own, and stays, unless it has a figure that no piece has.
 */
export async function checkCitations(
  ctx: Context,
  texts: readonly string[],
  pieces: readonly string[],
) {
  const tidied = texts.map((text) => text.replace(TRAILING_CITATIONS, '$2$1'));

  const citing = tidied.flatMap(sentences).flatMap((sentence) => {
    const numbers = numbersCitedIn(sentence);
    const quote = numbers.flatMap((number) => pieces[number - 1] ?? []).join(' ');
    return numbers.length > 0 ? { sentence, statement: withoutCitations(sentence), quote } : [];
  });

  const supported = await onlySupported(
    ctx,
    citing.filter(({ quote }) => quote),
  );
  const known = new Set(figuresIn(pieces.join(' ')));
  const invented = tidied
    .flatMap(sentences)
    .filter((sentence) => numbersCitedIn(sentence).length === 0)
    .filter((sentence) => figuresIn(sentence).some((figure) => !known.has(figure)))
    .map((sentence) => ({ sentence, statement: sentence, quote: '' }));

  const refused = [...citing.filter((one) => !supported.includes(one)), ...invented];
  for (const { statement, quote } of refused)
    ctx.trace.write('unsupported', { claim: statement, quote });

  return tidied.map((text) => {
    const kept = refused.reduce((rest, { sentence }) => rest.replace(sentence, ''), text);
    const cited = renumbered(kept, (number) => (pieces[number - 1] ? number : undefined));
    return cited
      .replace(/ {2,}/g, ' ')
      .replace(/^ | $/gm, '')
      .replace(/\n{3,}/g, '\n\n')
      .trim();
  });
}
