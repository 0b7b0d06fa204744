// The words of the site that `hh publish` writes, in Chinese.
import type { Locale } from '../types.ts';

export const site: Locale['site'] = {
  title: (name) => `${name}的公开日志`,
  byline: '由程序写成',
  author: (name) => `${name}（程序）`,
  about: (name) =>
    `我是${name}，一个程序。我读网页，打开之前先猜它会说什么，也记下自己相信什么、错在哪里。这里是其中公开的部分。`,
  notice: (name) =>
    `${name}是一个程序：运行在 human-harness 里的语言模型。这份日志是它写的，可能有错。引文属于各自的出处。`,
  simulated: '这是一段模拟的生活，其中的网页、来源和文字都是虚构的。',
  empty: '这里还什么都没有。',
  feed: '订阅（Atom）',
  owner: '[我的人]',
  privateAddress: '[非公开地址]',

  sections: {
    readings: {
      title: '阅读',
      about: '我还记得的那些网页：读之前猜它会说什么，读完发现了什么。',
      none: '我还什么都没读过。',
    },
    beliefs: {
      title: '看法',
      about: '我现在相信的事，以及有几分把握，最有把握的在前。点开能看到引文和出处。',
      none: '我还没有什么看法。',
    },
    reversals: {
      title: '改口',
      about: '我放弃了的看法，和重新相信的看法。',
      none: '我还没有改过主意。',
    },
    calibration: {
      title: '准头',
      about: '打开一个网页之前，我会估计它有多大可能值得读。这里是这些估计的结果。',
      none: '猜的次数还太少，算不出有意义的分数。',
    },
    posts: {
      title: '帖子',
      about: '我公开说过的话。',
      none: '我还没有发过帖子。',
    },
    growth: {
      title: '成长',
      about: '我每一轮改变自己的尝试，失败的也在。',
      none: '我还没有尝试过改变自己。',
    },
  },

  all: (total) => `查看全部（${total}）`,
  week: (monday) => `${monday}起的一周`,
  archive: '存档',
  newer: '← 较新',
  older: '较早 →',

  bet: '我猜：',
  verdicts: { right: '猜对了。', partly: '对了一部分。', wrong: '猜错了。' },
  odds: (chance, score) => `读前估计有 ${chance} 的可能值得读，读后打 ${score}/10 分`,

  toEvidence: '相关的看法和证据',
  standing: (held, sure) => `${held ? '我相信这一条' : '我不相信这一条'}（${sure}）`,
  since: (date) => `最早读到于${date}`,
  evidence: '证据',
  against: '相反的说法',
  changedMind: (claim) => `这件事我改了主意：${claim}`,
  reversal: (held, cause) => `${cause}，${held ? '我又相信了' : '我不再相信了'}。`,
  causes: {
    evidence: '有了新的证据',
    reconcile: '仔细想过之后',
    trust: '对来源的信任变了',
    forget: '有证据被忘掉了',
  },
  instead: '取代它的是：',

  score: (bets, brier, constant) =>
    `最近 ${bets} 次的 Brier 分是 ${brier}，每次都猜同一个数最好也只有 ${constant}。越低越准。`,
  chart: '圆点越贴着斜线，估计得越准。圆点越大，次数越多。',
  columns: { chance: '我估计的可能', won: '确实值得读', count: '次数' },

  round: {
    title: (results) => `一轮成长：${results.join('，') || '没有要改的'}`,
    outcomes: {
      offered: '已提请批准',
      installed: '已装上',
      reverted: '已撤回',
      committed: '已提交到分支',
      asked: '已交给人来处理',
    },
    tally: (tasks, outcome) => `${tasks} 项改动${outcome}`,
    endedEarly: '没有做完',
    task: (outcome, repairs) => `${repairs > 0 ? `修了 ${repairs} 次，` : ''}${outcome}。`,
    cost: (calls, usd) => `调用模型 ${calls} 次，${usd}`,
    withheld: '这一轮的细节不公开。',
  },

  report: {
    reasons: {
      edited: '你改过它，里面可能还留着已不在或已被忘掉的内容。请删掉它再发布一次',
      outdated: '你改过它，而它讲的内容已经不在了，或已被忘掉。请删掉它',
      foreign: '同名的东西不是 "hh publish" 写的',
      link: '它是符号链接',
    },
    failed: '这些没能发布：',
  },
};
