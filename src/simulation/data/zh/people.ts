// What the simulated model makes of the invented owner's life, in Chinese.
import type { PeoplePhrases } from '../talk-types.ts';

export const people: PeoplePhrases = {
  facts: [
    { cue: /车又晚点/, text: '对方坐的车常常晚点', words: '通勤、地铁、火车、迟到' },
    { cue: /要去看牙/, text: '对方怵看牙', words: '牙医、牙疼、补牙、紧张' },
    { cue: /有个面试/, text: '对方有个面试要准备', words: '求职、跳槽、工作、招聘' },
    { cue: /要做汇报/, text: '对方要做汇报，幻灯片总拖到最后', words: '演讲、开会、工作、报告' },
    { cue: /带猫看病/, text: '对方有只猫，前阵子不肯吃东西', words: '宠物、小动物、兽医、胃口' },
    { cue: /我姐下个月要来/, text: '对方有个姐姐，下个月要来', words: '家人、亲戚、姐妹、做客' },
    { cue: /又开始跑步/, text: '对方又开始跑步了', words: '运动、锻炼、慢跑、健身' },
  ],
  portraitOpening: '一个忙里偷闲来说几句的人。',
};
