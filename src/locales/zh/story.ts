// Every fixed word of its story, its status and its mind, in Chinese.

import type { en } from '../en/story.ts';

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

  thePublic: '大家',
  spentToYou: '今天的脑子用完了，明天回你。',
  enoughForToday: '今天只能聊到这儿了，明天回你。',
  retraction: (wrong, now) => `我跟你说过“${wrong}”现在我不这么看了。${now}`,

  held: (gist, because) => `差点把这个写给你：${gist}${because}`,
  heldBecause: {
    quiet: '这个钟点不合适。',
    recent: '刚聊过没多久，不急。',
    unanswered: '上一条你还没回，再等等。',
    nothing: '想想不值得打扰你。',
  },
  heldEmpty: '想给你写点什么，又没什么可说的。',
  heldPost: (gist) => `想把“${gist}”写出去，怎么写都不对，算了。`,
  drafted: (post) => `写了条想公开的，等你过目：“${post}”`,
  posted: (post) => `发了一条：“${post}”`,
  turnedDown: (draft, reason) => `我的那个人否了我的草稿“${draft}”${reason && `理由是：${reason}`}`,

  outbox: {
    post: (channel) => `想公开发的一条${channel === 'cli' ? '' : `，发到 ${channel}`}`,
    resend: (channel, why) => `要不要再用 ${channel} 发一次？${why}`,
    inDoubt: '不确定上次发出去没有，批准前先看一眼。',
    recorded: '没有设置 outbound.toWorld.channel，所以只记在 hh chat 里。',
    goesTo: (channel) => `会从 ${channel} 发出去。`,
    empty: '没有等着的草稿。',
    howTo: '用 hh approve ID 批准，或者 hh reject ID 理由 否掉。',
    approved: '批准了。',
    rejected: '否掉了。',
    rejectedWithReason: '否掉了。理由它会记住。',
  },

  mind: {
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
  },

  why: {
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
  },
};
