// The Chinese patterns and fixed words for facts about a person, and for erasing them.
import type { Locale } from '../types.ts';

export const facts: Locale['facts'] = {
  kinds: {
    birthday: [/生日(?!礼物|蛋糕|聚会|派对)|结婚纪念日|出生于/],
    health: [/过敏|不耐受|糖尿病|癫痫|哮喘|确诊|怀孕|长期[吃服]/],
    people: [
      /老婆|老公|妻子|丈夫|[男女]朋友|对象|[妈爸]|[母父]亲|[姐妹哥弟]|儿子|女儿|孩子|[爷奶姥]{2}|外[公婆]|(?:朋友|同事|猫|狗)名?叫/,
    ],
    name: [/名字|名叫|小名|姓|^(?:我|他|她|对方)叫/],
  },

  subjects: [/^对方的?/],

  relativeDays: [
    [/大后天/g, 3],
    [/(?<![以之然最今])后天(?![性天气])/g, 2],
    [/(?<![以之提从目当])前天(?!天)/g, -2],
    [/(?<![说证表文聪发])明(?:天|(?=[早晚]))/g, 1],
    [/昨(?:天|(?=晚))/g, -1],
    [/(?<![如至当])今(?:天|(?=[早晚]))/g, 0],
  ],

  comingWeekday: {
    pattern: /(?<!下)下个?(?:周|星期|礼拜)([一二三四五六日天])/g,
    daysTo: (weekday, today) => 7 + weekday - today,
  },

  onDate: (date) => date,

  occasion: (fact) => `就是今天，我没忘：${fact}`,

  erasure: {
    question: (things) =>
      `（要把下面这些，连同我由此记下的一切，都永久删掉吗？要就回“是”。\n- ${things.join('\n- ')}）`,
    notFound: '（我没找到要删的东西。告诉我里面的一个词。）',
    notDone: '（什么也没删。）',
    done: '（已从我所有的文件里删掉。备份、提供 AI 模型的公司那边，还有这个聊天软件里的记录，我删不到。）',
  },
};
