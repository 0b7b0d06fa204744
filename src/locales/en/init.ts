// The English words with which `hh init` imports a persona and sets a channel up.

export const init = {
  /** Written into a persona that is made from a character card. */
  card: {
    /** Replaces {{user}} if the owner's name is not known. */
    user: 'my person',
    /** The same in the greeting, which is said to the owner. */
    you: 'friend',
    identity: (name: string) =>
      `I am ${name}. The description below is of me, whether it says "I", "you" or my name.`,
    scenario: 'The setting:',
    samples: 'Samples of how I talk:',
  },

  /** The labels of the bullets in an OpenClaw workspace, in lower case. */
  workspaceLabels: {
    name: ['name'],
    creature: ['creature'],
    vibe: ['vibe'],
    ownerNickname: ['what to call them'],
    ownerName: ['name'],
  },

  channels: {
    heading: (channel: string) => `To set ${channel} up:`,
    telegram: [
      'In Telegram, send /newbot to @BotFather, and choose a name.',
      'Export the token that it gives you as TELEGRAM_BOT_TOKEN.',
    ],
    matrix: [
      'Make an account for the bot on that homeserver, and log in as the bot.',
      'Export its access token as MATRIX_TOKEN. In Element it is under Settings, Help & About.',
      'Do not log that session out: the token would end with it.',
      'From your own account, invite the bot to a room without encryption.',
    ],
    discord: [
      'Make an application at https://discord.com/developers/applications.',
      'Under Bot, turn on Message Content Intent. Reset the token, and export it as DISCORD_BOT_TOKEN.',
      'Under OAuth2, make a link with the scope "bot", and add the bot to a server that you are in.',
    ],
    onebot: (server: string, listener: string) => [
      "Log the bot's QQ account in to a OneBot 11 server such as NapCat, and add it as your friend.",
      `There, add an HTTP server at ${server}. Export its token as ONEBOT_TOKEN.`,
      `Add an HTTP client that posts to ${listener}. Export its token, or secret, as ONEBOT_SECRET.`,
      'If that server is in a container or on another machine, set "plugins.onebot.host" too.',
    ],
    ntfy: (address: string) => [
      `In the ntfy app, subscribe to ${address}`,
      'Whoever knows that address can read it, so keep it to yourself.',
      'If your server asks for a login, export an access token as NTFY_TOKEN.',
    ],
    sendCode: (minutes: number) =>
      `Once "hh run" is running, send this code to the bot in a private chat, within ${minutes} minutes:`,
    newCode: 'It works once. "hh pair" makes a new one.',
    hasOwner: (channel: string) =>
      `It already knows you on ${channel}. To change your account there, "hh pair" makes a code.`,
  },
};
