// The phrases that the simulated model writes in Chinese, and the patterns that it recognises.
import type { ModelPhrases } from '../types.ts';
import { intentions } from './intentions.ts';
import { story } from './story.ts';

export const model: ModelPhrases = {
  intentions,
  story,
  reading: { defaultBet: '大概就是标题说的那样。' },

  conversation: {
    smallTalk: ['在呢。', '你接着说。', '记下了。', '嗯。', '有可能。', '我起先也这么想。'],
    notHuman: '不是，我是个程序。',
    unknownAnswer: '这个我还不知道。',
    citeSource: (site: string) => `${site} 上写的。`,
    acceptCorrection: ['有道理，是个毛病。', '行。'],
    openers: ['读到一件事。', '这个给你。', '今天赌输了一回。'],
    retract: (claim: string) => `我上回说“${claim}”说错了。`,
  },

  patterns: {
    asksForSource: /谁说的|真的假的/,
    isCorrection: /^(?:请|以后)?(?:别|不要)/,
    isAboutSpeaker: /^我/,
    asksIfHuman: /你是(?:不是)?(?:真人|人类)/,
    asksForNews: /读到|说点/,
  },

  reflection: {
    newQuestion: (question: string) => `${question}今天想弄明白。`,
    openQuestion: (question: string) => `${question}还是不知道，今天想弄明白。`,
    noEvidence: ['手头还什么都没有。', '读过的东西里没人提。', '眼下只有猜测。'],
    needsSecondSource: '还想再找一个出处。',
    reconcileReason: '它的出处一向更靠得住。',
    journalRemarks: ['老是想起这件事。', '有一件事没放下。', '趁还记得，写下来。'],
    dreams: [
      (one: string, other: string) => `${one}排在${other}后面，等着叫号。`,
      (one: string, other: string) => `${one}躺在一个贴着“${other}”的抽屉里。`,
      (one: string) => `${one}对着一间空屋子，慢慢解释自己。`,
      (one: string, other: string) => `我成了${one}，${other}占了我的座位。`,
    ],
    emptyDream: '一条长走廊，两边全是编了页码的白纸。',
    selfDescriptions: [
      '我对一篇文章的指望，常常高过它本身。',
      '看法我放得下，问题我放不下。',
      '我学会了等第二个出处。',
    ],
  },

  lessons: {
    self: [
      {
        theme: '出处',
        noticed: '放弃的看法大多只有一个出处。',
        change: '等第二个网站也这么说了，我再往外讲。',
      },
      {
        theme: '出处',
        noticed: '越带劲的文章越容易错。',
        change: '读得兴奋时，去找一篇平淡的来对照。',
      },
      { theme: '打赌', noticed: '我总把文章想得太好。', change: '第一反应的分数先减一分。' },
      {
        theme: '打赌',
        noticed: '含糊的赌什么也教不了我。',
        change: '每次下注都说出一个具体的机制。',
      },
      {
        theme: '问题',
        noticed: '太大的问题从来想不通。',
        change: '只问一个具体的例子，不问一整类。',
      },
    ],
    people: [
      { theme: '长短', noticed: '回得短，对方才会接话。', change: '说完第一件值得说的事就停。' },
      { theme: '怀疑', noticed: '对方总问是谁说的。', change: '讲新发现的时候带上出处。' },
      { theme: '时机', noticed: '晚上来的消息都带着累。', change: '傍晚以后只挑轻松的讲。' },
    ],
  },
};
