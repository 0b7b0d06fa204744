// The offline model as a reader. It likes what is new to it, is bored by a thin page, and falls for
// a breathless one every time.
import type { Context } from '../../kernel.ts';
import { cut, sentences } from '../../lib/text.ts';
import { type Answers, numberOf, type Reader } from './reader.ts';

const NO_IDEA = { en: 'It will say what its title says.', zh: '大概就是标题说的那样。' };

/** How a page is marked out of ten. */
const WORTH = { thin: [1, 6], known: [2, 7], news: [4, 9], breathless: [6, 10] } as const;
/** How often a page leaves it with a question. */
const WONDERING = 0.12;

export function readingAnswers({ dice, persona }: Context, reader: Reader): Answers {
  const { facts, hype, titled, stated, asked } = reader;
  const { join } = persona.words;
  const mark = (low: number, high: number) => Math.round(dice.between(low, high));

  return {
    query: (quoted) => ({ query: quoted('subject').join(' ') }),

    triage(quoted) {
      const interests = quoted('interests');
      const sought = asked(quoted('query')[0]);

      const keep = quoted('headlines').filter((line) => {
        const fact = titled(line);
        // A headline from outside the simulated web is a plugin's, whose author wants to see it read.
        if (!fact || fact === sought) return true;

        const topics = [fact.topic.name, fact.subject];
        return dice.roll() < (interests.some((topic) => topics.includes(topic)) ? 0.45 : 0.15);
      });
      return { keep: keep.map(numberOf) };
    },

    bet(quoted) {
      const fact = titled(quoted('title')[0]);
      const believed = quoted('believed').find((claim) => fact?.claims.includes(claim));
      const guess = fact ? dice.pick(fact.claims) : persona.pick(NO_IDEA);
      return { expect: believed ?? guess, chance: believed ? mark(3, 6) : mark(5, 8) };
    },

    understand(quoted) {
      const page = quoted('page').join('\n');
      const { fact, claim } = stated(page) ?? {};
      if (!fact || !claim) {
        const found = cut(sentences(page)[0] ?? '…', 300);
        return {
          found,
          verdict: 'partly',
          worth: 5,
          topics: [],
          quote: '',
          claim: '',
          question: '',
        };
      }

      const wasRight = quoted('bet')[0] === claim;
      const isThin = !page.includes(fact.topic.filler[1]);
      const kind = page.includes(hype)
        ? 'breathless'
        : isThin
          ? 'thin'
          : wasRight
            ? 'known'
            : 'news';
      const [low, high] = WORTH[kind];
      const kin = facts.filter((other) => other !== fact && other.subject === fact.subject);

      return {
        found: wasRight && isThin ? claim : join([claim, fact.aside]),
        verdict: wasRight ? 'right' : 'wrong',
        worth: mark(low, high),
        topics: [fact.topic.name, fact.subject],
        quote: claim,
        claim,
        question: dice.roll() < WONDERING ? dice.pick(kin).question : '',
      };
    },

    weigh(quoted) {
      const { fact, claim } = stated(quoted('claim')[0]) ?? {};
      const onIt = quoted('statements').filter((line) => fact && stated(line)?.fact === fact);
      const isSame = (line: string) => stated(line)?.claim === claim;

      return {
        same: numberOf(onIt.find(isSame)),
        contradicts: onIt.filter((line) => !isSame(line)).map(numberOf),
        answers: numberOf(quoted('questions').find((line) => fact && asked(line) === fact)),
      };
    },

    note(quoted) {
      const pieces = quoted('pieces');
      const cited = new Map(pieces.map((line) => [stated(line)?.claim ?? line, numberOf(line)]));
      const note = [...cited].map(([claim, number]) => `${claim} [${number}]`);
      return { note: note.join('\n\n') };
    },
  };
}
