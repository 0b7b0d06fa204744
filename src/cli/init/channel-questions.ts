// Asks the owner for the channel and its address, if no flag gave them.
import { t } from '../../lib/translate.ts';
import type { ChannelSettings } from '../channel-variables.ts';
import { CHANNELS } from './channels.ts';
import { type Choices, parseChannel, parseChannelUrl } from './choices.ts';
import { channelOf, optionsOf } from './plan-channel.ts';
import { type Ask, printMenu } from './terminal.ts';

/** Resolves to undefined if the saved channel is to stay as it is. */
function askName(ask: Ask, saved: ChannelSettings) {
  const rows = Object.entries(CHANNELS).map(([name, { about }]) => [name, about]);
  const pick = printMenu(t`Where will it talk to you?`, rows);
  return ask(t`Channel`, channelOf(saved), (text) => parseChannel(pick(text)));
}

async function askUrl(ask: Ask, channel: string, saved: ChannelSettings) {
  const server = CHANNELS[channel]?.server;
  if (!server) return undefined;

  const usual = optionsOf(saved, channel).baseUrl ?? server.usual;
  for (;;) {
    const url = await ask(server.question, usual ?? t`required`, parseChannelUrl);
    if (url || usual) return url;
  }
}

export async function askChannel(
  ask: Ask,
  given: Choices,
  saved: ChannelSettings,
): Promise<Choices> {
  if (given.channelUrl) return {};

  const channel = given.channel ?? (await askName(ask, saved));
  return { channel, channelUrl: channel && (await askUrl(ask, channel, saved)) };
}
