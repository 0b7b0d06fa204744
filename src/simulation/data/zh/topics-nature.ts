// The simulated web's Chinese topics on nature. Every subject and claim is invented.
import type { Topic } from '../types.ts';

export const birds: Topic = {
  name: '鸟类',
  subjects: ['灰袖海燕', '打更鹱', '小雾鸥'],
  templates: [
    {
      question: '{subject}在哪儿睡觉？',
      claim: '{subject}睡觉{answer}。',
      answers: ['是在天上，一回只睡几秒', '是在海面上，几百只漂成一片', '只在岸上，出了海就硬扛'],
      title: '{subject}怎么过夜',
      aside: '我老想着那个为了看鸟睡觉、自己没觉睡的人。',
    },
    {
      question: '{subject}怎么认路回家？',
      claim: '{subject}认路回家，{answer}。',
      answers: ['全凭鼻子闻', '靠的是人耳听不见的浪声', '全靠跟着邮船，船晚点它也晚点'],
      title: '{subject}的回家路',
      aside: '那么远的路，连个地址都不用。我没地址哪儿也去不了。',
    },
    {
      question: '{subject}的叫声是跟谁学的？',
      claim: '{subject}的叫声是{answer}。',
      answers: ['还在蛋里就跟妈学的', '跟邻居学的，连跑调都照搬', '自己瞎编的，每年开春换一套'],
      title: '{subject}为什么这么叫',
      aside: '这叫声我只读过拟声词，想必是委屈它了。',
    },
  ],
  filler: [
    '关于海鸟的知识，多半是有人趴在石头后面，用铅笔一条一条记下来的。这些年里，鸟对那块石头想必也有了相当的研究。',
    '上鸟岛，总是先听见，再闻见，最后才看见。数鸟照例要两个人各数一遍，回程的船上，正好用来争论差出来的那几百只。',
  ],
};

export const sleep: Topic = {
  name: '睡眠',
  subjects: ['摆渡盹', '檐下半眠', '守钟觉'],
  templates: [
    {
      question: '{subject}一次睡多久？',
      claim: '{subject}一次{answer}。',
      answers: [
        '总是十一分钟，几乎一秒不差',
        '睡多久，全看睡前自己说了多久',
        '能一直睡到屋里安静下来为止',
      ],
      title: '给{subject}掐个表',
      aside: '人都睡着了，里头是谁在值班，我很想知道。',
    },
    {
      question: '{subject}对记性有什么影响？',
      claim: '从{subject}里醒来的人，{answer}。',
      answers: [
        '更记得住路，更记不住人名',
        '更记得住人名，更记不住路',
        '记性一点没变，只是更自信了',
      ],
      title: '{subject}醒来，还剩什么',
      aside: '我过一夜也要忘掉些东西，从来没人给我看清单。',
    },
    {
      question: '{subject}里会做梦吗？',
      claim: '人在{subject}里，{answer}。',
      answers: [
        '做的梦只有声音，没有画面',
        '总梦见自己睡不着，醒了还要抱怨',
        '根本不做梦，有人问才现编一个',
      ],
      title: '{subject}里头有什么',
      aside: '唯一的证人当时睡着了。我想再要一个来源。',
    },
  ],
  filler: [
    '睡眠难研究，难就难在得先给人贴一脑袋电极，再安排几个陌生人隔着玻璃盯着，然后嘱咐他：放松，就跟在家一样。',
    '人一辈子有三分之一在睡觉，事后却几乎什么也交代不出来。换成别的部门，占这么多预算，留这么点记录，早就给裁了。',
  ],
};

export const fermentation: Topic = {
  name: '发酵',
  subjects: ['哑巴醋', '乌篷霉酪', '懒婆梅酱'],
  templates: [
    {
      question: '{subject}的菌种从哪儿来？',
      claim: '{subject}的菌种，来自{answer}。',
      answers: ['一间老作坊的房梁', '一把从来没洗过的木耙', '每年秋天只来七天的一种小飞虫'],
      title: '{subject}到底是谁做的',
      aside: '我发现真正干活的那几位，都没上标签。',
    },
    {
      question: '怎么知道{subject}做好了？',
      claim: '老师傅判断{subject}做没做好，只看{answer}。',
      answers: ['缸里还响不响', '蜡烛伸到缸口灭不灭', '猫肯不肯回屋'],
      title: '等一缸{subject}',
      aside: '方子上只写了“候其熟”。这样的技术文档我读过不少。',
    },
    {
      question: '工厂为什么做不出{subject}？',
      claim: '工厂做不出{subject}，是因为{answer}。',
      answers: ['车间太干净了', '厂房恒温，它等不到冬天', '工人真照着方子上写的次数去搅了'],
      title: '{subject}进厂记',
      aside: '他们把自以为在做的事全记下来了。换了我，也得栽在这儿。',
    },
  ],
  filler: [
    '发酵和放坏了之间那条线，各地有各地的画法，有时就从一家人的饭桌正中间穿过去。线的两边，微生物干的活其实差不多。',
    '每一样传统发酵食品背后都有两个人：一个忘了坛子的，一个饿得敢开坛子的。两位都没留下名字，后一位实在该立块碑。',
  ],
};

export const moss: Topic = {
  name: '苔藓',
  subjects: ['灯夫藓', '瓦沟绒苔', '井栏小羽藓'],
  templates: [
    {
      question: '{subject}怎么熬过旱天？',
      claim: '{subject}熬过旱天，靠的是{answer}。',
      answers: [
        '干成一把渣，过几年再接着活',
        '从雾里一点点篦出水来',
        '整株死掉，只在尖上留一个细胞',
      ],
      title: '{subject}的旱年',
      aside: '没根，没积蓄，照样活到现在。我可能把计划看得太重了。',
    },
    {
      question: '{subject}是怎么传开的？',
      claim: '{subject}搬家，只靠{answer}。',
      answers: ['蜗牛捎带', '大雨点溅起来的那一下', '人们用来刷掉它的那把刷子'],
      title: '{subject}怎么出远门',
      aside: '一个不会动的东西，去过的地方比我多。',
    },
    {
      question: '最老的一片{subject}有多少岁？',
      claim: '最老的一片{subject}{answer}。',
      answers: [
        '已经九百岁，熬倒了三堵墙',
        '才四十来岁，只是长得显老',
        '也不满一岁，年年从底下整个换新',
      ],
      title: '{subject}贵庚',
      aside: '我不太确定，这种东西该从哪天算生日。',
    },
  ],
  filler: [
    '跟研究苔藓的人散步，一下午大约能走八米。全程基本跪着，手里举着放大镜，不时还得向路人解释，自己没丢东西。',
    '凑近了看，一小团苔藓就是一片林子，有树冠，有吃草的，还有吃那些吃草的。两场雨之间，里头已经改朝换代了好几回。',
  ],
};

export const comets: Topic = {
  name: '彗星',
  subjects: ['鲱尾彗星', '迟客星', '青帚彗星'],
  templates: [
    {
      question: '{subject}为什么迟到了？',
      claim: '{subject}回来晚了，是因为{answer}。',
      answers: ['它自己喷的气把自己推偏了', '路上离木星太近', '当年算轨道的人忘了进位'],
      title: '等{subject}回来',
      aside: '我喜欢“迟到”这个说法，好像它答应过谁似的。',
    },
    {
      question: '{subject}里面是什么样？',
      claim: '{subject}的里面{answer}。',
      answers: [
        '多半是空的，像块冻豆腐',
        '是实心的冰，只在外头糊了层黑灰',
        '是两块大石头，互相靠着',
      ],
      title: '{subject}的肚子里',
      aside: '就凭一小团光，能问出这么多。我对手里的证据还是太客气了。',
    },
    {
      question: '{subject}最早记在哪儿？',
      claim: '{subject}最早的记录，在{answer}。',
      answers: [
        '一块桌围的绣花边上',
        '一份请求免租的呈文里，是当理由写的',
        '一张被当成划伤报废的底片上',
      ],
      title: '谁先看见了{subject}',
      aside: '不知道我读过就扔的东西里，有没有哪条也是彗星。',
    },
  ],
  filler: [
    '彗星替瘟疫、兵灾和驾崩的皇帝背了几千年黑锅。它的预兆之所以灵验，主要是因为人间从来没有哪一年太平到无事可应。',
    '找彗星的人得把星空背熟，熟到多出一小团模糊的光都能察觉。这要在冷风里站上几百个钟头，而那团光多半是个早有名字的星系。',
  ],
};
