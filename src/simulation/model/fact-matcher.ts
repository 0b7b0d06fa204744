// All the reading that the offline model can do: it knows a title, a question or a claim of the
// simulated web when it sees one.
import { memoised } from '../../lib/memo.ts';
import type { Fact, Lore } from '../facts.ts';

/** The lines of one piece of a prompt's material. */
export type Quoted = (tag: string) => string[];
export type Answers = Record<string, (quoted: Quoted) => object>;

export type Reader = ReturnType<typeof createReader>;

/** The same titles and claims come up in prompt after prompt. */
const REMEMBERED_TEXTS = 10_000;

export const numberOf = (line: string | undefined) =>
  line === undefined ? 'none' : `${Number.parseInt(line, 10)}`;

export function createReader(lore: Lore) {
  const bySubject = new Map<string, Fact[]>();
  for (const fact of lore.facts) {
    // A title that came out of an address has lost its hyphens, and a subject may open a sentence.
    const key = fact.subject.slice(1);
    for (const spelling of new Set([key, key.replaceAll('-', ' ')])) {
      bySubject.set(spelling, [...(bySubject.get(spelling) ?? []), fact]);
    }
  }

  const subjects = [...bySubject];
  const mentioned = memoised(REMEMBERED_TEXTS, (text: string) =>
    subjects.filter(([subject]) => text.includes(subject)).flatMap(([, facts]) => facts),
  );

  /** Every claim that the text makes, the last first. */
  const claimsOf = memoised(REMEMBERED_TEXTS, (text: string) =>
    mentioned(text)
      .flatMap((fact) => fact.claims.map((claim) => ({ fact, claim, at: text.lastIndexOf(claim) })))
      .filter(({ at }) => at >= 0)
      .sort((a, b) => b.at - a.at),
  );
  const claimsIn = (text = ''): Readonly<ReturnType<typeof claimsOf>> => claimsOf(text);

  return {
    ...lore,
    claimsIn,
    stated: (text?: string) => claimsIn(text)[0],
    asked: (text = '') => mentioned(text).find(({ question }) => text.includes(question)),
    titled: (text = '') =>
      mentioned(text).find(
        ({ title }) => text.includes(title) || text.includes(title.replaceAll('-', ' ')),
      ),
  };
}
