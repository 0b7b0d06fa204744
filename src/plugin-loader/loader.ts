// Keeps the kernel's plugins in step with the plugin files. If a changed file fails to load, its
// last good version keeps running.

import type { Kernel, Plugin } from '../kernel.ts';
import { Fault, messageOf } from '../lib/fault.ts';
import { didYouMean, oneLine } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import { valueAt } from '../lib/validate.ts';
import type { Config } from '../runtime/config.ts';
import type { Paths } from '../runtime/paths.ts';
import { whyLeftOut } from '../store/queries.ts';
import { findPlugins, importPlugin, type PluginModule, stemOf, versionOf } from './files.ts';
import { findPackages, importPackage, type PluginPackage } from './packages.ts';

export interface PluginStatus {
  name: string;
  status: 'loaded' | 'waiting' | 'failed' | 'disabled';
  /** Absent for a built-in plugin. */
  file?: string;
  /** The npm package that has its file. */
  package?: Pick<PluginPackage, 'name' | 'version'>;
  /** Why it waits or failed, or why an earlier version of its file is running. */
  reason?: string;
  /** What it has defined, by the names that `disable` uses. */
  defines: string[];
}

interface Entry {
  name: string;
  file?: string;
  version?: string;
  /** Present while the kernel has the plugin. */
  running?: { plugin: Plugin<unknown>; unload(): Promise<void> };
  /** Why the latest version of the file could not be loaded or unloaded. */
  error?: unknown;
}

export type Loader = ReturnType<typeof createLoader>;

/** Plugins are found in `paths`, the real ones. `wrap` is applied to each that is not built in. */
export function createLoader(
  kernel: Kernel,
  config: Config,
  paths: Paths,
  wrap: (plugin: Plugin<unknown>) => Plugin<unknown>,
) {
  const entries = new Set<Entry>();
  const builtInNames = new Set<string>();
  /** The services that built-in plugins inject. Their providers cannot be replaced without a restart. */
  const requiredServices = new Set<string>();
  /** The results of `preload`, by file and version. Each is used once. */
  const preloaded = new Map<string, Promise<PluginModule>>();
  /** By file. They are found once, because Node cannot reload the other modules of a package. */
  const packages = new Map<string, PluginPackage>();

  const packageOf = ({ file = '' }: Entry) => packages.get(file);
  const findFiles = () => findPlugins({ ...config, paths });
  const versionNow = (file: string) => (packages.has(file) ? 'installed' : versionOf(file));

  const scopeOf = ({ running }: Entry) =>
    kernel.plugins().find((one) => one.plugin === running?.plugin);

  async function importUnlessLeftOut(file: string): Promise<PluginModule> {
    const reason = whyLeftOut(config.paths.state, file);
    if (reason) throw new Fault('plugin', reason);

    const installed = packages.get(file);
    return installed ? importPackage(installed) : importPlugin(file);
  }

  /** Imports the plugin files without starting them. `sync` reports those that fail. */
  async function preload(): Promise<PluginModule[]> {
    const modules: PluginModule[] = [];

    async function add(file: string) {
      const module = importUnlessLeftOut(file);
      preloaded.set(`${file} ${versionNow(file)}`, module);
      await module.then((loaded) => modules.push(loaded)).catch(() => {});
    }

    const files = findFiles();
    for (const file of files) await add(file);

    const names = modules.map(({ name }) => name);
    for (const found of findPackages({ ...config, paths }, { files, names })) {
      packages.set(found.file, found);
      await add(found.file);
    }
    return modules;
  }

  function importOnce(file: string, version: string): Promise<PluginModule> {
    const key = `${file} ${version}`;
    const module = preloaded.get(key) ?? importUnlessLeftOut(file);
    preloaded.delete(key);
    return module;
  }

  /** Why the kernel has not started the plugin. */
  function reasonOf(entry: Entry): string | undefined {
    const { status, lacks = [], error } = scopeOf(entry) ?? {};
    if (status === 'failed') return oneLine(messageOf(error));
    if (status !== 'waiting') return undefined;

    const services = [...kernel.services().keys()];
    const mayBeTypo = lacks.length === 1 && !requiredServices.has(`${lacks[0]}`);
    return t`it lacks ${lacks.join(', ')}.${mayBeTypo ? didYouMean(`${lacks[0]}`, services) : ''}`;
  }

  /** Whether it failed on a name that another plugin has. A change to another file can fix that. */
  function hasConflict(entry: Entry): boolean {
    return valueAt(entry.error ?? scopeOf(entry)?.error, 'details', 'isConflict') === true;
  }

  async function start(entry: Entry, plugin: Plugin<unknown>, options: unknown) {
    const other = [...entries].find((one) => one.running && one.name === plugin.name);
    entry.name = plugin.name;

    // Disabling a built-in plugin frees its name for a replacement, which is not disabled with it.
    const isReplacement = entry.file !== undefined && builtInNames.has(plugin.name);
    const key = packageOf(entry)?.name;
    if (config.disables('plugin', plugin.name) && !isReplacement) return;
    if (key && key !== plugin.name && config.disables('plugin', key)) return;

    if (other) {
      const message = t`its name is taken by ${other.file ?? t`a built-in plugin`}`;
      throw new Fault('plugin', message, { isConflict: true });
    }

    if (entry.file) config.pluginFiles.set(plugin.name, entry.file);
    if (key) config.pluginPackages.set(plugin.name, key);
    entry.running = { plugin, unload: await kernel.load(plugin, options) };
  }

  async function stop(entry: Entry) {
    const isRequired = ([service, provider]: [string, string]) =>
      entry.running && provider === entry.name && requiredServices.has(service);
    const [required] = [...kernel.services()].find(isRequired) ?? [];
    if (required) throw new Error(t`the daemon needs its service "${required}": restart hh`);

    await entry.running?.unload();
    entry.running = undefined;
  }

  const startFromFile = (entry: Entry, plugin: Plugin<unknown>) =>
    start(entry, plugin, config.plugins[packageOf(entry)?.name ?? plugin.name] ?? {});

  async function reload(entry: Entry, file: string) {
    const lastGood = scopeOf(entry)?.status === 'loaded' ? entry.running?.plugin : undefined;
    entry.version = versionNow(file);
    entry.error = undefined;

    try {
      const plugin = wrap(await importOnce(file, entry.version));
      await stop(entry);
      await startFromFile(entry, plugin);

      const reason = lastGood && reasonOf(entry);
      if (reason) throw new Fault('plugin', reason, { isConflict: hasConflict(entry) });
    } catch (error) {
      const isDisabled =
        !lastGood && !builtInNames.has(entry.name) && config.disables('plugin', entry.name);
      entry.error = isDisabled ? undefined : (error ?? new Error(`${error}`));
      if (entry.running?.plugin === lastGood) return;

      await entry.running?.unload();
      entry.running = undefined;
      if (lastGood) await startFromFile(entry, lastGood);
    }
  }

  /** Loads, reloads and unloads whatever has changed. Resolves to the files that changed. */
  async function sync(): Promise<string[]> {
    const files = [...findFiles(), ...packages.keys()];
    const changed: string[] = [];

    for (const entry of [...entries]) {
      if (!entry.file || !entry.version || files.includes(entry.file)) continue;

      changed.push(entry.file);
      entry.version = undefined;
      await stop(entry).then(
        () => entries.delete(entry),
        (error: unknown) => (entry.error = error),
      );
    }

    for (const file of files) {
      const name = packages.get(file)?.name ?? stemOf(file);
      const entry = [...entries].find((one) => one.file === file) ?? { name, file };
      const mayLoadNow = changed.length > 0 && hasConflict(entry);
      if (entry.version === versionNow(file) && !mayLoadNow) continue;

      entries.add(entry);
      await reload(entry, file);
      changed.push(file);
    }
    return changed;
  }

  async function addBuiltIn(plugin: Plugin<unknown>, options: unknown) {
    const entry = { name: plugin.name };
    for (const service of plugin.inject ?? []) requiredServices.add(service);
    builtInNames.add(plugin.name);

    await start(entry, plugin, options);
    entries.add(entry);
  }

  /** Adds a plugin that its caller has imported. With no version, `sync` leaves it alone. */
  async function addImported(plugin: Plugin<unknown>) {
    const entry: Entry = { name: plugin.name, file: 'imported by the test' };
    await startFromFile(entry, wrap(plugin)).catch((error: unknown) => (entry.error = error));
    entries.add(entry);
  }

  function statusOf(entry: Entry): PluginStatus {
    const { name, file, error } = entry;
    const from = packageOf(entry);
    const hasError = error !== undefined;
    const state = scopeOf(entry)?.status ?? (hasError ? 'failed' : 'disabled');

    return {
      name,
      status: state === 'starting' || state === 'stopping' ? 'waiting' : state,
      file,
      ...(from && { package: { name: from.name, version: from.version } }),
      reason: hasError ? oneLine(messageOf(error)) : reasonOf(entry),
      defines: entry.running ? config.definedBy(name) : [],
    };
  }

  /** Whether the plugin in this file did not start because another plugin has its name. */
  function isNameTaken(file: string | undefined): boolean {
    const entry = [...entries].find((one) => one.file === file);
    return entry !== undefined && !entry.running && hasConflict(entry);
  }

  return {
    preload,
    addBuiltIn,
    addImported,
    sync,
    isNameTaken,
    requiredServices,
    statuses: () => [...entries].map(statusOf),
  };
}

/** A plugin's key under `plugins` in the config. */
export const configKeyOf = (plugin: PluginStatus) => plugin.package?.name ?? plugin.name;

/** A sentence on what is wrong with a plugin, if anything is. */
export function describeProblem({ name, status, file, reason }: PluginStatus): string | undefined {
  const verbs = { loaded: t`runs as it was, since its change failed`, waiting: t`is waiting` };
  const verb = status === 'loaded' || status === 'waiting' ? verbs[status] : t`failed`;
  return reason && t`Plugin ${name}${file ? ` (${file})` : ''} ${verb}: ${reason}`;
}
