// The words of the web panel, by card, in Chinese.
import type { Locale } from '../types.ts';

export const panel: Locale['panel'] = {
  navigation: '页面',
  views: { now: '此刻', talk: '聊天', you: '你', mind: '心里', desk: '书桌', setup: '设置' },
  more: (more) => `还有 ${more} 条`,

  signIn: {
    title: '这个面板不对外',
    noToken: '请打开 hh serve 打印的链接，或把它粘贴到这里。这台设备会保持登录。',
    wrongToken: '令牌换过了，或者这个不对。请打开 hh serve 最近一次打印的链接，或把它粘贴到这里。',
    foreign:
      '面板不在这个地址上回应，也不回应别的网站。要用这个地址，请在启动时加上 --origin 和该地址。',
    field: '链接或令牌',
    enter: '进入',
    where: '令牌也在它所在那台机器的 state/panel.token 文件里。',
  },

  forms: {
    busy: '稍等……',
    sent: { approve: '已同意。', reject: '已退回。', 'edit-draft': '你的修改已记下。' },
    pending: '等待中：它做完手头这一步就办。',
    forget: '忘掉这条……',
  },

  forget: {
    warning: '下面这些都会被忘掉，找不回来：',
    kinds: {
      belief: '看法',
      episode: '记忆',
      message: '消息',
      question: '问题',
      intention: '答应的事',
      draft: '草稿',
      'note on a person': '事实',
    },
    passages: '这些段落也会删掉：',
    untouched: (path) => `${path} 里也有，它不会被改动。`,
    limits: '备份、模型提供商保存的内容，以及聊天软件自己的记录，这里管不到。',
    confirm: '对，忘掉',
    done: '忘掉了。',
  },

  presence: {
    awake: (since) => `醒着，${since} 起的`,
    asleep: (until) => `睡着了，大约 ${until} 醒`,
    lastSeen: (when) => `上次在这儿是 ${when}`,
    unborn: '还没醒来过',
    unbornThought: '什么都没读过，什么都还不信。日子全在前头。',
    dreamt: (dream) => `梦见：${dream}`,
    noThought: '还在四处看。',
    running: '正在运行',
    stalled: '卡住了',
    stopped: '没有在运行。叫醒它：',
    simulated: '模拟的生活',
    disconnected: '联系不上了。hh serve 还开着吗？',
    feels: (feeling) => `看着挺${feeling}。`,
    doing: (acts) => `正在${acts.join('、')}。`,
    next: (acts) => `接下来也许${acts.join('，或者')}。`,
    write: '说句话',
    wrote: (when) => `它 ${when} 找过你`,
    unsent: (messages) => `还有 ${messages} 条消息没发出去。`,
    unread: (messages) => `还有 ${messages} 条消息没回。`,
    toSettings: '打开设置',
    drafts: (drafts) => `${drafts} 条草稿等你看`,
  },

  day: {
    title: '这一天',
    earlier: '前一天',
    later: '后一天',
    latest: '回到现在',
    pick: '选一天',
    parts: { morning: '上午', afternoon: '下午', evening: '晚上', night: '夜里' },
    lineCount: (lines) => `${lines} 件事`,
    hint: '点开一行，看看为什么。',
    empty: '这一天什么也没记。',
    unborn: '第一页还空着。往后的日子，大概是这样。',
    sampleDay: {
      wake: '睡够了就起来。',
      orient: '挑一件今天想弄明白的事。',
      browse: '翻翻有什么新东西，留下一两篇。',
      read: '先赌一把里面写了什么，再读。常常赌错。',
      idle: '有大段的时间，什么也不做。',
      held: '想找你说话，多半又忍住了。',
      reach_out: '偶尔真有事想告诉你。',
      journal: '留在心里的，写进日记。',
      sleep: '困了就睡。',
      dream: '把这一天过一遍，要紧的留下，别的随它淡掉。',
    },
  },

  step: {
    drawn: (drive, level) => `当时${drive}到了 ${level}，这些事它都可能做：`,
    notDrawn: '这件事不用抽签：刚醒、入睡、有消息等着，都排在前头。',
    bet: '赌的是',
    chance: (chance) => `${chance} 的可能值得读`,
    outcome: '结果',
    worth: (worth) => `读完觉得值 ${worth}`,
    surprises: { better: '比想的好', worse: '有点失望', none: '不算意外' },
    energyAndCost: (energy, cost) => `精力 ${energy} · 花了 ${cost}`,
    notFound: '当时为什么，已经查不到了。',
  },

  acts: {
    orient: '定个念头',
    browse: '随便翻翻',
    search: '查点东西',
    read: '读一篇',
    wander: '顺着链接逛',
    read_note: '读你的笔记',
    compare_note: '拿网页对照笔记',
    dig: '往深里挖',
    ponder: '琢磨问题',
    reconcile: '掂量两种说法',
    journal: '写日记',
    speak_out: '起草帖子',
    reach_out: '找人说话',
    reply: '回话',
    idle: '发呆',
    dream: '做梦',
    reflect: '反省',
    pursue: '追一个题目',
    keep_promise: '办答应的事',
    give_up: '放下办不成的事',
    send_reminder: '提醒你',
    send_letter: '写本周的信',
    note_facts: '记下你说的',
    check_for_danger: '看你的消息',
    urgent_reply: '回话',
    join_in: '在群里接话',
    portray: '想一个人',
    learn: '总结教训',
  },

  clock: {
    title: '生物钟',
    energy: (level) => `精力 ${level}`,
    asleep: '睡着',
    bedtime: (time) => `大概 ${time} 睡。`,
    wakeTime: (time) => `大概 ${time} 醒。`,
    usualHours: (wake, sleep) => `打算 ${wake} 起，${sleep} 睡。`,
    debt: (hours) => `还欠 ${hours} 小时的觉。`,
    nights: (nights) => (nights === 1 ? '昨夜' : `最近 ${nights} 夜`),
  },

  mood: {
    title: '心情',
    corners: { sharp: '烦躁', bright: '雀跃', flat: '低落', warm: '安然' },
    legend: '线是今天走过的，圈是它平常待的地方。',
  },

  drives: {
    title: '想要',
    next: '接下来也许',
  },

  conversation: {
    title: '你们俩',
    empty: (name) => `还没说过话。跟${name}打个招呼吧。`,
    placeholder: (name) => `写给${name}`,
    send: '发送',
    readOnly: '模拟的生活只能看，不能动。',
    earlier: '更早的消息',
    typing: (name) => `${name}正在输入`,
    attach: '附上文件',
    tooLarge: (megabytes) => `一条消息的文件合计不能超过 ${megabytes} MB。`,
    again: '重新回答',
    edit: '修改我的消息',
  },

  intentions: {
    title: '答应的事',
    kinds: {
      read: '要读',
      look_up: '要查',
      remind: '要提醒',
      ask_after: '要问问后来怎样',
      follow: '要关注',
      unfollow: '要取消关注',
    },
    drop: '取消',
    move: '改时间……',
    when: '新的时间',
    save: '保存',
    dropped: '取消了。',
    moved: '时间改好了。',
  },

  about: {
    title: '它知道的你',
    empty: '还没有。你说起自己的事，它会记下。',
    field: '想让它知道的事',
    add: '添加',
    youSaid: (quote) => `你说“${quote}”`,
    past: '已经不是这样了',
    correct: '更正……',
    correction: '正确的说法',
    save: '保存',
    corrected: '改好了。',
  },

  letter: {
    title: '这一周',
    empty: '这周什么也没读，所以没有信。',
    plain: '这是程序拼成的简版。',
    write: '让它自己写一封',
  },

  notes: {
    title: '笔记',
    empty: '还没有笔记。同一个题目读过几篇之后，它会写一篇。',
  },

  pursuits: {
    title: '在追的题目',
    empty: '眼下没有。它关注的话题、想不通的问题，会变成要追的题目。',
    next: (question) => `下一步：${question}`,
  },

  following: {
    title: '关注',
    empty: '还没有。笔记文件夹或 OPML 文件请用 hh follow。',
    field: '网站、订阅源或话题',
    follow: '关注',
    unfollow: '取消关注',
    unfollowed: '不再关注了。',
  },

  settings: {
    title: '设置',
    sections: {
      engine: '模型和上限',
      web: '上网阅读',
      outbound: '渠道和免打扰时段',
      growth: '成长',
      plugins: '插件',
      disable: '关掉的功能',
    },
    changed: (settings) => `改过 ${settings} 项`,
    usually: (value) => `默认：${value}`,
    needsRestart: '需要重启',
    save: '保存',
    hint: '每个值先检查，再存进 config.json。清空后保存，就恢复默认值。',
  },

  calls: {
    title: '模型调用',
    empty: '没有调用记录。',
    notFound: '这次调用的记录已经不在了。',
    parts: {
      system: '系统提示',
      text: '用户提示',
      schema: 'Schema',
      answer: '回答',
      failure: '失败',
    },
  },

  outbox: {
    title: '等你点头',
    empty: '没有在等的草稿。它想对外说的话，都会先给你看。',
    approve: '同意',
    edit: '修改……',
    text: '草稿的文字',
    save: '保存',
    edited: '已保存，还要等你同意。',
    reject: '退回',
    reason: '为什么不行？它会记住。',
    verdicts: { approved: '同意了', rejected: '退回了', withdrawn: '撤回了' },
  },

  questions: {
    title: '还在想',
    empty: '眼下没有悬着的问题。读了东西就会有。',
    since: (day) => `${day}起`,
    ponders: (tries) => `想过 ${tries} 回`,
    missing: (what) => `还缺：${what}`,
    closed: (day) => `${day}想通了`,
    more: (more) => `还有 ${more} 个`,
  },

  beliefs: {
    title: '相信',
    tabs: { lately: '最近', surest: '最有把握', reversed: '改过主意' },
    search: '找找它的看法',
    empty: '还没有看法。要信一件事，得先读到，还得引得出原话。',
    noMatch: '没有这样的看法。',
    sources: (sources) => `${sources} 个来源`,
    notHeld: '不信',
    nearMisses: '没有看法含这些词。最接近的是：',
    against: '相反的说法',
    notFound: '它已经没有这个看法了。',
  },

  journal: {
    title: '日记',
    empty: '日记还空着。心里留下了什么，它才会写。',
    pick: '选一天的日记',
    earlier: '上一篇',
    later: '下一篇',
    latest: '最新一篇',
    nothingOn: (day) => `${day}没有写。这是最近的一篇。`,
    dreams: '梦',
  },

  interests: {
    title: '着迷',
    empty: '暂时没有特别喜欢的。',
    legend: '越大越喜欢。空心的是最近读腻了的。',
  },

  sources: {
    title: '信得过谁',
    empty: '每个网站都还是生人。',
    record: (reads, worth) => `读过 ${reads} 篇，${worth} 值得读`,
  },

  bets: {
    title: '直觉准不准',
    empty: '每读一篇之前，它都先赌值不值得读。现在赌得还少，看不出准不准。',
    chanceAxis: '事先的把握',
    wonAxis: '真值得读的比例',
    score: (bets, brier, constant) =>
      `越贴着斜线，越有自知之明。最近 ${bets} 次的 Brier 分是 ${brier}，` +
      `总猜同一个数最好是 ${constant}。`,
  },

  money: {
    title: '开销',
    ofCeiling: (ceiling) => `今天最多 ${ceiling}`,
    calls: (calls, ceiling) => `调用模型 ${calls} 次，上限 ${ceiling} 次`,
    byDay: (days) => `最近 ${days} 天`,
    byAct: '花在哪儿',
    other: '其他',
    empty: '最近没花钱。',
  },
};
