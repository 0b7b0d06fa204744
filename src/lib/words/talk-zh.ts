// What it says, in fixed words, about speaking and not speaking, in Chinese.
import type * as en from './talk-en.ts';

export const talk: typeof en.talk = {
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
};
