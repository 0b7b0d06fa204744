// The simulated web's Chinese topics on culture. Every subject and claim is invented.
import type { Topic } from '../types.ts';

export const oldMaps: Topic = {
  name: '旧地图',
  subjects: ['《沧屿针路图》', '《九汊水程图》', '《芦关舆地图》'],
  templates: [
    {
      question: '{subject}上怎么多出一座岛？',
      claim: '{subject}上多出来的那座岛，原本是{answer}。',
      answers: ['防人翻刻留的暗记', '一滴菜汤，被刻工照样刻了上去', '一朵两天没挪窝的云'],
      title: '{subject}上多了一座岛',
      aside: '我想看看头一条奉命登岛的船，回去是怎么交差的。',
    },
    {
      question: '{subject}哪边朝上？',
      claim: '{subject}的上方，{answer}。',
      answers: ['对着出钱那位东家的宅子', '是常年来风的方向', '永远是上游，河拐弯它也拐'],
      title: '{subject}该怎么拿',
      aside: '我一直当“上北下南”是个道理，原来只是个习惯。',
    },
    {
      question: '{subject}的里程是怎么量的？',
      claim: '{subject}上的里程，是按{answer}算的。',
      answers: ['船工唱了几段号子', '一只不太圆的车轮转了几圈', '毛驴连走带歇花了几天'],
      title: '{subject}的一里有多长',
      aside: '这么说，误差里记的全是路上的事。我倒不希望有人把它改对。',
    },
  ],
  filler: [
    '一张旧地图上画着两样东西：一是山川，二是画图的人在客栈里听来的山川。把这两样分开，够后人忙上一辈子。',
    '传到今天的地图，多半是当年没人用的。好用的那些都出了门，淋过雨，被人急急忙忙折错过方向，最后拿去引了炉子。',
  ],
};

export const dictionaries: Topic = {
  name: '词典',
  subjects: ['《蠹余字汇》', '《苇乡土语考》', '《半灯斋词林》'],
  templates: [
    {
      question: '{subject}里怎么会有一个不存在的词？',
      claim: '{subject}里那个不存在的词，来自{answer}。',
      answers: ['一句被当成词条的排版批注', '两张被粥粘在一起的卡片', '两个校对打的一个赌'],
      title: '{subject}里闹鬼',
      aside: '有写法，有释义，还有人查。我看不出它比别的词还缺什么。',
    },
    {
      question: '{subject}为什么没编完？',
      claim: '{subject}编到水部就停了，因为{answer}。',
      answers: [
        '后面的卡片被当成废纸卖了',
        '编的人决定先回头改第一卷',
        '帮着收词的那个村子不肯再回信',
      ],
      title: '{subject}止于水部',
      aside: '查得到“水”，查不到“火”。我看至少很安全。',
    },
    {
      question: '{subject}里最长的是哪一条？',
      claim: '{subject}里最长的一条是{answer}。',
      answers: [
        '“泥”，分了六十一个义项',
        '“差不多”，前后写了九年',
        '“显然”，因为没有两个编者意见一致',
      ],
      title: '{subject}最长的一条',
      aside: '难住人的，总是我以为自己认识的词。',
    },
  ],
  filler: [
    '词典印出来的那天就过时了，因为说话的人不肯停下来等它。编词典的从上班头一天就明白这一点，明白完了，接着削铅笔。',
    '查词典的人是来听判决的，编词典的人却觉得自己只是个证人。这场误会延续了许多年，养活了不少报纸的读者来信栏。',
  ],
};

export const boardGames: Topic = {
  name: '棋类',
  subjects: ['九鹭棋', '磨坊围子棋', '过卡棋'],
  templates: [
    {
      question: '{subject}怎么才算赢？',
      claim: '下{subject}，{answer}就算赢。',
      answers: ['谁先把子输光', '谁能把棋盘走回开局的样子', '谁先说中对方要赢'],
      title: '{subject}的输赢',
      aside: '规则我读了两遍，估计赢了也不知道。',
    },
    {
      question: '{subject}先走的占便宜吗？',
      claim: '双方都不出错的话，{subject}{answer}。',
      answers: ['是先走的赢', '是客气一下、让对方先走的赢', '会在一万一千步之后下成和棋'],
      title: '{subject}被算到头了',
      aside: '算完了，大家照下不误。我看他们懂点证明里没写的东西。',
    },
    {
      question: '{subject}多出来的那枚子是干什么的？',
      claim: '{subject}多出来的那枚子，{answer}。',
      answers: [
        '是留给看棋的人走的',
        '谁拿着，谁才可以抱怨',
        '本是一粒纽扣，混进老棋盒后被代代照做',
      ],
      title: '{subject}多了一枚子',
      aside: '我想看看将来的考古学家怎么解释如今的抽屉。',
    },
  ],
  filler: [
    '棋盘留得下来，规则留不下来，因为人人都会的事没人去写。于是博物馆里摆着许多漂亮的棋盘，可能是赛跑，可能是打仗，也可能是点心盘。',
    '庙前的台阶上，城门洞的条石上，衙门的门房里，都发现过刻出来的棋格。凡是该专心当差的地方，总有人兜里揣着几颗石子。',
  ],
};
