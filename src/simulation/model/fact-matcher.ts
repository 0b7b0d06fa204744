// Finds the titles, questions and claims of the simulated web in a text. This is all the language
// understanding that the simulated model has.
import { escapeRegExp } from '../../lib/text.ts';
import type { Fact } from '../facts.ts';

export type FactMatcher = ReturnType<typeof createFactMatcher>;

/** A title that was recovered from a URL has spaces in place of its hyphens. */
const spellings = (text: string) => [...new Set([text, text.replaceAll('-', ' ')])];

export function createFactMatcher(facts: Fact[]) {
  const titles = new Map(facts.map((fact) => [fact, spellings(fact.title)]));

  // The keys omit the subject's first letter, which is capitalised at the start of a sentence.
  const bySubject = new Map<string, Fact[]>();
  for (const fact of facts) {
    for (const key of spellings(fact.subject.slice(1))) {
      bySubject.set(key, [...(bySubject.get(key) ?? []), fact]);
    }
  }

  const subjects = [...bySubject.keys()];
  const anySubject = new RegExp(subjects.map(escapeRegExp).join('|'), 'g');

  /** Returns the facts whose subject is in the text, in the order of `facts`. */
  function candidates(text: string): Fact[] {
    const found = text.match(anySubject);
    if (!found) return [];
    if (found.length === 1) return bySubject.get(found[0]) ?? [];

    return subjects.filter((key) => found.includes(key)).flatMap((key) => bySubject.get(key) ?? []);
  }

  /** Returns the claim that appears last in the text, with its fact. */
  function findClaim(text = '') {
    let last: { fact: Fact; claim: string; position: number } | undefined;

    for (const fact of candidates(text)) {
      for (const claim of fact.claims) {
        const position = text.lastIndexOf(claim);
        if (position > (last?.position ?? -1)) last = { fact, claim, position };
      }
    }
    return last;
  }

  return {
    facts,
    findClaim,
    findByQuestion: (text = '') => candidates(text).find(({ question }) => text.includes(question)),
    findByTitle: (text = '') =>
      candidates(text).find((fact) => titles.get(fact)?.some((title) => text.includes(title))),
  };
}
