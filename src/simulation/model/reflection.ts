// The offline model alone with its thoughts: waking, pondering, its diary and its dreams.
import type { Context } from '../../kernel.ts';
import { cut } from '../../lib/text.ts';
import { LESSONS } from '../data/lessons.ts';
import { type Answers, numberOf, type Reader } from './reader.ts';

const PHRASES = {
  en: {
    today: (question: string) => `${question} Today I'd like to know.`,
    still: (question: string) => `${question} I still don't know, and today I'd like to.`,
    lacking: ['I have nothing on that yet.', 'Nobody I have read says.', 'I only have guesses.'],
    wanting: 'I want a second source.',
    reason: 'Its sources have the better record.',
    diary: [
      'I keep coming back to this.',
      'One thing stuck.',
      'Worth writing down before it goes.',
    ],
    dreams: [
      (one: string, other: string) => `The ${one}, waiting its turn behind the ${other}.`,
      (one: string, other: string) => `The ${one} in a drawer marked "${other}".`,
      (one: string) => `The ${one}, explaining itself slowly to an empty room.`,
      (one: string, other: string) => `I was the ${one}, and the ${other} had my seat.`,
    ],
    blank: 'A long corridor of blank pages, all of them numbered.',
    selves: [
      'I expect more of a page than it usually has.',
      'I give up a belief more easily than I give up a question.',
      'I have learned to wait for a second source.',
    ],
  },
  zh: {
    today: (question: string) => `${question}今天想弄明白。`,
    still: (question: string) => `${question}还是不知道，今天想弄明白。`,
    lacking: ['手头还什么都没有。', '读过的东西里没人提。', '眼下只有猜测。'],
    wanting: '还想再找一个出处。',
    reason: '它的出处一向更靠得住。',
    diary: ['老是想起这件事。', '有一件事没放下。', '趁还记得，写下来。'],
    dreams: [
      (one: string, other: string) => `${one}排在${other}后面，等着叫号。`,
      (one: string, other: string) => `${one}躺在一个贴着“${other}”的抽屉里。`,
      (one: string) => `${one}对着一间空屋子，慢慢解释自己。`,
      (one: string, other: string) => `我成了${one}，${other}占了我的座位。`,
    ],
    blank: '一条长走廊，两边全是编了页码的白纸。',
    selves: [
      '我对一篇文章的指望，常常高过它本身。',
      '看法我放得下，问题我放不下。',
      '我学会了等第二个出处。',
    ],
  },
};

/** The gap in confidence, in points, at which it will choose between two beliefs. */
const CLEAR_GAP = 8;

export function thinkingAnswers({ dice, persona }: Context, reader: Reader): Answers {
  const { facts, stated, asked } = reader;
  const { join } = persona.words;
  const say = persona.pick(PHRASES);
  const lessons = persona.pick(LESSONS);

  function lessonFrom(known: readonly string[][]) {
    const [theme, noticed, change] = dice.pick(known);
    return { isNew: dice.roll() < 0.3, noticed, change, theme };
  }

  return {
    orient(quoted) {
      const [open] = quoted('open');
      if (open && dice.roll() < 0.5) return { thought: say.still(open), question: open };

      const interests = quoted('interests');
      const { question } = dice.pick(facts, ({ topic }) =>
        interests.includes(topic.name) ? 20 : 1,
      );
      return { thought: say.today(question), question };
    },

    ponder(quoted) {
      const [question = ''] = quoted('question');
      const fact = asked(question);
      const note = quoted('notes').find((line) => fact && stated(line)?.fact === fact);
      const claim = stated(note)?.claim;

      if (claim && note?.endsWith(claim)) {
        return { thought: claim, settledBy: numberOf(note), missing: '' };
      }
      const thought = claim ? join([claim, say.wanting]) : dice.pick(say.lacking);
      return { thought, settledBy: 'none', missing: question };
    },

    reconcile(quoted) {
      const sureOf = (side: string) => Number(/\d+/.exec(quoted(side)[1] ?? '')?.[0]);
      const gap = sureOf('first') - sureOf('second');
      const [claim = '…'] = quoted('first');

      return {
        keep: Math.abs(gap) >= CLEAR_GAP ? (gap > 0 ? 'first' : 'second') : 'unsure',
        reason: say.reason,
        question: stated(claim)?.fact.question ?? claim,
      };
    },

    journal(quoted) {
      const lately = quoted('lately');
      const read = stated(lately.join('\n'));
      const [first, ...rest] = read ? [read.claim, read.fact.aside] : [cut(lately[0] ?? '', 300)];
      return { entry: join([first ?? '', dice.pick(say.diary), ...rest]) };
    },

    dream(quoted) {
      const day = quoted('day');
      const subjects = [...new Set(day.flatMap((line) => stated(line)?.fact.subject ?? []))];
      const [one, other] = subjects.reverse();

      return {
        keep: day.length > 0 ? [numberOf(dice.pick(day))] : [],
        dream: one && other ? dice.pick(say.dreams)(one, other) : say.blank,
      };
    },

    'lesson-self': () => lessonFrom(lessons.self),
    'lesson-people': () => lessonFrom(lessons.people),
    reflect: () => ({ changed: dice.roll() < 0.2, sentence: dice.pick(say.selves) }),
  };
}
