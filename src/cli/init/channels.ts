// The channels to the owner that `hh init` can set up. The locales say how to get each one's token.
import { t } from '../../lib/translate.ts';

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
  cli: { about: t`only this terminal, with "hh chat"` },
  telegram: { about: t`a Telegram bot`, isChatApp: true },
  matrix: {
    about: t`a Matrix account, in rooms without encryption`,
    isChatApp: true,
    server: { question: t`The bot's homeserver, such as https://matrix.org` },
  },
  discord: { about: t`a Discord bot`, isChatApp: true },
  onebot: {
    about: t`QQ, through a OneBot 11 server such as NapCat`,
    isChatApp: true,
    server: { question: t`OneBot server`, usual: 'http://127.0.0.1:3000' },
  },
  ntfy: { about: t`pushes to your phone, which you cannot answer` },
};
