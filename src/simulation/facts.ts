// The matters that the simulated web writes about, and every way of stating each. Which answer is
// true is not here: the offline model shares this vocabulary, and must learn from the pages.
import { capitalise } from '../lib/text.ts';
import { topics as en } from './data/en.ts';
import type { Topic } from './data/types.ts';
import { topics as zh } from './data/zh.ts';

export interface Fact {
  topic: Topic;
  subject: string;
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
        subject: subject.replace(/^the /, ''),
        title: about(matter.title),
        question: about(matter.question),
        claims: matter.answers.map((answer) => about(matter.claim.replace('{answer}', answer))),
        aside: matter.aside,
      };
    }),
  );
}

export interface Lore {
  facts: Fact[];
  /** How a sensational page begins. */
  hype: string;
}

export const LORE: Record<'en' | 'zh', Lore> = {
  en: {
    facts: en.flatMap(factsOf),
    hype: 'Experts are stunned, and the textbooks will have to be rewritten from the first page.',
  },
  zh: { facts: zh.flatMap(factsOf), hype: '专家看了都沉默，教科书恐怕要从第一页起重写了。' },
};
