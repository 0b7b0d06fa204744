// The times and the events of the simulated owner's life, in Chinese. All of them are invented.
import type { Everyday } from '../talk-types.ts';

export const everyday: Everyday = {
  times: [
    { words: '明早九点', days: 1, time: '09:00' },
    { words: '明早六点半', days: 1, time: '06:30' },
    { words: '明天中午十二点', days: 1, time: '12:00' },
    { words: '周一上午十点', weekday: 1, time: '10:00' },
    { words: '周五下午五点', weekday: 5, time: '17:00' },
    { words: '每天晚上九点', time: '21:00', repeat: 'daily' },
    { words: '每个工作日早上七点一刻', time: '07:15', repeat: 'weekdays' },
    { words: '每周日傍晚六点', weekday: 0, time: '18:00', repeat: 'weekly' },
    { words: '每周三晚上八点', weekday: 3, time: '20:00', repeat: 'weekly' },
  ],

  days: [
    { words: '明天', days: 1, time: '18:00' },
    { words: '周二', weekday: 2, time: '18:00' },
    { words: '周四', weekday: 4, time: '18:00' },
  ],

  happenings: [
    {
      mention: '我{day}要去看牙，有点怵',
      about: '看牙',
      questions: ['牙看得怎么样？', '牙医怎么说？'],
      outcomes: [
        ['补了一颗，还算好', '一颗，认了。'],
        ['啥事没有，白怕了', '怕这东西，一向报不准。'],
      ],
    },
    {
      mention: '{day}有个面试',
      about: '面试',
      questions: ['面试怎么样？', '面试都问了你什么？'],
      outcomes: [
        ['多聊了一个钟头，净问上一份工作', '不想要的人，没人肯多聊一个钟头。'],
        ['第一题就卡住了，后面还行', '人家记得的是后面。'],
      ],
    },
    {
      mention: '我{day}要做汇报，幻灯片还没弄完',
      about: '做汇报',
      questions: ['汇报顺利吗？', '幻灯片赶上汇报了吗？'],
      outcomes: [
        ['在地铁上赶完的，居然还有人笑', '该给地铁署个名。'],
        ['投影坏了，只好干讲', '说不定干讲的那版更好。'],
      ],
    },
    {
      mention: '{day}带猫看病，它不肯吃东西',
      about: '带猫看病',
      questions: ['猫的事，医生怎么说？', '猫看完病好点没有？'],
      outcomes: [
        ['是颗坏牙，现在肯吃了', '那就好，牙是能治的。'],
        ['下周还得再查', '等结果最磨人。猫也受罪了。'],
      ],
    },
    {
      mention: '我姐下个月要来',
      about: '我姐',
      questions: ['你姐来了，打算带她去哪儿？', '你姐说了住几天吗？'],
      outcomes: [['住一周，她只想去看海', '这样的客人好招待。']],
    },
    {
      mention: '我又开始跑步了，跑得很烂',
      about: '跑步',
      questions: ['跑步还那么烂吗？', '现在一口气能跑多远？'],
      outcomes: [
        ['三公里，中间没停', '这就不能叫烂了。'],
        ['这周一次都没去', '路又不会跑。'],
      ],
    },
  ],
};
