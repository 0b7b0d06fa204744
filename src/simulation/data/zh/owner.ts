// What the simulated owner says, in Chinese. The owner is invented.
import type { OwnerLines } from '../types.ts';

export const owner: OwnerLines = {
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
};
