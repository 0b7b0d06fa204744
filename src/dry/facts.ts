// The matters that the simulated web writes about, and every way of stating each. Which answer is
// true is not here: the offline model shares this vocabulary, and must learn from the pages.
import { capitalise } from '../lib/text.ts';
import { topics as en } from './lore/en.ts';
import type { Topic } from './lore/types.ts';
import { topics as zh } from './lore/zh.ts';

export interface Fact {
  topic: Topic;
  title: string;
  question: string;
  /** Three statements, of which at most one can hold. */
  claims: string[];
  aside: string;
}

function factsOf(topic: Topic): Fact[] {
  return topic.subjects.flatMap((subject) =>
    topic.matters.map((matter) => {
      const about = (template: string) => capitalise(template.replaceAll('{subject}', subject));
      return {
        topic,
        title: about(matter.title),
        question: about(matter.question),
        claims: matter.answers.map((answer) => about(matter.claim.replace('{answer}', answer))),
        aside: matter.aside,
      };
    }),
  );
}

export const FACTS = { en: en.flatMap(factsOf), zh: zh.flatMap(factsOf) };
