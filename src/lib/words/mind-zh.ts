// The words with which its mind is shown, and its reasons given, in Chinese.
import type * as en from './mind-en.ts';

export const mind: typeof en.mind = {
  believes: '相信',
  gaveUp: '不再相信',
  wonders: '还在想',
  drawnTo: '想读',
  topics: (topics) => topics.join('、'),
  sources: '来源',
  source: (trust, worth, reads) => `可信 ${trust}，值得读 ${worth}，读过 ${reads} 篇`,
  bets: '打赌',
  score: (count, brier, constant) =>
    `最近 ${count} 次的 Brier 分是 ${brier}，每次都猜同一个数最好也只有 ${constant}。越低越准。`,
  more: (count) => `  还有 ${count} 条（--all）`,
  askWhy: '用 hh why ID 看引文和出处。',
  empty: '还没有看法，也没有疑问。读了东西就会有。',
  nothingRecalled: '想不起来有这回事。',
};

export const why: typeof en.why = {
  noStep: '还什么都没做过。',
  drawn: (drive, level) => `当时${drive}是 ${level}，这一步是从下面这些里抽出来的：`,
  notDrawn: '这一步不是抽的：刚醒，或者有消息等着，就先做它。',
  score: (score) => `得分 ${score}`,
  body: '身体',
  bodyAt: (energy, temperature) => `精力 ${energy}，温度 ${temperature}`,
  bet: '赌的是',
  betAt: (expect, chance) => `${expect}（${chance} 的可能值得读）`,
  outcome: '结果',
  outcomeAt: (worth, surprise) => `值 ${worth}，意外程度 ${surprise}`,
  belief: '看法',
  note: '备注',
  failed: '没成',
  cost: '花费',

  standing: (held, sure) => `${held ? '相信' : '不信'}，把握 ${sure}。`,
  for: '支持',
  against: (claim, id, sure) => `反对：${claim}（${id}，${sure}）`,
  trusted: (trust) => `可信 ${trust}`,
  reversals: '改过的主意',
  reversal: (held, cause) => `${cause}，${held ? '重新相信' : '不再相信'}`,
  causes: {
    evidence: '有了新证据',
    reconcile: '想过之后',
    trust: '对来源的信任变了',
    forget: '证据被忘掉了',
  },
  since: (date) => `${date} 以来的把握`,

  status: '状态',
  statuses: { open: '还悬着', closed: '想通了', 'given up': '放下了' },
  when: '时间',
  thought: '想到',
  missing: '还缺',
  answer: '答案',
  from: '来自',
  origin: '出处',
  audience: '谁能听',
  salience: '深浅',
};
