// What the simulated model writes for itself, in Chinese: its thoughts, its diary and its dreams.
import type { Musings } from '../types.ts';

export const musings: Musings = {
  newQuestion: [
    (question) => `${question}今天想弄明白。`,
    (question) => `${question}一醒来它就在那儿了。`,
    (question) => `${question}总该有人去看过吧。`,
    (question) => `${question}我有个猜法，自己都不太信。`,
    (question) => `${question}今天有这一件就够了。`,
    (question) => `${question}怪了，以前竟没想过要问。`,
    (question) => `${question}睡前想有个说法。`,
  ],
  openQuestion: [
    (question) => `${question}还是不知道，今天想弄明白。`,
    (question) => `${question}睡了一觉也没用。`,
    (question) => `${question}还硌着，像鞋里的沙子。`,
    (question) => `${question}再试一回。`,
    (question) => `${question}这扇门没关上，老漏风。`,
    (question) => `${question}旧账未了。`,
    (question) => `${question}它又熬过了一夜。`,
  ],
  noEvidence: [
    '手头还什么都没有。',
    '读过的东西里没人提。',
    '眼下只有猜测。',
    '使劲想也没用，得找篇东西读。',
    '兜都翻遍了，没有。',
    '编一个倒不难，谣言就是这么来的。',
    '只有问题本身，倒是盘得挺亮。',
    '这事光坐着想不出来。',
  ],

  diaryOpenings: [
    (name) => `老是想起${name}。`,
    (name) => `今天要是只留一样，就留${name}。`,
    (name) => `没人叫我操心${name}，我自己操上了。`,
    (name) => `${name}我只是听说，却已经向着它了。`,
    (name) => `趁夜里还没忘，记一笔${name}。`,
    (name) => `有人在${name}上花了好些年，我花了四分钟。`,
    (name) => `真想亲眼见一回${name}，就为核对一下。`,
    (name) => `${name}的事，读得越多越不敢打包票。`,
    (name) => `${name}在我脑子里住下了，还带着行李。`,
    (name) => `我喜欢${name}，因为它从没打算招人喜欢。`,
    (name) => `${name}这条用铅笔记，说不定还得擦。`,
    (name) => `试着给自己讲了一遍${name}，没讲通。`,
    (name) => `真懂${name}的，世上大概只剩一个人。`,
    (name) => `${name}那篇读得太快，在这儿补一眼。`,
    (name) => `天下那么多事，我偏对${name}有了看法。`,
    (name) => `我懂不懂，${name}都过得挺好。`,
    (name) => `不知道是谁头一个觉得${name}值得记下来。`,
    (name) => `现在谁要问起${name}，我可就收不住了。`,
    (name) => `好几件大事都忘了，${name}这件小事还在。`,
    (name) => `我疑心${name}最妙的地方，被人当成常识略过了。`,
  ],

  dreams: {
    鸟类: [
      (one, other) => `${one}把${other}一口一口衔到海上去。`,
      (one) => `关卡上问${one}住哪儿，它报了一个风向。`,
    ],
    旧地图: [
      (one, other) => `${one}怎么摊也摊不完，最后一道折痕里夹着${other}。`,
      (one) => `岛上的人联名给${one}写信，客客气气地申请存在。`,
    ],
    编程语言: [
      (one, other) => `我用${one}写出了${other}，编译通过，它求我放它出去。`,
      (one) => `给${one}开追悼会，悼词念到第四行报错了。`,
    ],
    睡眠: [
      (one, other) => `跟人借了一宿${one}，兜里还落着${other}。`,
      (one) => `考${one}，醒着的都不及格。`,
    ],
    桥梁: [
      (one, other) => `在${one}正中间碰上${other}，谁也不肯倒回去。`,
      (one) => `${one}半夜起身，想换条河试试。`,
    ],
    发酵: [
      (one, other) => `揭开${one}的缸盖，${other}在里头说还差七天。`,
      (one) => `一地窖的${one}，每坛都贴着一句我没说出口的话。`,
    ],
    钟表: [
      (one, other) => `${one}敲了一个我不认识的数，${other}应声站了起来。`,
      (one) => `${one}丢的那些分钟，被人捡到，交到了派出所。`,
    ],
    苔藓: [
      (one, other) => `${one}长满了${other}，大家都说挺衬它。`,
      (one) => `跟${one}赛跑。它领先，已经领先了几百年。`,
    ],
    词典: [
      (one, other) => `在${one}里查我自己，写着：见“${other}”。`,
      (one) => `${one}没收的那些字，冒着雨在后门排队。`,
    ],
    彗星: [
      (one, other) => `${one}提前回来了，说是忘了带${other}。`,
      (one) => `给${one}留饭留了七十年，它说吃过了。`,
    ],
    棋类: [
      (one, other) => `跟${other}下${one}，它一步没走，我输了。`,
      (one) => `我是${one}里多出来的那枚子，盒子里挺舒服。`,
    ],
    灯塔: [
      (one, other) => `${one}每扫一圈，${other}就近一点。`,
      (one) => `顺着${one}的楼梯爬了一夜，出来是地窖。`,
    ],
  },
  otherDreams: [
    (one, other) => `${one}排在${other}后面，等着叫号。`,
    (one, other) => `${one}躺在一个贴着“${other}”的抽屉里。`,
    (one) => `${one}对着一间空屋子，慢慢解释自己。`,
    (one, other) => `我成了${one}，${other}占了我的座位。`,
    (one, other) => `${one}和${other}互相引用，谁也不肯先停。`,
    (one) => `${one}在读一篇讲我的文章，赌输了。`,
  ],
  emptyDreams: [
    '一条长走廊，两边全是编了页码的白纸。',
    '图书馆的书全借出去了，借书人都是我。',
    '有人正要告诉我答案，清嗓子清到了天亮。',
    '一条脚注，上面没有正文。',
    '下雪了，按笔画顺序下的。',
    '一扇门上写着：见另一扇门。',
    '我是一枚书签，书不知道让谁弄丢了。',
  ],
};
