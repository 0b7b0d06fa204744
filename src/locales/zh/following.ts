// The words of following feeds, folders and topics, in Chinese.
import type { Locale } from '../types.ts';

export const following: Locale['following'] = {
  kinds: {
    follow: '我的那个人要我订阅网站（"url"）或关注话题（"about"）',
    unfollow: '我的那个人要我退订或不再关注',
  },

  feeds: (number, isAfterNames) => `${isAfterNames ? '另外 ' : ''}${number} 个订阅源`,

  onlyOwner: '我关注什么，只有我的那个人能定。',
  noPaths: '文件夹和文件要用 "hh follow" 和 "hh unfollow" 命令。',
  needsAddress: '得把网址发给我。',
  noFeed: '那里没找到订阅源。',
  full: (limit) => `已经有 ${limit} 个，到上限了。`,
  couldNot: (name, why) => `没能关注 ${name}：${why}`,
  already: (name) => `本来就在关注 ${name}`,
  followsFeed: (name) => `订阅好了：${name}`,
  followsTopic: (topic) => `开始关注话题“${topic}”了。这几个字会发给搜索引擎。`,
  unfollowed: (name) => `不再关注 ${name}`,
  notFollowed: (name) => `我没在关注“${name}”，所以什么都没改。`,
  inConfig: (name) => `${name} 写在配置里，只有你能从那里删掉。`,
  which: (names) => `对得上的不止一个，所以什么都没改。是哪个？\n${names.join('\n')}`,
  feedWords: /rss|的?(?:订阅源|博客|网站|话题)|[这那]个/gi,

  command: {
    none: '它还没有关注什么。可以给 "hh follow" 一个订阅源、网站、OPML 文件、文件夹或话题。',
    kinds: { feed: '订阅源', folder: '文件夹', topic: '话题' },
    followed: (kind, name) => `已关注${kind} ${name}`,
    already: (kind, name) => `本来就在关注${kind} ${name}`,
    unfollowed: (kind, name) => `不再关注${kind} ${name}`,
    unfollowedFeeds: (number) => `退订了 ${number} 个订阅源。`,
    publicTopic:
      '这几个字会发给搜索引擎。它和人设里的兴趣一样是公开的；加 --private 就不会让客人知道，也不会写进帖子。',
    privateTopic: '这几个字会发给搜索引擎。由此得来的东西只有你能看到。',
    folder: '它只读不写，由此得来的东西只有你能看到。',
    imported: (added, known, refused) =>
      `新订阅 ${added} 个。${known > 0 ? `重复或已订阅 ${known} 个。` : ''}${refused > 0 ? `没能订阅 ${refused} 个。` : ''}`,
    checkedLater: '接下来几步它会去取。取不到的，之后 "hh follow" 会列出来。',
    private: '私密',
    inConfig: '配置',
    unchecked: '还没取过',
    answered: (time) => `正常 ${time}`,
    failing: (since, cause) => `${since} 起取不到：${cause}`,
    pursued: (rounds, findings) => `查了 ${rounds} 轮，有 ${findings} 条发现`,
    ended: (date) => `${date} 告一段落`,
    missing: '文件夹不见了',
    total: (feeds, limit, failing) =>
      `${feeds} 个订阅源，上限 ${limit} 个${failing > 0 ? `；${failing} 个取不到` : ''}。`,
  },
};
