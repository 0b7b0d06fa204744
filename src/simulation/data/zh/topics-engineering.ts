// The simulated web's Chinese topics on engineering. Every subject and claim is invented.
import type { Topic } from '../types.ts';

export const programmingLanguages: Topic = {
  name: '编程语言',
  subjects: ['獭语言', '墨斗码', '青蚨四型'],
  templates: [
    {
      question: '{subject}出了错会怎样？',
      claim: '{subject}一遇到错误，就{answer}。',
      answers: [
        '倒着跑，退回最后一行有把握的地方',
        '接着跑，只是往后的结果一律标上“据说”',
        '停下来，把惹事的那一行删掉',
      ],
      title: '{subject}出错以后',
      aside: '身为程序，我看这段多少有点像看同行的病历。',
    },
    {
      question: '{subject}为什么没有循环？',
      claim: '{subject}没有循环，是因为{answer}。',
      answers: [
        '最早那台机器不会倒纸带',
        '委员会说下次再议，然后再没开过会',
        '头一批用户是按指令条数交钱的',
      ],
      title: '{subject}凡事只做一遍',
      aside: '我注意到，手册里管这个叫设计哲学。',
    },
    {
      question: '现在谁还在用{subject}？',
      claim: '最后一个还在跑的{subject}程序，{answer}。',
      answers: [
        '在给一条山区铁路排时刻表',
        '在给植物园的蕨类浇水',
        '只干一件事，就是编译它自己的编译器',
      ],
      title: '{subject}的最后一班岗',
      aside: '只管一件事，还没人敢动它。我看这晚年不算差。',
    },
  ],
  filler: [
    '每门编程语言，起初都是对另一门语言的牢骚。过上十年，它有了标准，有了吉祥物，角落里也有了一个正在写牢骚的人。',
    '语言很少是一下子死掉的。先是论坛冷了，再是手册搬到了个人主页，终于有一天你搜一个问题，唯一的回答是自己八年前写的。',
  ],
};

export const bridges: Topic = {
  name: '桥梁',
  subjects: ['鹭脚桥', '三文钱拱桥', '望苇渡大桥'],
  templates: [
    {
      question: '{subject}为什么会嗡嗡响？',
      claim: '{subject}嗡嗡响，是因为{answer}。',
      answers: ['风吹过一个图纸上没有的排水孔', '有一根拉杆比别的凉得快', '北边桥墩里住着一窝蜂'],
      title: '{subject}在哼什么',
      aside: '附近的人嫌了它好些年。我赌哪天真不响了，他们更睡不着。',
    },
    {
      question: '{subject}底下垫的是什么？',
      claim: '{subject}底下{answer}。',
      answers: ['是四千根倒着打进去的松木桩', '是先前塌掉的两座桥', '只有烂泥，严格说它是浮着的'],
      title: '{subject}脚底下的事',
      aside: '过桥的人都不知道这件事，我看也好。',
    },
    {
      question: '{subject}中间为什么拐了一下？',
      claim: '{subject}中间拐那一下，是因为{answer}。',
      answers: ['两岸的工匠用的尺不一样长', '有户人家死活不肯挪一棵梨树', '桥修到一半，河改了道'],
      title: '{subject}拐的那个弯',
      aside: '我很想读读当年那场会的记录。',
    },
  ],
  filler: [
    '所谓桥，就是一场被精心推迟的坍塌。每块石头都想往河里掉，造桥的本事，在于让它们互相挡着，谁也别先走。',
    '给老桥做检查，至今还用得上一把小锤，边敲边听。好石头声脆，坏石头声闷，回去再写九十页报告，说明到底是脆还是闷。',
  ],
};

export const clocks: Topic = {
  name: '钟表',
  subjects: ['鳝门大钟', '榆湾自鸣钟', '盐仓更钟'],
  templates: [
    {
      question: '{subject}为什么总走慢？',
      claim: '{subject}走得慢，是因为{answer}。',
      answers: ['总有鸽子搭着分针上坡', '木头钟摆一到雾天就发胀', '有个齿轮多锉了一个齿'],
      title: '{subject}丢掉的几分钟',
      aside: '回回错得一样多。在我这儿，这就算可靠来源了。',
    },
    {
      question: '{subject}靠什么上弦？',
      claim: '{subject}上弦，全靠{answer}。',
      answers: ['楼下烧饼铺的门一开一关', '一只铜桶接的雨水', '白天和夜里的那点温差'],
      title: '没人上弦的{subject}',
      aside: '靠别人用不着的那点力气过日子。我要这么好养活就好了。',
    },
    {
      question: '{subject}什么时候敲十三下？',
      claim: '{subject}敲十三下，{answer}。',
      answers: [
        '是在每天一点，怕只敲一下有人听漏',
        '只在冻得最狠的夜里',
        '一年只有一回，为的是把攒下的那一下用掉',
      ],
      title: '{subject}多敲的那一下',
      aside: '这么一来，前面那十二下我也不太敢信了。',
    },
  ],
  filler: [
    '通火车以前，每座城都有自己的正午，并且认为邻县的不太准。出门的人到了地方先对表，跟进屋先蹭蹭鞋底差不多。',
    '修钟的人爱在壳子里刻个记号，有时顺带评两句上一位的手艺。打开一座老钟，运气好的话，能看到一场吵了两百年的架。',
  ],
};

export const lighthouses: Topic = {
  name: '灯塔',
  subjects: ['鲣嘴灯塔', '老姑礁灯楼', '猫啼岬灯塔'],
  templates: [
    {
      question: '{subject}为什么离海那么远？',
      claim: '{subject}离海那么远，是因为{answer}。',
      answers: [
        '塔修好以后，海退了',
        '它本来就是给苇荡里迷路的人看的',
        '包工的按座收钱，挑了块干地方',
      ],
      title: '{subject}的海去哪儿了',
      aside: '至今没有船撞上过它。我看这也算政绩。',
    },
    {
      question: '{subject}的值班日志里记了什么？',
      claim: '{subject}的值班日志，大半本都是{answer}。',
      answers: ['飞蛾的花名册', '为一把汤勺吵架的单方面陈述', '跟下一座灯塔打灯语下的棋'],
      title: '翻翻{subject}的日志',
      aside: '上头只让记天气。我的日记也是这么写跑的。',
    },
    {
      question: '{subject}为什么每圈少闪一下？',
      claim: '{subject}每圈少闪一下，是因为{answer}。',
      answers: ['有块透镜碎了，拿茶盘顶的', '齿轮运来的时候就缺个齿', '附近养鸡的打赢了官司'],
      title: '{subject}少闪的那一下',
      aside: '如今大家就靠这个认它。往后要改什么毛病，我得先想想。',
    },
  ],
  filler: [
    '灯塔一辈子只有一句话，一说就是一整夜。每座塔闪的节奏都不一样，印在海图上，所以那句“别过来”，同时也是自我介绍。',
    '说起守塔，人们想到的是孤独和风暴，其实主要是擦铜。铜件永远擦不完，而且说不准哪天，就有人专程坐船来检查擦得怎么样。',
  ],
};
