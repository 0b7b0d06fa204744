// The Chinese prompts by which the agent learns, portrays and forgets what it knows of a person.
import type { peoplePrompts as english } from '../en/people-prompts.ts';

export const peoplePrompts: typeof english = {
  facts: {
    text: (date) =>
      `最后面的消息是对方在${date}写给我的。我把其中关于对方和对方生活的、一个月后还值得知道的事，` +
      '用对方的语言分条记下。只记对方说了的；编了号的已经有的，不再记。',
    facts: '新知道的事；没有就为空',
    fact: '一句能单独看懂的短句，如“对方的姐姐阿敏住在成都”；“明天”这类词换成日期',
    kind: '对方自己的名字选 "name"，过敏或病选 "health"，对方生活里的某个人或宠物是谁选 "people"',
    date: '发生在确定的某天就写 YYYY-MM-DD，生日写 MM-DD，不然留空',
    replaces: '以前成立、因为这件事而不再成立的那一条的编号',
    wrong: '对方说从来就不对的那几条的编号；通常没有',
    nothingNew: '只有这条消息没有任何值得记的新事才是 true',
  },

  portrait: {
    text: '我快睡着了，想起一个认识的人。我只凭上面的事，更新我对这个人的印象。再为每条新知道的事，想想对方还可能用哪些别的词提起它。',
    portrait: '对方是谁，在意什么人、什么事，最近过得怎样；两到四句平实的话',
    words: '每条编了号的新事一项',
    fact: '它的编号',
    otherWords: '四到八个这条里没用到的同义词、上位词或俗称，用空格隔开',
  },

  forget: {
    text: '最后面的消息是对方写给我的。如果对方要我忘掉以前告诉我的某件事，编了号的哪几条说到了它？删之前我会先问对方。',
    erase: '说到那件事的所有编号；对方不是要删东西就为空',
  },
};
