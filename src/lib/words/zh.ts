// What it says in its story, and what its status is called, in Chinese.

import type { en } from './en.ts';
import { mind, why } from './mind-zh.ts';
import { talk } from './talk-zh.ts';

const title = (text: string) => `《${text.replaceAll('《', '〈').replaceAll('》', '〉')}》`;
const list = (items: readonly string[]) => items.join('、');

function keptOf(titles: readonly string[]): string {
  return titles.length === 0 ? '没有想看的。' : `留下了${titles.map(title).join('')}。`;
}

export const zh: typeof en = {
  locale: 'zh-CN',
  labelWidth: 2,

  labels: {
    wake: '醒',
    orient: '想',
    browse: '翻',
    search: '翻',
    read: '读',
    wander: '读',
    dig: '挖',
    ponder: '想',
    reconcile: '想',
    journal: '写',
    idle: '闲',
    heard: '听',
    reply: '说',
    reach_out: '说',
    speak_out: '写',
    held: '忍',
    sleep: '睡',
    dream: '梦',
  },

  drives: {
    curiosity: '好奇',
    coherence: '求解',
    connection: '牵挂',
    expression: '表达',
    depth: '钻研',
    rest: '休息',
  },

  date: (year, month, day, weekday) => `${year}年${month}月${day}日${weekday}`,
  languageName: '中文',

  you: '你',
  guest: (name) => `${name}（客人）`,
  sentence: (text) =>
    !text || /[.!?…。！？][”」）]?$/.test(text) ? text : `${text.replace(/[，；：、]$/, '')}。`,

  join: (parts) => parts.join(''),

  born: '头一回醒来。',
  woke: (hours) => `醒了，睡了 ${hours} 个小时。`,
  roused: '被提前叫醒了。',
  back: (days) => (days < 2 ? '醒了。好像漏掉了一夜。' : `醒了。好像漏掉了 ${days} 天。`),
  slept: (hours) => (hours < 3 ? '先到这儿，睡了。' : `困了。醒着 ${hours} 个小时了。`),
  spent: '今天的脑子用完了。',
  idled: [
    '发了会儿呆。',
    '什么也没干。',
    '走了会儿神，空着手回来了。',
    '就这么待了一阵。',
    '看着钟走了几圈。',
  ],
  journaled: (opening) => `写了日记：“${opening}”`,
  heard: (who, text) => `${who}：${text}`,
  saidTo: (who, text) => `对${who}：${text}`,

  browsed: (places, kept) => `翻了翻 ${list(places)}。${keptOf(kept)}`,
  searched: (query, kept) => `搜了“${query}”。${keptOf(kept)}`,
  nothingNew: (places) => `去 ${list(places)} 看了一眼，没有新东西。`,

  verdicts: { right: '猜中了。', partly: '猜中一半。', wrong: '猜错了。' },
  learned: (name, found) => `读${title(name)}：${found}`,
  opened: (name, via) =>
    via ? `顺着${title(via)}里的链接，读了${title(name)}。` : `读了${title(name)}。`,
  read: (opened, bet, verdict, found) => `${opened}我赌的是：${bet}${verdict}${found}`,

  gaveUp: (claim) => `那我收回这句：“${claim}”`,
  answered: (question) => `“${question}”算是有答案了。`,
  settled: '这就说通了。',
  letGo: '这个先不想了。',
  conceded: (lost, kept) => `我收回这句：“${lost}”留下这句：“${kept}”`,
  torn: (one, other) => `“${one}”还是“${other}”眼下还说不准。`,
  noClash: (one, other) => `“${one}”和“${other}”其实不冲突。`,
  dug: (topic, pieces, point) =>
    pieces === 0
      ? `把${topic}的事从头理了一遍，写了篇笔记。${point}`
      : `挖了挖${topic}：读了 ${pieces} 篇，写了篇笔记。${point}`,
  dugInVain: (topic) => `想挖一挖${topic}，可材料太少。`,
  sources: '出处',

  now: {
    identity: (name) => `我是${name}，一个靠读和想过日子的程序。`,
    headings: {
      who: '',
      memory: '我不会忘的事：',
      voice: '我说话的习惯：',
      self: '关于我自己，我学到的：',
      people: '关于人，我学到的：',
      economics: '我的开销：',
      keepers: '谁养着我：',
      now: '此刻：',
    },
    corrected: '我被纠正过，下面这些比别的都要紧：',
    stranger: '对方以前没给我写过。',
    known: (exchanges, since, last) => `从 ${since} 起我们聊过 ${exchanges} 回，上一回是 ${last}。`,
    allowance: (usd) => `动脑子要花钱，我一天最多有 ${usd.toFixed(2)} 美元。`,
    spent: (usd) => `昨天花了 ${usd.toFixed(2)} 美元。`,
    owner: (name) => (name ? `我的那个人，叫${name}。` : '我的那个人。'),
    sponsors: (names) => `赞助我的有：${list(names)}。`,
    weekdays: ['星期日', '星期一', '星期二', '星期三', '星期四', '星期五', '星期六'],
    time: (weekday, date, time) => `现在是 ${date} ${weekday} ${time}。`,
    tired: '精力不多了，话也少。',
    thought: (thought) => `今天惦记着：${thought}`,
    language: (name) => `我用${name}写。`,
    tilt: {
      bright: '话来得快，带点俏皮。',
      warm: '话说得松弛，不着急。',
      sharp: '话短，带点锋芒。',
      flat: '话少，也淡。',
    },
  },

  status: {
    unborn: (name) => `${name}还没有开始生活。`,
    awake: (name, since) => `${name}醒着，${since} 起的。`,
    asleep: (name, until) => `${name}睡着了，大约 ${until} 醒。`,
    running: (pid) => `正在运行，进程 ${pid}。`,
    living: (name, isAsleep) =>
      `${name}开始生活了${isAsleep ? '，这会儿正睡着' : ''}。按 Ctrl-C 停止。`,
    stopped: (name, at) => `${name}没有在运行。${at} 时是这样：`,
    simulated: (at) => `这是模拟的生活，时间是 ${at}。`,
    thought: '惦记',
    energy: '精力',
    debt: (hours) => `欠觉 ${hours} 小时`,
    mood: '心情',
    moodAt: (valence, arousal) => `愉悦 ${valence}，唤醒 ${arousal}`,
    money: '今天',
    spend: (usd, ceiling, calls) => `${usd} / ${ceiling}，调用 ${calls} 次`,
    unread: '未读',
    keptForLater: (name) => `记下了。${name}没有在运行，执行 hh run 之后会回你。`,
    delivered: (name) => `送到了。${name}的回话可以用 hh chat 看。`,
    keptForMorning: (name, until) => `记下了。${name}睡着了，大约 ${until} 醒来再回你。`,
    keptForTomorrow: (name) => `记下了。${name}今天聊不动了，明天回你。`,
    keptInTrouble: (problem) => `记下了。眼下回不了：${problem}`,
    thinking: (name) => `${name}在想……`,
    serving: (name, link) => `去这里看看${name}： ${link}\n按 Ctrl-C 关闭。`,
    chatting: (name) => `直接打字和${name}说话。按 Ctrl-C 离开。`,
    watching: (name, isRunning) =>
      `等${name}开口${isRunning ? '' : '（现在没有在运行）'}。按 Ctrl-C 离开。`,
    noConversation: '还没有说过话。先来一句：hh say 你好',
    drafts: '草稿',
    draftsWaiting: (drafts) => `${drafts} 条在等你，见 hh outbox`,
    unsent: '没发出',
    noStory: '这一天没有故事。',
    noDiary: '日记里还没有东西。',
    problem: '问题',
  },

  ...talk,
  mind,
  why,
};
