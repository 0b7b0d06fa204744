// Assembles a life: reads its config and persona, then loads the built-in plugins and the owner's.
import { BUILT_IN } from './built-in.ts';
import type { Simulation } from './dry/doors.ts';
import { type Config, loadConfig } from './ground/config.ts';
import type { Warn } from './ground/edited.ts';
import { checkFormat } from './ground/format.ts';
import { locate, type Paths, simulatedPaths } from './ground/home.ts';
import { copyPersona, findPersona, loadPersona } from './ground/persona.ts';
import { emptyState } from './ground/reset.ts';
import type { StoreOptions } from './ground/store.ts';
import { type Context, createKernel, type Kernel, type Plugin } from './kernel.ts';
import { codeOf, messageOf } from './lib/fault.ts';
import { oneLine } from './lib/text.ts';
import { exampleNames, findPlugins, importPlugin, stemOf } from './loader.ts';

export interface BootOptions {
  home?: string;
  /** What to call this process when another is refused the lock. */
  command?: string;
  readOnly?: boolean;
  simulation?: Simulation;
  /** Looks at the last simulated life instead, whose time stands still at this moment. */
  simulatedAt?: number;
  warn?: Warn;
}

export interface PluginStatus {
  name: string;
  status: 'loaded' | 'waiting' | 'failed' | 'disabled';
  /** Absent for a built-in plugin. */
  file?: string;
  /** Why it waits or failed. */
  reason?: string;
}

export type App = Context & { dispose(): Promise<void> };

const warnOnStderr: Warn = (message) => console.error(`hh: ${oneLine(message)}`);

/** The config and persona of a life, with its folders ready to be lived in. */
function prepare(real: Paths, options: BootOptions, warn: Warn) {
  const { simulation, simulatedAt, readOnly, command = '' } = options;
  const { folder, source } = findPersona(real);
  const config = loadConfig(real, warn);
  const persona = loadPersona(source, warn);

  if (!simulation && simulatedAt === undefined) {
    checkFormat(real.state);
    if (readOnly || source === folder) return { config, persona };

    copyPersona(source, folder);
    return { config, persona: loadPersona(folder, () => {}) };
  }

  const paths = simulatedPaths(real);
  if (simulation) {
    emptyState(paths.state, command);
    copyPersona(source, paths.persona);
  }

  const engine = { ...config.engine, backend: simulation?.backend ?? 'offline' };
  return { config: { ...config, paths, engine }, persona: loadPersona(paths.persona, () => {}) };
}

/** Loads every plugin that it can, and returns how each of them fared. */
async function loadPlugins(
  kernel: Kernel,
  config: Config,
  builtInOptions: Record<string, unknown>,
) {
  const unloaded: PluginStatus[] = [];
  const files = new Map<string, string | undefined>();

  async function load(plugin: Plugin, options: unknown, file?: string) {
    const { name } = plugin;
    if (config.disables('plugin', name)) {
      unloaded.push({ name, file, status: 'disabled' });
    } else if (files.has(name)) {
      unloaded.push({
        name,
        file,
        status: 'failed',
        reason: `its name is taken by ${files.get(name) ?? 'a built-in plugin'}`,
      });
    } else {
      files.set(name, file);
      await kernel.load(plugin, options as never);
    }
  }

  const outside = builtInOptions.owner ? [await import('./dry/owner.ts')] : [];
  for (const plugin of [...BUILT_IN, ...outside]) await load(plugin, builtInOptions[plugin.name]);

  for (const file of findPlugins(config)) {
    try {
      const plugin = await importPlugin(file);
      await load(plugin, config.plugins[plugin.name] ?? {}, file);
    } catch (error) {
      unloaded.push({
        name: stemOf(file),
        file,
        status: 'failed',
        reason: oneLine(messageOf(error)),
      });
    }
  }

  const loaded = kernel
    .plugins()
    .map(({ plugin: { name }, status, lacks, error }): PluginStatus => {
      const file = files.get(name);
      if (status === 'failed') return { name, file, status, reason: oneLine(messageOf(error)) };
      return status === 'loaded'
        ? { name, file, status }
        : { name, file, status: 'waiting', reason: `it lacks ${lacks.join(', ')}` };
    });
  return [...loaded, ...unloaded];
}

function warnOfTrouble(plugins: PluginStatus[], config: Config, warn: Warn) {
  for (const { name, status, file, reason } of plugins) {
    if (reason) {
      warn(
        `Plugin ${name}${file ? ` (${file})` : ''} ${status === 'failed' ? 'failed' : 'is waiting'}: ${reason}`,
      );
    }
  }

  config.warnOfUnmatched([...plugins.map(({ name }) => name), ...exampleNames()]);
}

export async function assemble(
  options: BootOptions = {},
): Promise<{ ctx: App; plugins: PluginStatus[] }> {
  const {
    simulation,
    simulatedAt,
    readOnly,
    command = 'a program using boot()',
    warn = warnOnStderr,
  } = options;
  const real = locate(options.home);
  const { config, persona } = prepare(real, options, warn);

  const mode = simulation ? 'buffered' : readOnly ? 'read-only' : 'durable';
  const store: StoreOptions = { folder: config.paths.state, mode, command };
  const simulated = simulatedAt === undefined ? simulation : { seed: '', start: simulatedAt };
  const doors =
    simulated && (await import('./dry/doors.ts')).simulatedDoors(simulated, persona, real.state);

  let scrub = (text: string) => text;
  const kernel = createKernel((plugin, error) =>
    warn(scrub(`Plugin ${plugin}: ${messageOf(error)}`)),
  );
  const plugins = await loadPlugins(kernel, config, {
    settings: { config, persona },
    store,
    ...doors,
  });

  // Wrong options are a mistake in the config, and stop the boot as any other there does.
  const misconfigured = kernel.plugins().find(({ error }) => codeOf(error) === 'setup');
  if (misconfigured) {
    await kernel.dispose();
    throw misconfigured.error;
  }
  warnOfTrouble(plugins, config, warn);

  // The caller is one more plugin, which uses every service there is.
  const ctx = await new Promise<Context>(
    (apply) => void kernel.load({ name: 'app', inject: kernel.services(), apply }),
  );
  scrub = ctx.net?.scrub ?? scrub;
  return { ctx: Object.assign(ctx, { dispose: kernel.dispose }), plugins };
}

/** A ready `ctx` for the life at `home`. It does not start living, and locks at its first write. */
export async function boot({ home }: { home?: string } = {}): Promise<App> {
  return (await assemble({ home })).ctx;
}
