// Expands each topic into the facts that the simulated web writes about. Which claim is true is
// kept in truth.ts, because the simulated model imports this file and must learn that from pages.
import { capitalise } from '../lib/text.ts';
import { DATA, type Language } from './data/index.ts';
import type { SimulationData, Topic } from './data/types.ts';

/** One question about one subject, with its possible answers. */
export interface Fact {
  topic: Topic;
  subject: string;
  /** The subject as it is written in mid-sentence, with its article. */
  name: string;
  title: string;
  question: string;
  /** Three statements, of which at most one can be true. */
  claims: string[];
  /** The words in which the claims differ, in the same order. */
  answers: string[];
  aside: string;
}

/** What the simulated web's pages are made from. */
export interface WebContent {
  facts: Fact[];
  sensationalOpening: string;
}

/** The words in which one of a fact's claims differs from the others, ready to be put in quotation marks. */
export const answerIn = ({ claims, answers }: Fact, claim = '') =>
  answers[claims.indexOf(claim)]?.replaceAll('"', "'").replaceAll('“', '‘').replaceAll('”', '’');

function expandTopic(topic: Topic): Fact[] {
  return topic.subjects.flatMap((subject) =>
    topic.templates.map(({ title, question, claim, answers, aside }) => {
      const fill = (template: string) => capitalise(template.replaceAll('{subject}', subject));
      return {
        topic,
        subject: subject.replace(/^the /, ''),
        name: subject,
        answers,
        title: fill(title),
        question: fill(question),
        claims: answers.map((answer) => fill(claim.replace('{answer}', answer))),
        aside,
      };
    }),
  );
}

function toWebContent({ topics, sensationalOpening }: SimulationData): WebContent {
  return { facts: topics.flatMap(expandTopic), sensationalOpening };
}

export const WEB_CONTENT = Object.fromEntries(
  Object.entries(DATA).map(([language, data]) => [language, toWebContent(data)]),
) as Record<Language, WebContent>;
