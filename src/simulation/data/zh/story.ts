// The simulated model's own lines for the story, in Chinese.
import type { StoryPhrases } from '../talk-types.ts';

export const story: StoryPhrases = {
  kept: [
    (subjects) => `留下了讲${subjects.join('、')}的。`,
    (subjects) => `${subjects.join('、')}，先存着回头读。`,
    (subjects) => `只有${subjects.join('、')}让我停了一下。`,
    (subjects) => `捞到了${subjects.join('、')}。`,
  ],
  keptNothing: ['没有想读的。', '没一条让我停下来。', '都可以不读。'],

  wonBet: [
    '这回让我猜着了。',
    '难得，跟我押的一模一样。',
    '赌赢了，也就没学到什么。',
    '不出所料。',
    '我猜的没错。',
  ],
  lostBet: [
    (bet) => `我本来想说“${bet}”，幸好没说。`,
    (bet) => `我押的是“${bet}”，不对。`,
    (bet) => `赌的是“${bet}”，输了。`,
    (bet) => `点开前以为是“${bet}”，文章可不这么讲。`,
    (bet) => `我猜“${bet}”，猜岔了。`,
    (bet) => `原以为答案是“${bet}”，结果是另一回事。`,
  ],
  hadNoBet: ['点开前心里没数。', '光看地址，没法下注。'],

  conceded: [
    (answer) => `一个问题我存了两个答案，“${answer}”那个出处弱。`,
    (answer) => `“${answer}”这话我收回，靠得住的出处不这么说。`,
    (answer) => `我挺喜欢“${answer}”这个说法，可惜撑不住。`,
  ],
  torn: [
    (question, one, other) => `${question}“${one}”和“${other}”，我还挑不出来。`,
    (question, one, other) => `${question}一边说“${one}”，一边说“${other}”，打了个平手。`,
  ],

  held: [
    (subject) => `差点跟你说${subject}的事。等我多知道一点再说。`,
    (subject) => `${subject}的事写了个开头，发现多半是写给自己的。`,
    (subject) => `想跟你讲${subject}，又觉得不值得打断你。`,
  ],
  heldAboutThem: ['想了想你说过的事，没什么真要问的。', '差点问起你的近况。有下文你自己会说。'],
};
