// What the simulated owner says. The owner is invented, like the rest of the simulated world.

export const LINES = {
  en: {
    openings: [
      'morning',
      'read anything good?',
      'what are you stuck on today?',
      'long day. tell me something',
      'my sister is visiting next month',
      'I started running again, badly',
      'my train is late, as usual',
    ],
    answers: [
      'ha',
      'huh, really?',
      'says who?',
      'I like that',
      'not sure I buy it',
      'good to know',
    ],
    corrections: [
      'stop ending everything with a question',
      "don't use exclamation marks",
      'please stop starting with "so"',
      'never say "fascinating"',
      'from now on keep it to two sentences',
    ],
    rejections: ['too thin', 'one source is not enough', 'reads like a quiz answer'],
  },
  zh: {
    openings: [
      '早',
      '读到什么好玩的了吗？',
      '今天卡在哪儿了？',
      '累了一天，说点什么吧',
      '我姐下个月要来',
      '我又开始跑步了，跑得很烂',
      '我的车又晚点了',
    ],
    answers: ['哈哈', '真的假的？', '谁说的？', '这个我喜欢', '我不太信', '长见识了'],
    corrections: ['别老是用问句结尾', '不要用感叹号', '别用“其实”开头', '以后别用“有意思”这个词'],
    rejections: ['太单薄了', '一个出处不够', '像在答题'],
  },
};
