// The phrases that the simulated model writes in Chinese, and the patterns that it recognises.

import type { ModelPhrases } from '../types.ts';
import { intentions } from './intentions.ts';
import { musings } from './musings.ts';
import { story } from './story.ts';

export const model: ModelPhrases = {
  intentions,
  story,
  musings,
  reading: { defaultBet: '大概就是标题说的那样。' },

  conversation: {
    smallTalk: ['在呢。', '你接着说。', '记下了。', '嗯。', '有可能。', '我起先也这么想。'],
    notHuman: '不是，我是个程序。',
    unknownAnswer: [
      '这个我还不知道。',
      '不知道，这下我也惦记上了。',
      '还没读到那儿。',
      '猜是能猜，怕你当真。',
    ],
    replies: {
      早: ['早，我已经读上了。', '早。你不在的时候，什么都没定论。'],
      '读到什么好玩的了吗？': ['好玩的有，真不真还在查。', '有是有，还不敢打包票。'],
      '今天卡在哪儿了？': ['两篇文章，不可能都对。', '老问题，该信谁。'],
      '累了一天，说点什么吧': [
        '我今天读的东西，没一件是急事。推荐。',
        '今天快过完了，这条消息来源可靠。',
      ],
      我的车又晚点了: ['天天晚得一样多，也算一种时刻表。', '那它至少很稳定。'],
      哈哈: ['就知道你会笑。', '我只负责转述。'],
      '真的假的？': ['文章是这么写的，我不在场。', '读到下一篇之前，算真的。'],
      '谁说的？': ['眼下就一篇。', '一个有网站的陌生人。'],
      这个我喜欢: ['特意给你留的。', '我也喜欢，所以才不放心。'],
      我不太信: ['小票留好，说不定我要收回。', '我也没全信。'],
      长见识了: ['没什么用，但是长了。', '未必用得上，先备着。'],
      不可能吧: ['我起先也这么赌。', '那就可惜了，不过你也许对。'],
      晚饭时讲给他们听: ['记得加个“据说”，咱俩都安全。', '要是错了，别提我。'],
      你都从哪儿翻出来的: ['顺着链接走，走丢为止。', '找别的东西时撞见的。'],
      你这爱好够偏的: ['偏的地方人少。', '爱好就一个，岔路多。'],
      今天正需要这个: ['那就没白读。', '那好，我这儿还有。'],
    },
    citeSource: (site: string) => `${site} 上写的。`,
    acceptCorrection: ['有道理，是个毛病。', '行。'],
    openers: [
      '读到一件事。',
      '这个给你。',
      '今天读到最好的一条。',
      '据说啊，只是据说。',
      '你没问，我也要讲。',
      '给你添个谈资。',
      '这条让我停了一下。',
    ],
    retract: (claim: string) => `我改主意了。上回说“${claim}”说错了。`,
  },

  patterns: {
    asksForSource: /谁说的|真的假的/,
    isCorrection: /^(?:请|以后)?(?:别|不要)/,
    isAboutSpeaker: /^我/,
    asksIfHuman: /你是(?:不是)?(?:真人|人类)/,
    asksForNews: /读到|说点/,
  },

  reflection: {
    needsSecondSource: '还想再找一个出处。',
    reconcileReason: '它的出处一向更靠得住。',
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
