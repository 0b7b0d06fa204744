// Checks what the loaded plugins provide: the identity, the channels, the sandbox and the plugins themselves.

import type { App, Booted, PluginStatus } from '../../boot.ts';
import { OWNER } from '../../lib/audience.ts';
import { didYouMean } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';
import { FILES_BY_PART, type PartName } from '../../voice/budgets.ts';
import { SHIPPED_CHANNELS } from '../../voice/channel.ts';
import { type Finding, fault, faultsOfPluginText, note, ok } from './finding.ts';

/** The persona's files that the owner can shorten, for each part of the identity. */
const EDITABLE_FILES: Partial<Record<PartName, string[]>> = {
  ...FILES_BY_PART,
  keepers: ['sponsors.json'],
};

export async function checkIdentity({ voice, persona }: App): Promise<Finding[]> {
  const parts = await voice.parts(OWNER);

  return parts
    .filter(({ cutBytes }) => cutBytes > 0)
    .map(({ name, bytes, cutBytes, budget }) => {
      const files = EDITABLE_FILES[name]?.join(t` or `);
      const size = t`${bytes + cutBytes} bytes, and is cut to its budget of ${budget}`;
      const cause = t`The part "${name}" of its identity is ${size}.`;

      return files
        ? fault(cause, t`Shorten ${files} in ${persona.folder}, or raise engine.contextTokens.`)
        : note(cause);
    });
}

export function checkChannels({ config, outlets: { channels } }: App): Finding[] {
  const { toOwner, toWorld } = config.outbound;
  const names = channels.all().map(({ name }) => name);

  const unknown = Object.entries({ toOwner, toWorld })
    .filter(([, { channel }]) => !names.includes(channel))
    .map(([key, { channel }]) => {
      const setting = t`"outbound.${key}.channel" is "${channel}"`;
      const hint = didYouMean(channel, [...names, ...SHIPPED_CHANNELS]);

      return config.disables('channel', channel)
        ? fault(t`${setting}, which is disabled.`, t`Take "channel:${channel}" out of "disable".`)
        : fault(t`${setting}, which no plugin defines.`, t`Load its plugin, or use "cli".${hint}`);
    });

  const notReady = channels.all().flatMap((channel) => {
    const missing = channel.lacks?.();
    return missing
      ? faultsOfPluginText(t`Channel ${channel.name}: ${missing}`, t`Set that up.`)
      : [];
  });

  const faults = [...unknown, ...notReady];
  if (faults.length > 0) return faults;
  return [ok(t`${toOwner.channel} to the owner, ${toWorld.channel} to the world`)];
}

export async function checkSandbox({ sandbox }: App, plugins: PluginStatus[]): Promise<Finding[]> {
  const missing = await sandbox.lacks();
  if (!missing) return [ok(t`ready`)];

  const isNeeded = plugins.some(({ name, status }) => name === 'experiment' && status === 'loaded');
  return isNeeded
    ? faultsOfPluginText(missing, t`Set one up, or take out the "experiment" plugin.`)
    : [note(t`${missing} Nothing that is loaded needs it.`)];
}

function checkPlugin({ name, status, file, reason }: PluginStatus, { loader }: Booted): Finding[] {
  const plugin = `${name} (${file ?? t`built in`})`;
  // Disabling a name that is taken would also switch off the plugin that has it.
  const remove = loader.isNameTaken(file)
    ? t`delete the file`
    : t`add "plugin:${name}" to "disable"`;

  if (status === 'failed')
    return [fault(t`${plugin} failed: ${reason}`, t`Mend it, or ${remove}.`)];
  if (status !== 'waiting') return [];

  const fix = t`Load a plugin that provides that, or ${remove}.`;
  return [fault(t`${plugin} is waiting: ${reason}`, fix)];
}

function checkBraveKey({ config, net }: App): Finding[] {
  const isWanted = config.plugins.brave !== undefined && !config.disables('search', 'brave');
  if (!isWanted || net?.secret('BRAVE_API_KEY')) return [];

  const cause = t`"plugins.brave" is set but BRAVE_API_KEY is not, so Brave is never searched.`;
  return [fault(cause, t`Export the key, or take "plugins.brave" out of the config.`)];
}

export function checkPlugins(booted: Booted): Finding[] {
  const { ctx, plugins } = booted;
  const loaded = plugins.filter(({ status }) => status === 'loaded');

  return [
    ok(t`${loaded.length} loaded`),
    ...plugins.flatMap((plugin) => checkPlugin(plugin, booted)),
    ...checkBraveKey(ctx),
    ...(ctx.life ? [] : [fault(t`Without "life" it cannot live.`, t`See "hh plugins".`)]),
  ];
}
