// Keeps the kernel's plugins in step with the files. A change that does not work is taken back, so
// the last good version goes on running.

import type { Kernel, Plugin } from '../kernel.ts';
import { messageOf } from '../lib/fault.ts';
import { didYouMean, oneLine } from '../lib/text.ts';
import type { Config } from '../runtime/config.ts';
import { findPlugins, importPlugin, stemOf, versionOf } from './files.ts';

export interface PluginStatus {
  name: string;
  status: 'loaded' | 'waiting' | 'failed' | 'disabled';
  /** Absent for a built-in plugin. */
  file?: string;
  /** Why it waits or failed, or why an earlier version of its file is what runs. */
  reason?: string;
  /** What it has defined, as `disable` names them. */
  defines: string[];
}

interface Entry {
  name: string;
  file?: string;
  version?: string;
  /** Present while the kernel has it. */
  running?: { plugin: Plugin<unknown>; unload(): Promise<void> };
  trouble?: string;
}

/** The failures that another file's change can mend. */
const CLASH = /name is taken|already defined|already provides/;

export type Host = ReturnType<typeof createHost>;

export function createHost(
  kernel: Kernel,
  config: Config,
  fence: (plugin: Plugin<unknown>) => Plugin<unknown>,
) {
  const entries = new Set<Entry>();
  /** The services that the life stands on, which cannot be swapped under it. */
  const vital = new Set<string>();

  const builtInNames = new Set<string>();

  const scopeOf = ({ running }: Entry) =>
    kernel.plugins().find((one) => one.plugin === running?.plugin);

  function reasonOf(entry: Entry): string | undefined {
    const { status, lacks = [], error } = scopeOf(entry) ?? {};
    if (status === 'failed') return oneLine(messageOf(error));
    if (status !== 'waiting') return undefined;

    const services = [...kernel.services().keys()];
    const isTypo = lacks.length === 1 && !vital.has(`${lacks[0]}`);
    return `it lacks ${lacks.join(', ')}.${isTypo ? didYouMean(`${lacks[0]}`, services) : ''}`;
  }

  async function start(entry: Entry, plugin: Plugin<unknown>, options: unknown) {
    const rival = [...entries].find((one) => one.running && one.name === plugin.name);
    entry.name = plugin.name;

    // A built-in plugin that is disabled leaves its name free for an outside one.
    const isStandIn = entry.file !== undefined && builtInNames.has(plugin.name);
    if (config.disables('plugin', plugin.name) && !isStandIn) return;
    if (rival) throw new Error(`its name is taken by ${rival.file ?? 'a built-in plugin'}`);

    if (entry.file) config.pluginFiles.set(plugin.name, entry.file);
    entry.running = { plugin, unload: await kernel.load(plugin, options) };
  }

  async function stop(entry: Entry) {
    const holdsUp = [...kernel.services()].find(
      ([service, provider]) => entry.running && provider === entry.name && vital.has(service),
    );
    if (holdsUp) throw new Error(`the life stands on its service "${holdsUp[0]}": restart hh`);

    await entry.running?.unload();
    entry.running = undefined;
  }

  const startOutside = (entry: Entry, plugin: Plugin<unknown>) =>
    start(entry, plugin, config.plugins[plugin.name] ?? {});

  async function reload(entry: Entry, file: string) {
    const good = scopeOf(entry)?.status === 'loaded' ? entry.running?.plugin : undefined;
    entry.version = versionOf(file);
    entry.trouble = undefined;

    try {
      const plugin = fence(await importPlugin(file));
      await stop(entry);
      await startOutside(entry, plugin);
      if (good && reasonOf(entry)) throw new Error(reasonOf(entry));
    } catch (error) {
      const isSwitchedOff =
        !good && !builtInNames.has(entry.name) && config.disables('plugin', entry.name);
      entry.trouble = isSwitchedOff ? undefined : oneLine(messageOf(error));
      if (entry.running?.plugin === good) return;

      await entry.running?.unload();
      entry.running = undefined;
      if (good) await startOutside(entry, good);
    }
  }

  /** Loads, reloads and unloads whatever has changed. Resolves to the files that had. */
  async function sync(): Promise<string[]> {
    const files = findPlugins(config);
    const changed: string[] = [];

    for (const entry of [...entries]) {
      if (!entry.file || !entry.version || files.includes(entry.file)) continue;

      changed.push(entry.file);
      entry.version = undefined;
      await stop(entry).then(
        () => entries.delete(entry),
        (error: unknown) => (entry.trouble = messageOf(error)),
      );
    }

    for (const file of files) {
      const entry = [...entries].find((one) => one.file === file) ?? { name: stemOf(file), file };
      const mayFitNow = changed.length > 0 && CLASH.test(statusOf(entry).reason ?? '');
      if (entry.version === versionOf(file) && !mayFitNow) continue;

      entries.add(entry);
      await reload(entry, file);
      changed.push(file);
    }
    return changed;
  }

  async function addBuiltIn(plugin: Plugin<unknown>, options: unknown) {
    const entry = { name: plugin.name };
    for (const service of plugin.inject ?? []) vital.add(service);
    builtInNames.add(plugin.name);

    await start(entry, plugin, options);
    entries.add(entry);
  }

  function statusOf(entry: Entry): PluginStatus {
    const { name, file, trouble } = entry;
    const state = scopeOf(entry)?.status ?? (trouble ? 'failed' : 'disabled');
    const status = state === 'starting' || state === 'stopping' ? 'waiting' : state;
    const defines = entry.running ? config.definedBy(name) : [];
    return { name, status, file, reason: trouble ?? reasonOf(entry), defines };
  }

  return { addBuiltIn, sync, vital, statuses: () => [...entries].map(statusOf) };
}

export function troubleWith({ name, status, file, reason }: PluginStatus): string | undefined {
  const verb = { loaded: 'runs as it was, since its change failed', waiting: 'is waiting' };
  const what = status === 'loaded' || status === 'waiting' ? verb[status] : 'failed';
  return reason && `Plugin ${name}${file ? ` (${file})` : ''} ${what}: ${reason}`;
}
