// The offline model's answers to the built-in prompts. It sees only the prompt, as a model would.
import type { Context } from '../kernel.ts';
import { cut, sentences } from '../lib/text.ts';
import { FACTS } from './facts.ts';

type Quoted = (tag: string) => string[];

const PHRASES = {
  en: {
    thought: (question: string) => `${question} Today I'd like to know.`,
    noIdea: 'It will say what its title says.',
    diary: [
      'I keep coming back to this.',
      'One thing stuck.',
      'Worth writing down before it goes.',
    ],
    replies: ["I'm here.", 'Go on.', 'Let me sit with that.'],
    join: ' ',
  },
  zh: {
    thought: (question: string) => `${question}今天想弄明白。`,
    noIdea: '大概就是标题说的那样。',
    diary: ['老是想起这件事。', '有一件事没放下。', '趁还记得，写下来。'],
    replies: ['在呢。', '你接着说。', '让我想想。'],
    join: '',
  },
};

export const name = 'offline';
export const inject = ['persona', 'dice'];

export function apply(ctx: Context) {
  const { dice, persona } = ctx;
  const facts = persona.pick(FACTS);
  const say = persona.pick(PHRASES);

  const titled = (text = '') =>
    facts.find(
      (fact) => text.includes(fact.title) || text.includes(fact.title.replaceAll('-', ' ')),
    );

  /** The last known claim that these lines state. */
  function stated(lines: string[]) {
    for (const line of lines.toReversed()) {
      const fact = titled(line);
      const claim = fact?.claims.findLast((one) => line.endsWith(`${one}${say.join}${fact.aside}`));
      if (fact && claim) return { fact, claim };
    }
  }

  const answers: Record<string, (quoted: Quoted) => object> = {
    orient(quoted) {
      const interests = quoted('interests');
      const fact = dice.pick(facts, ({ topic }) => (interests.includes(topic.name) ? 20 : 1));
      return { thought: say.thought(fact.question) };
    },

    query: (quoted) => ({
      query: sentences(quoted('subject').join(' '))[0]?.replace(/[?？]$/, ''),
    }),

    triage(quoted) {
      const interests = quoted('interests');
      const [query] = quoted('query');
      const keep = quoted('headlines').filter((line) => {
        if (query && titled(line)?.question.includes(query)) return true;

        const isLiked = interests.includes(titled(line)?.topic.name ?? '');
        return dice.roll() < (isLiked ? 0.45 : 0.15);
      });
      return { keep: keep.map((line) => `${Number.parseInt(line, 10)}`) };
    },

    bet(quoted) {
      const fact = titled(quoted('title')[0]);
      return {
        expect: fact ? dice.pick(fact.claims) : say.noIdea,
        chance: Math.round(dice.between(4, 7)),
      };
    },

    understand(quoted) {
      const page = quoted('page').join('\n');
      const fact = titled(quoted('title')[0]);
      const claim = fact?.claims.find((one) => page.includes(one));
      if (!fact || !claim) {
        return {
          found: cut(sentences(page)[0] ?? '…', 300),
          verdict: 'partly',
          worth: 5,
          topics: [],
        };
      }

      const wasRight = quoted('bet')[0] === claim;
      return {
        found: [claim, fact.aside].join(say.join),
        verdict: wasRight ? 'right' : 'wrong',
        worth: Math.round(wasRight ? dice.between(2, 6) : dice.between(4, 9)),
        topics: [fact.topic.name],
      };
    },

    journal(quoted) {
      const read = stated(quoted('lately'));
      const body = read ? [read.claim, read.fact.aside] : [cut(quoted('lately')[0] ?? '', 300)];
      return { entry: [body[0], dice.pick(say.diary), ...body.slice(1)].join(say.join) };
    },

    reply: (quoted) => ({
      reply: [dice.pick(say.replies), stated(quoted('lately'))?.claim].join(say.join),
    }),
  };

  ctx.on('offline/answer', ({ name: prompt, text }) => {
    const quoted: Quoted = (tag) =>
      text.split(`<${tag}>\n`)[1]?.split(`\n</${tag}>`)[0]?.split('\n') ?? [];
    return Object.hasOwn(answers, prompt) ? answers[prompt]?.(quoted) : undefined;
  });
}
