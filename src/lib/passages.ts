// Cuts a long text down to the passages that bear on a question, instead of to its head.
import { sum } from './math.ts';
import { termsOf } from './terms.ts';
import { countTokens, cutToTokens, sentences } from './text.ts';

/** A paragraph longer than this is judged a few sentences at a time. */
const PASSAGE_TOKENS = 120;
const GAP = '[…]';

function passagesOf(paragraph: string): string[] {
  if (countTokens(paragraph) <= PASSAGE_TOKENS) return [paragraph];

  const passages: string[] = [];
  for (const sentence of sentences(paragraph)) {
    const fitsLast =
      passages.length > 0 && countTokens(passages.at(-1) + sentence) <= PASSAGE_TOKENS;
    passages.push(fitsLast ? `${passages.pop()} ${sentence}` : sentence);
  }
  return passages;
}

/** Each passage scores by the question's terms that it holds, the rare ones counting most. */
function relevance(passages: string[], question: string): number[] {
  const wanted = [...new Set(termsOf(question))];
  const held = passages.map((passage) => {
    const terms = new Set(termsOf(passage));
    return wanted.filter((term) => terms.has(term));
  });

  const counts = new Map<string, number>();
  for (const term of held.flat()) counts.set(term, (counts.get(term) ?? 0) + 1);

  const weightOf = (term: string) => Math.log(passages.length / (counts.get(term) ?? 1)) ** 2;
  return held.map((terms) => sum(terms.map(weightOf)));
}

/** The opening, then what matters most and what stands beside it, all in the text's own order. */
export function selectPassages(text: string, question: string, tokens: number): string {
  if (countTokens(text) <= tokens) return text;

  const passages = text
    .split(/\n\s*\n/)
    .flatMap(passagesOf)
    .map((passage) => cutToTokens(passage, tokens / 3));
  const own = relevance(passages, question);
  const scoreAt = (index: number) =>
    index === 0
      ? Infinity
      : (own[index] ?? 0) + ((own[index - 1] ?? 0) + (own[index + 1] ?? 0)) / 4;

  const kept = new Set<number>();
  let left = tokens;

  for (const index of [...passages.keys()].sort((a, b) => scoreAt(b) - scoreAt(a))) {
    const cost = countTokens(`${passages[index]}\n${GAP}\n`);
    if (cost > left) continue;
    kept.add(index);
    left -= cost;
  }

  return passages
    .flatMap((passage, index) => (kept.has(index) ? passage : kept.has(index - 1) ? GAP : []))
    .join('\n');
}
