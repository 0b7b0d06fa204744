// The words of following feeds, folders and topics, in English.

const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? '' : 's'}`;

export const following = {
  /** For the reply prompt. */
  kinds: {
    follow: 'my owner wants me to keep up with a site or feed ("url"), or a topic ("about")',
    unfollow: 'my owner wants that to stop',
  },

  /** In the story: the feeds that it does not name. */
  feeds: (number: number, isAfterNames: boolean) =>
    count(number, isAfterNames ? 'more feed' : 'feed'),

  // In talk.
  onlyOwner: 'Only my owner chooses what I follow.',
  noPaths: 'A folder or a file needs the commands "hh follow" and "hh unfollow".',
  needsAddress: 'I need its address from you.',
  noFeed: 'I found no feed there.',
  full: (limit: number) => `I follow ${limit} already, which is my limit.`,
  couldNot: (name: string, why: string) => `I couldn't follow ${name.trim()} - ${why}`,
  already: (name: string) => `I already follow ${name}`,
  followsFeed: (name: string) => `I now follow the feed ${name}`,
  followsTopic: (topic: string) =>
    `I now follow the topic "${topic}". Those words will go to the search engine.`,
  unfollowed: (name: string) => `I no longer follow ${name}`,
  notFollowed: (name: string) => `I follow nothing called "${name}", so nothing has changed.`,
  inConfig: (name: string) => `${name} is in my config, and only you can take it out there.`,
  which: (names: readonly string[]) =>
    `That fits more than one, so nothing has changed. Which is it?\n${names.join('\n')}`,
  /** Words around the name of a feed or a topic that are no part of it. */
  feedWords: /['’]s\b|\b(?:rss|feed|blog|site|website|topic|newsletter)\b/gi,

  /** What `hh follow` and `hh unfollow` print. */
  command: {
    none: 'It follows nothing. Give "hh follow" a feed, a site, an OPML file, a folder or a topic.',
    kinds: { feed: 'feed', folder: 'folder', topic: 'topic' },
    followed: (kind: string, name: string) => `Following the ${kind} ${name}`,
    already: (kind: string, name: string) => `Already following the ${kind} ${name}`,
    unfollowed: (kind: string, name: string) => `No longer following the ${kind} ${name}`,
    unfollowedFeeds: (number: number) => `No longer following ${count(number, 'feed')}.`,
    publicTopic:
      'Its words go to the search engine. It is public, like the interests of the persona; --private keeps it from guests and posts.',
    privateTopic: 'Its words go to the search engine. What comes of it is yours alone.',
    folder: 'It is only read, and what comes of it is yours alone.',
    imported: (added: number, known: number, refused: number) =>
      [
        `Following ${count(added, 'new feed')}.`,
        known > 0 && `Repeated or already followed: ${known}.`,
        refused > 0 && `Not followed: ${refused}.`,
      ]
        .filter(Boolean)
        .join(' '),
    checkedLater: 'They are fetched in its next steps. "hh follow" then names any that fail.',
    private: 'private',
    inConfig: 'config',
    unchecked: 'not fetched yet',
    answered: (time: string) => `ok ${time}`,
    failing: (since: string, cause: string) => `failing since ${since}: ${cause}`,
    pursued: (rounds: number, findings: number) =>
      `${count(findings, 'finding')} in ${count(rounds, 'round')}`,
    ended: (date: string) => `ended ${date}`,
    missing: 'the folder is missing',
    total: (feeds: number, limit: number, failing: number) =>
      `${feeds} of at most ${limit} feeds${failing > 0 ? `, ${failing} failing` : ''}.`,
  },
};
