// Tells the owner, in the persona's language, how to get a channel's token and how to pair.
import { VALID_MINUTES } from '../../features/conversation/chats/invitations.ts';
import type { Locale } from '../../locales/types.ts';
import { CHANNELS, NTFY_SERVER, ONEBOT_LISTENER } from './channels.ts';
import type { ChannelPlan } from './plan-channel.ts';

/** A listener on every interface has no address of its own. */
const ANY_HOST = /^(?:0\.0\.0\.0|::)$/;

function listenerOf({ options }: ChannelPlan): string {
  const { host, port } = { ...ONEBOT_LISTENER, ...options };
  const name = host.includes(':') ? `[${host}]` : host;
  return `http://${ANY_HOST.test(host) ? 'THIS-MACHINE' : name}:${port}`;
}

export function setUpNotes(plan: ChannelPlan, { init: { channels: say } }: Locale): string[] {
  const { baseUrl, topic } = plan.options;
  const linesByChannel: Record<string, string[]> = {
    telegram: say.telegram,
    matrix: say.matrix,
    discord: say.discord,
    onebot: say.onebot(`${baseUrl ?? CHANNELS.onebot?.server?.usual}`, listenerOf(plan)),
    ntfy: say.ntfy(`${(baseUrl ?? NTFY_SERVER).replace(/\/+$/, '')}/${topic}`),
  };

  const lines = linesByChannel[plan.name];
  return lines ? [[say.heading(plan.name), ...lines].join('\n  ')] : [];
}

export function pairingNote({ name, code }: ChannelPlan, { init: { channels: say } }: Locale) {
  if (!CHANNELS[name]?.isChatApp) return undefined;
  return code
    ? `${say.sendCode(VALID_MINUTES)}\n\n    ${code}\n\n${say.newCode}`
    : say.hasOwner(name);
}
