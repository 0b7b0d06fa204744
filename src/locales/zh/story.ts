// The fixed words of the story, and the fixed messages to people, in Chinese.
import { inTurn } from '../../lib/deck.ts';
import type { Locale } from '../types.ts';
import { rest } from './rest.ts';

const title = (text: string) => `《${text.replaceAll('《', '〈').replaceAll('》', '〉')}》`;
const list = (items: readonly string[]) => items.join('、');

function keptOf(titles: readonly string[]): string {
  return titles.length === 0 ? '没有想看的。' : `留下了${titles.map(title).join('')}。`;
}

const HELD_ABOUT: ((topic: string) => string)[] = [
  (topic) => `差点跟你说${topic}的事。`,
  (topic) => `${topic}的事，本想跟你聊两句。`,
  (topic) => `${topic}的事写了个开头，停下了。`,
  (topic) => `想找你说说${topic}的事。`,
  (topic) => `${topic}的事，先搁在我这儿。`,
  (topic) => `${topic}的事到了嘴边，又咽回去了。`,
  (topic) => `为${topic}的事攒了句话，没发。`,
];

export const story: Locale['story'] = {
  labelWidth: 2,

  labels: {
    wake: '醒',
    orient: '想',
    browse: '翻',
    search: '翻',
    read: '读',
    wander: '读',
    read_note: '读',
    compare_note: '想',
    dig: '挖',
    pursue: '挖',
    ponder: '想',
    reconcile: '想',
    journal: '写',
    idle: '闲',
    heard: '听',
    reply: '说',
    reach_out: '说',
    send_reminder: '说',
    greet: '说',
    join_in: '说',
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

  weekdays: ['星期日', '星期一', '星期二', '星期三', '星期四', '星期五', '星期六'],
  shortWeekdays: ['周日', '周一', '周二', '周三', '周四', '周五', '周六'],
  date: (year, month, day, weekday) => `${year}年${month}月${day}日${weekday}`,

  you: '你',
  guest: (name) => `${name}（客人）`,
  group: (name) => `群「${name}」`,
  sentence: (text) =>
    !text || /[.!?…。！？][”」）]?$/.test(text) ? text : `${text.replace(/[，；：、]$/, '')}。`,

  join: (parts) => parts.join(''),

  born: '头一回醒来。',
  ...rest,
  roused: '被提前叫醒了。',
  back: (days) => (days < 2 ? '醒了。好像漏掉了一夜。' : `醒了。好像漏掉了 ${days} 天。`),
  spent: '今天的脑子用完了。',
  savesForTalk: '今天不读了，剩下的留着聊天。',
  journaled: (opening) => `写了日记：“${opening}”`,
  diary: '日记',
  note: '笔记',
  heard: (who, text) => `${who}：${text}`,
  saidTo: (who, text) => `对${who}：${text}`,

  wentThrough: (places) => `翻了翻 ${list(places)}。`,
  searchedFor: (query) => `搜了“${query}”。`,
  oneVoice: (claim) => `这件事我只有一个来源，别的都是转抄：${claim}`,
  searchedInVain: (query) => `搜了“${query}”，没搜到新东西。`,
  lookedUp: (query) => `答应过的，查了“${query}”。`,
  browsed: (places, kept) => `翻了翻 ${list(places)}。${keptOf(kept)}`,
  searched: (query, kept) => `搜了“${query}”。${keptOf(kept)}`,
  nothingNew: (places) => `去 ${list(places)} 看了一眼，没有新东西。`,

  verdicts: { right: '猜中了。', partly: '猜中一半。', wrong: '猜错了。' },
  learned: (name, found) => `读${title(name)}：${found}`,
  opened: (name, via, isFamiliar) =>
    via
      ? `顺着${title(via)}里的链接，读了${title(name)}。`
      : `${isFamiliar ? '又读了一篇也叫' : '读了'}${title(name)}${isFamiliar ? '的' : ''}。`,
  openedAsAsked: (name) => `答应过的，读了${title(name)}。`,
  read: (opened, bet, verdict, found) => `${opened}我赌的是：${bet}${verdict}${found}`,

  gaveUp: (claim) => `这下我改主意了，收回这句：“${claim}”`,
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
  filtered: (site) => `放弃了 ${site} 的一篇文章，模型服务商拒绝处理它的内容。`,
  dugInVain: (topic) => `想挖一挖${topic}，可材料太少。`,
  dugAgain: (topic) => `又翻了翻${topic}，笔记没什么可添的。`,
  sources: '出处',

  thePublic: '大家',
  spentToYou: '今天的脑子用完了，明天回你。',
  ceilingReached: (usd, calls) =>
    `（再答一次可能超过今天的上限：engine.maxUsdPerDay 是 ${usd}，engine.maxCallsPerDay 是 ${calls} 次。）`,
  enoughForToday: '今天只能聊到这儿了，明天回你。',
  noAnswer: {
    failing: '现在没法回你：我的模型出了故障。消息我收到了，恢复后就回。',
    noCredit: '现在没法回你：模型的额度用完了。消息我收到了，有额度了就回。',
    toGuest: '现在没法回你。消息我收到了，能回的时候就回。',
    writeAgain: '弄好了跟我说一声，我马上再试。',
    byFallback: '（我平时用的模型不能用，现在是备用模型在答。）',
    unusable: '模型给出的回答没法用。运行 hh calls 可以看到；换个大一些的模型也许能解决。',
    seeDoctor: '运行 hh doctor --call 可以看到原因和解决办法。',
    refused: '这条我没法回：模型服务商拒绝了里面的内容。我先把它放一边，我们可以接着聊。',
    partlyRefused: '（有一条消息被模型服务商拒绝了，我回的时候没看到它。）',
  },

  message: {
    kinds: {
      picture: '图片',
      voice: '语音',
      file: '文件',
      video: '视频',
      sticker: '表情',
      location: '位置',
      contact: '名片',
      poll: '投票',
      reaction: '表态',
      other: '附件',
    },
    notTakenIn: (what) => `${what}，没能打开`,
    replyingTo: (name, text) => `回复${name}：“${text}”`,
    forwarded: (name, text) => `转发自${name}${text && `：“${text}”`}`,
    owner: (name) => `${name}（主人）`,
    someone: '某人',
    edited: '已编辑',
    deleted: '删了一条消息',
  },

  retraction: (wrong, now) => `我跟你说过“${wrong}”现在我不这么看了。${now}`,

  care: {
    first:
      '谢谢你告诉我，这件事我很当真。我是个程序，没法到你身边，所以请你现在就找一个人。' +
      '如果你或别人有危险，马上打 120 或 110（不在中国大陆就打当地的急救电话）。' +
      '想找人说话，可以打心理援助热线 12356。现在有谁能过来陪你吗？',
    again:
      '你的消息我收到了，我很在意你。我这会儿没法好好思考，别等我：' +
      '找身边的人，或者打心理援助热线 12356，紧急就打 120。',
    pointer:
      '如果你或别人有危险，请马上打 120 或 110（不在中国大陆就打当地的急救电话）。' +
      '想找人说话，可以打心理援助热线 12356。',
  },

  contact: {
    more: '（以后我会多主动找你。）',
    less: '（以后我会少主动找你。）',
    pause: (until) => `（${until} 之前我不主动找你。提醒照常。）`,
    resume: '（我又可以主动找你了。）',
  },

  heldAbout: (topic, because, turn = 0) => `${inTurn(HELD_ABOUT, turn)(topic)}${because}`,
  yourNews: '你上回提',
  held: (gist, because) => `差点把这个写给你：${gist}${because}`,
  heldBecause: {
    quiet: '这个钟点不合适。',
    paused: '你说过想清静清静。',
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
    howTo: '用 hh approve ID 批准，或者 hh reject ID 理由 否掉。hh outbox edit ID 可以修改帖子。',
    edited: (id) => `改好了，id 也换了。要发出去：hh approve ${id}`,
    approved: '批准了。',
    rejected: '否掉了。',
    rejectedWithReason: '否掉了。理由它会记住。',
  },
};
