// How the simulated model recognises a request in Chinese, agrees to it, and reports on it.
import type { IntentionPhrases } from '../talk-types.ts';

export const intentions: IntentionPhrases = {
  patterns: {
    lookUp: /(?:查一下|查查|搜一下)[，：]?(.+)/,
    remind: /提醒我(.+?)[吧。？]*$/,
    move: /改[成到]/,
    drop: /不用再?提醒|取消/,
    minutes: /(\d+) ?分钟后/,
    hours: /(\d+) ?个?小时后/,
  },

  agrees: {
    read: ['我这就去读。', '好，读完跟你说。', '给我几分钟，我去看看。'],
    look_up: ['我去查。', '被你一问我也想知道了，我查查。', '等着，查到了告诉你。'],
    ask_after: ['祝顺利。', '完了我想听听。', '那我替你惦记着。'],
    move: ['行，听你的。', '这个点也行。'],
    drop: ['撤了。', '好，不提醒了。'],
  },
  promises: [
    (task) => `到点我叫你${task}，说话算话。`,
    (task) => `交给我，${task}的事保证忘不了。`,
    (task) => `答应你了，到时候喊你${task}。`,
  ],
  asksWhen: '什么时候？',
  noSuchReminder: '你说的是哪一个？',

  reminders: [
    (task) => `该${task}了。答应过要叫你的。`,
    (task) => `答应过的，到点了：${task}。`,
    (task) => `你说过要${task}，我答应过提醒，就是现在。`,
  ],

  haveRead: [
    (subject) => `你发的那篇讲${subject}的，我读完了。`,
    (subject) => `${subject}那篇，说到底就一件事。`,
    (subject) => `${subject}那篇看完了。`,
  ],
  onePage: ['只找到一篇。', '出处只有一个，先别全信。'],
  pagesAgree: ['查了，两篇说法一样。', '查到了，两篇都这么说。'],
  pagesDisagree: (one, other) => `查了，两篇对不上。一篇说“${one}”另一篇说“${other}”`,
  unsettled: (question) => `你问“${question}”我找到的东西都答不上来。`,

  comingUp: (about, weekday = '今天') => `你${weekday}要${about}，我记着要问。`,
  owesReminder: (task, weekday = '今天') => `${weekday}得叫你${task}。`,
};
