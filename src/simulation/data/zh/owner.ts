// What the simulated owner says, in Chinese. The owner is invented.
import type { OwnerRequests } from '../talk-types.ts';
import type { OwnerLines } from '../types.ts';

export const owner: OwnerLines = {
  openings: [
    '早',
    '读到什么好玩的了吗？',
    '今天卡在哪儿了？',
    '累了一天，说点什么吧',
    '我的车又晚点了',
  ],
  answers: [
    '哈哈',
    '真的假的？',
    '谁说的？',
    '这个我喜欢',
    '我不太信',
    '长见识了',
    '不可能吧',
    '晚饭时讲给他们听',
    '你都从哪儿翻出来的',
    '你这爱好够偏的',
    '今天正需要这个',
  ],
  corrections: ['别老是用问句结尾', '不要用感叹号', '别用“其实”开头', '以后别用“有意思”这个词'],
  rejections: ['太单薄了', '一个出处不够', '像在答题'],
};

export const requests: OwnerRequests = {
  links: [(url) => url, (url) => `你怎么看这篇？ ${url}`, (url) => `看到这个想起你了 ${url}`],
  lookUps: [
    (question) => `帮我查一下，${question}`,
    (question) => `中午跟人争起来了，你查查：${question}`,
  ],
  unanswerable: ['磨坊巷的游泳馆几点开门？', '那首唱渡船的歌是谁写的？'],

  reminders: [(task, time) => `${time}提醒我${task}`, (task, time) => `记得${time}提醒我${task}`],
  move: (task, time) => `改成${time}提醒我${task}吧`,
  drop: (task) => `不用再提醒我${task}了`,
  chores: ['给房东打电话', '交燃气费', '续借图书馆的书', '寄快递'],
  routines: ['拉伸', '浇花', '练琴'],
  delays: ['20分钟后', '45分钟后', '2小时后'],
  acknowledgements: ['好的', '谢谢', '收到', '行', '知道啦', '多谢'],
};
