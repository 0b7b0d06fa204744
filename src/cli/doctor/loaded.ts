// The checks of a life whose plugins are loaded: its identity, channels, sandbox and plugins.
import type { App, PluginStatus } from '../../boot.ts';
import { OWNER } from '../../lib/audience.ts';
import { didYouMean } from '../../lib/text.ts';
import { FILES_BY_PART, type PartName } from '../../voice/identity.ts';
import { type Finding, fault, faultsIn, note, ok } from './finding.ts';

const FILES_OF: Partial<Record<PartName, string[]>> = {
  ...FILES_BY_PART,
  keepers: ['sponsors.json'],
};

export async function checkIdentity({ voice, persona }: App): Promise<Finding[]> {
  const parts = await voice.parts(OWNER);

  return parts
    .filter(({ cutBytes }) => cutBytes > 0)
    .map(({ name, bytes, cutBytes, budget }) => {
      const files = FILES_OF[name]?.join(' or ');
      const size = `${bytes + cutBytes} bytes, and is cut to its budget of ${budget}`;
      const cause = `The part "${name}" of its identity is ${size}.`;
      return files
        ? fault(cause, `Shorten ${files} in ${persona.folder}, or raise engine.contextTokens.`)
        : note(cause);
    });
}

export function checkChannels({ config, outlets: { channels } }: App): Finding[] {
  const { toOwner, toWorld } = config.outbound;
  const known = channels.all().map(({ name }) => name);

  const undefinedOnes = Object.entries({ toOwner, toWorld })
    .filter(([, { channel }]) => !known.includes(channel))
    .map(([key, { channel }]) => {
      const setting = `"outbound.${key}.channel" is "${channel}"`;
      const hint = didYouMean(channel, known);
      return config.disables('channel', channel)
        ? fault(`${setting}, which is disabled.`, `Take "channel:${channel}" out of "disable".`)
        : fault(`${setting}, which no plugin defines.`, `Load its plugin, or use "cli".${hint}`);
    });

  const unready = channels.all().flatMap((channel) => {
    const missing = channel.lacks?.();
    return missing ? faultsIn(`Channel ${channel.name}: ${missing}`, 'Set that up.') : [];
  });

  const faults = [...undefinedOnes, ...unready];
  if (faults.length > 0) return faults;
  return [ok(`${toOwner.channel} to the owner, ${toWorld.channel} to the world`)];
}

export async function checkSandbox({ sandbox }: App, plugins: PluginStatus[]): Promise<Finding[]> {
  const missing = await sandbox.lacks();
  if (!missing) return [ok('ready')];

  const isNeeded = plugins.some(({ name, status }) => name === 'experiment' && status === 'loaded');
  return isNeeded
    ? faultsIn(missing, 'Set one up, or take out the "experiment" plugin.')
    : [note(`${missing} Nothing that is loaded needs it.`)];
}

function troubleOf({ name, status, file, reason }: PluginStatus): Finding[] {
  const which = `${name} (${file ?? 'built in'})`;
  // To disable a name that is taken would switch off the plugin that has it.
  const without = reason?.includes('name is taken')
    ? 'delete the file'
    : `add "plugin:${name}" to "disable"`;

  if (status === 'failed') return [fault(`${which} failed: ${reason}`, `Mend it, or ${without}.`)];
  if (status !== 'waiting') return [];

  const fix = `Load a plugin that provides that, or ${without}.`;
  return [fault(`${which} is waiting: ${reason}`, fix)];
}

export function checkPlugins({ config, net }: App, plugins: PluginStatus[]): Finding[] {
  const loaded = plugins.filter(({ status }) => status === 'loaded');
  const findings = [ok(`${loaded.length} loaded`), ...plugins.flatMap(troubleOf)];

  const wantsBrave = config.plugins.brave !== undefined && !config.disables('search', 'brave');
  if (wantsBrave && !net?.secret('BRAVE_API_KEY')) {
    const cause = '"plugins.brave" is set but BRAVE_API_KEY is not, so Brave is never searched.';
    findings.push(fault(cause, 'Export the key, or take "plugins.brave" out of the config.'));
  }
  return findings;
}
