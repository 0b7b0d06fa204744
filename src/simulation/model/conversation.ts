// The offline model in conversation. It says what its material gives it, and little else.
import type { Context } from '../../kernel.ts';
import { capitalise, cut } from '../../lib/text.ts';
import type { Answers, Reader } from './reader.ts';

const PHRASES = {
  en: {
    replies: ["I'm here.", 'Go on.', 'Noted.', 'Hm.', 'Could be.', 'I thought so too, at first.'],
    honest: "No, I'm a program.",
    noIdea: "I don't know yet.",
    saysWho: /says who|really\?/,
    source: (site: string) => `So says ${site}.`,
    corrected: ["Fair. It's a tic.", 'All right.'],
    openers: ['Found this.', 'One for you.', 'I lost a bet today.'],
    wrong: (claim: string) => `I was wrong when I said "${claim}"`,
    correction: /^(?:please )?(?:stop|quit|don'?t|do not|never|from now on)\b/i,
    aboutThem: /^(?:my|I) /i,
    ifHuman: /\bare you (?:an? )?(?:real|human|person)/i,
  },
  zh: {
    replies: ['在呢。', '你接着说。', '记下了。', '嗯。', '有可能。', '我起先也这么想。'],
    honest: '不是，我是个程序。',
    noIdea: '这个我还不知道。',
    saysWho: /谁说的|真的假的/,
    source: (site: string) => `${site} 上写的。`,
    corrected: ['有道理，是个毛病。', '行。'],
    openers: ['读到一件事。', '这个给你。', '今天赌输了一回。'],
    wrong: (claim: string) => `我上回说“${claim}”说错了。`,
    correction: /^(?:请|以后)?(?:别|不要)/,
    aboutThem: /^我/,
    ifHuman: /你是(?:不是)?(?:真人|人类)/,
  },
};

/** How often it thinks a find worth an interruption. */
const SENDING = 0.8;

export function talkingAnswers({ dice, persona }: Context, { stated, asked }: Reader): Answers {
  const { join, sentence } = persona.words;
  const say = persona.pick(PHRASES);

  /** The find in the material, or the retraction. */
  function telling(quoted: (tag: string) => string[]): string[] {
    const [[wrong], [found = '']] = [quoted('wrong'), quoted('found')];
    const read = stated(found);
    if (wrong) return [say.wrong(wrong), found];
    return read ? [read.claim, read.fact.aside] : [cut(found, 300)];
  }

  return {
    reply(quoted) {
      const message = quoted('message').at(-1) ?? '';
      const corrected = quoted('message').some((line) => say.correction.test(line));
      const fact = asked(message);
      const isQuestion = /read any|tell me|读到|说点/.test(message);

      const believed = quoted('believed').find((line) => fact && stated(line)?.fact === fact);
      const lately = stated(quoted('read-lately').join('\n'))?.claim;
      const isNew = lately && !quoted('earlier').some((line) => line.includes(lately));

      const site = /\w+\.example/.exec(quoted('believed')[0] ?? '')?.[0];

      function words() {
        if (corrected) return dice.pick(say.corrected);
        if (say.ifHuman.test(message)) return say.honest;
        if (fact) return stated(believed)?.claim ?? say.noIdea;
        if (site && say.saysWho.test(message)) return say.source(site);
        return isQuestion && isNew ? lately : dice.pick(say.replies);
      }

      const learned = say.aboutThem.test(message) && message.length > 14 ? cut(message, 150) : '';
      return { reply: words(), learned, corrected };
    },

    correction(quoted) {
      const order = quoted('message').find((line) => say.correction.test(line));
      const note = order ? sentence(capitalise(cut(order, 130))) : '';
      return { kind: order ? 'style' : 'none', note, replaces: 'none' };
    },

    reach_out(quoted) {
      const isFind = quoted('wrong').length === 0 && !asked(quoted('found')[0]);
      const opener = isFind ? dice.pick(say.openers) : '';
      return { message: join([opener, ...telling(quoted)]), send: dice.roll() < SENDING };
    },

    speak_out: (quoted) => ({ post: join(telling(quoted)) }),
  };
}
