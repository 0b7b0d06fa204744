// The channels to the owner that `hh init` can set up. The locales say how to get each one's token.

interface Channel {
  about: string;
  /** It is two-way, so its owner must be paired. */
  isChatApp?: boolean;
  /** The question for its `baseUrl`, if most owners have their own. Without `usual`, it needs an answer. */
  server?: { question: string; usual?: string };
}

export const DEFAULT_CHANNEL = 'cli';
export const NTFY_SERVER = 'https://ntfy.sh';
/** Where the onebot plugin listens, unless its options say otherwise. */
export const ONEBOT_LISTENER = { host: '127.0.0.1', port: 5701 };

export const CHANNELS: Record<string, Channel> = {
  cli: { about: 'only this terminal, with "hh chat"' },
  telegram: { about: 'a Telegram bot', isChatApp: true },
  matrix: {
    about: 'a Matrix account, in rooms without encryption',
    isChatApp: true,
    server: { question: "The bot's homeserver, such as https://matrix.org" },
  },
  discord: { about: 'a Discord bot', isChatApp: true },
  onebot: {
    about: 'QQ, through a OneBot 11 server such as NapCat',
    isChatApp: true,
    server: { question: 'OneBot server', usual: 'http://127.0.0.1:3000' },
  },
  ntfy: { about: 'pushes to your phone, which you cannot answer' },
};
