// Plans the channel to the owner: its part of the config, and a pairing code if it needs one.

import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { invite } from '../../features/conversation/chats/invitations.ts';
import { allMembers } from '../../features/conversation/queries.ts';
import { OWNER } from '../../lib/audience.ts';
import { createCalendar } from '../../lib/calendar.ts';
import { Fault } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';
import { isRecord } from '../../lib/validate.ts';
import type { Paths } from '../../runtime/paths.ts';
import { FORMAT_FILE } from '../../store/state.ts';
import { openStore } from '../../store/store.ts';
import type { Store } from '../../store/types.ts';
import type { ChannelSettings } from '../channel-variables.ts';
import { type Change, checkWritable } from './change.ts';
import { CHANNELS, DEFAULT_CHANNEL } from './channels.ts';
import type { Choices } from './choices.ts';

export interface ChannelOptions {
  baseUrl?: string;
  topic?: string;
  host?: string;
  port?: number;
  owner?: string | number;
}

export interface ChannelPlan {
  name: string;
  options: ChannelOptions;
  /** The whole config, with this channel. */
  config: ChannelSettings;
  change: Change;
  /** The pairing code, once `change` has made one. */
  code?: string;
}

/** Whoever knows an ntfy topic can read it. */
const TOPIC_RANDOM_BYTES = 12;

export const channelOf = ({ outbound }: ChannelSettings) =>
  outbound?.toOwner?.channel ?? DEFAULT_CHANNEL;

export function optionsOf({ plugins }: ChannelSettings, name: string): ChannelOptions {
  const options = plugins?.[name];
  return isRecord(options) ? options : {};
}

const pairedOn = (store: Store, name: string) =>
  allMembers(store).filter(({ app, pairedAt }) => app === name && pairedAt);

function chooseOptions(saved: ChannelSettings, name: string, baseUrl?: string): ChannelOptions {
  const channel = CHANNELS[name];
  const options = { ...optionsOf(saved, name), ...(baseUrl && { baseUrl }) };

  if (baseUrl && (!channel || name === DEFAULT_CHANNEL)) {
    throw new Fault(
      'usage',
      t`The channel "${name}" takes no --channel-url. Name another with --channel.`,
    );
  }
  if (channel?.server && !channel.server.usual && !options.baseUrl) {
    throw new Fault(
      'usage',
      t`The channel "${name}" needs --channel-url. ${channel.server.question}.`,
    );
  }

  if (name === 'ntfy') options.topic ??= `hh-${randomBytes(TOPIC_RANDOM_BYTES).toString('hex')}`;
  return options;
}

/** A plugin loads if it has an entry. So the earlier app gets one, if somebody is paired there. */
function chooseConfig(saved: ChannelSettings, name: string, options: ChannelOptions, store: Store) {
  const earlier = channelOf(saved);
  const plugins = { ...saved.plugins };
  if (Object.keys(options).length > 0) plugins[name] = options;
  if (name !== earlier && pairedOn(store, earlier).length > 0) plugins[earlier] ??= {};

  const outbound = { ...saved.outbound, toOwner: { ...saved.outbound?.toOwner, channel: name } };
  return {
    ...saved,
    ...(name !== earlier && { outbound }),
    ...(Object.keys(plugins).length > 0 && { plugins }),
  };
}

/** Undefined if the owner chose no channel. */
export function planChannel(
  paths: Paths,
  saved: ChannelSettings,
  { channel, channelUrl }: Choices,
) {
  if (!channel && !channelUrl) return undefined;

  const earlier = channelOf(saved);
  const name = channel ?? earlier;
  const options = chooseOptions(saved, name, channelUrl);
  const store = openStore({ folder: paths.state, mode: 'read-only', command: 'hh init' });
  const config = chooseConfig(saved, name, options, store);

  const hasOwner =
    options.owner !== undefined || pairedOn(store, name).some(({ person }) => person === OWNER);
  const needsCode = CHANNELS[name]?.isChatApp && !hasOwner;
  // The code's digest is saved in the state folder, so that must take a file.
  if (needsCode) checkWritable(join(paths.state, FORMAT_FILE.file));

  const staysOn = name !== earlier && CHANNELS[earlier]?.isChatApp && config.plugins?.[earlier];
  const details = [
    options.baseUrl && t`The server is ${options.baseUrl}`,
    staysOn && t`It still answers on ${earlier}, until you take "plugins.${earlier}" out.`,
  ];

  const change: Change = (report) => {
    report(t`Channel: ${name}, in ${paths.config}`);
    for (const line of details) if (line) report(`         ${line}`);

    const time = { ...createCalendar(), simulated: false, now: Date.now };
    if (needsCode) plan.code = invite({ store, time }, 'owner');
  };

  const plan: ChannelPlan = { name, options, config, change };
  return plan;
}
