// Shortens a long text to the passages that are relevant to a question, not just to its start.
import { sum } from './math.ts';
import { termsOf } from './terms.ts';
import { countTokens, cutToTokens, sentences } from './text.ts';

/** A longer paragraph is split into passages of a few sentences. */
const MAX_PASSAGE_TOKENS = 120;
const OMISSION_MARK = '[…]';

function passagesOf(paragraph: string): string[] {
  if (countTokens(paragraph) <= MAX_PASSAGE_TOKENS) return [paragraph];

  const passages: string[] = [];
  for (const sentence of sentences(paragraph)) {
    const fitsLast =
      passages.length > 0 && countTokens(passages.at(-1) + sentence) <= MAX_PASSAGE_TOKENS;
    passages.push(fitsLast ? `${passages.pop()} ${sentence}` : sentence);
  }
  return passages;
}

/** Scores each passage by the question's terms that it contains. Rare terms count most. */
function relevance(passages: string[], question: string): number[] {
  const questionTerms = [...new Set(termsOf(question))];
  const matchedTerms = passages.map((passage) => {
    const terms = new Set(termsOf(passage));
    return questionTerms.filter((term) => terms.has(term));
  });

  const counts = new Map<string, number>();
  for (const term of matchedTerms.flat()) counts.set(term, (counts.get(term) ?? 0) + 1);

  const weightOf = (term: string) => Math.log(passages.length / (counts.get(term) ?? 1)) ** 2;
  return matchedTerms.map((terms) => sum(terms.map(weightOf)));
}

/** Keeps the first passage, then the most relevant and their neighbours, in the original order. */
export function selectPassages(text: string, question: string, tokens: number): string {
  if (countTokens(text) <= tokens) return text;

  const passages = text
    .split(/\n\s*\n/)
    .flatMap(passagesOf)
    .map((passage) => cutToTokens(passage, tokens / 3));
  const scores = relevance(passages, question);
  const scoreAt = (index: number) =>
    index === 0
      ? Infinity
      : (scores[index] ?? 0) + ((scores[index - 1] ?? 0) + (scores[index + 1] ?? 0)) / 4;

  const kept = new Set<number>();
  let tokensLeft = tokens;

  for (const index of [...passages.keys()].sort((a, b) => scoreAt(b) - scoreAt(a))) {
    const cost = countTokens(`${passages[index]}\n${OMISSION_MARK}\n`);
    if (cost > tokensLeft) continue;
    kept.add(index);
    tokensLeft -= cost;
  }

  return passages
    .flatMap((passage, index) => {
      if (kept.has(index)) return passage;
      return kept.has(index - 1) ? OMISSION_MARK : [];
    })
    .join('\n');
}
