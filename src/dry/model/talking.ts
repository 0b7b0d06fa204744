// The offline model in conversation.
import type { Context } from '../../kernel.ts';
import type { Answers, Reader } from './reader.ts';

const REPLIES = {
  en: ["I'm here.", 'Go on.', 'Let me sit with that.'],
  zh: ['在呢。', '你接着说。', '让我想想。'],
};

export function talkingAnswers({ dice, persona }: Context, { stated }: Reader): Answers {
  return {
    reply(quoted) {
      const claim = stated(quoted('lately').join('\n'))?.claim ?? '';
      return { reply: persona.words.join([dice.pick(persona.pick(REPLIES)), claim]) };
    },
  };
}
