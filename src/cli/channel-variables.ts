// Names the environment variables that the shipped channels of a home need.

/** NTFY_TOKEN is not here, because only a protected topic needs it. */
const VARIABLES = new Map([
  ['telegram', ['TELEGRAM_BOT_TOKEN']],
  ['matrix', ['MATRIX_TOKEN']],
  ['discord', ['DISCORD_BOT_TOKEN']],
  ['onebot', ['ONEBOT_TOKEN', 'ONEBOT_SECRET']],
  ['mastodon', ['MASTODON_TOKEN']],
]);

/** The part of a config that loads channels, with or without its defaults. */
export interface ChannelSettings {
  outbound?: Partial<Record<'toOwner' | 'toWorld', { channel?: string }>>;
  plugins?: Record<string, unknown>;
}

export function channelVariablesOf({ outbound, plugins = {} }: ChannelSettings): string[] {
  const names = [outbound?.toOwner?.channel, outbound?.toWorld?.channel, ...Object.keys(plugins)];
  return [...new Set(names)].flatMap((name = '') => VARIABLES.get(name) ?? []);
}
