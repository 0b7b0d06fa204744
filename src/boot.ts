// Assembles a life: reads its config and persona, then loads the built-in plugins and the owner's.
import { BUILT_IN } from './built-in.ts';
import { type Context, createKernel, type Kernel, type Plugin } from './kernel.ts';
import { codeOf, messageOf } from './lib/fault.ts';
import { oneLine } from './lib/text.ts';
import type { Purse } from './model/state.ts';
import { fenced } from './plugin-loader/deadlines.ts';
import { examplePlugins } from './plugin-loader/files.ts';
import { followPlugins } from './plugin-loader/hot-reload.ts';
import { createHost, type Host, type PluginStatus, troubleWith } from './plugin-loader/loader.ts';
import { catchStrays } from './plugin-loader/unhandled-errors.ts';
import { loadConfig } from './runtime/config.ts';
import { locate, type Paths, simulatedPaths } from './runtime/paths.ts';
import { copyPersona, findPersona, loadPersona, withTextsKept } from './runtime/persona.ts';
import type { Warn } from './runtime/user-files.ts';
import type { Simulation } from './simulation/doors.ts';
import { checkFormat } from './store/format.ts';
import { emptyState } from './store/reset.ts';
import type { StoreOptions } from './store/store.ts';

export interface BootOptions {
  home?: string;
  /** What to call this process when another is refused the lock. */
  command?: string;
  readOnly?: boolean;
  simulation?: Simulation;
  /** Looks at the last simulated life instead, whose time stands still at this moment. */
  simulatedAt?: number;
  warn?: Warn;
  /** Loads the panel's built-in cards too. */
  withCards?: boolean;
  /** Spends from this allowance instead of the life's. */
  purse?: Purse;
  /** A plugin with wrong options is listed as failed, and does not stop the boot. */
  isLenient?: boolean;
  /** The process is `hh` itself, and may catch what a plugin leaves unhandled. */
  ownsProcess?: boolean;
}

export type { PluginStatus };
export type App = Context & { dispose(): Promise<void> };

const MAX_TOLD = 100;

const warnOnStderr: Warn = (message) => console.error(`hh: ${oneLine(message)}`);

/** Says a plugin's failure once, however often it recurs, and with no credential in it. */
function createTeller(app: () => Context | undefined, warn: Warn) {
  const told = new Set<string>();

  return (message: string) => {
    if (told.has(message)) return;
    if (told.size >= MAX_TOLD) told.clear();

    told.add(message);
    warn(oneLine(app()?.net?.scrub(message) ?? message));
  };
}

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
  const copy = withTextsKept(loadPersona(paths.persona, () => {}));
  return { config: { ...config, paths, engine }, persona: copy };
}

/** The caller is one more plugin, which uses these services. */
function contextWith(kernel: Kernel, inject: string[]): Promise<Context> {
  return new Promise((apply) => void kernel.load({ name: 'app', inject, apply }));
}

export async function assemble(
  options: BootOptions = {},
): Promise<{ ctx: App; plugins: PluginStatus[]; host: Host; isMisconfigured: boolean }> {
  const { simulation, simulatedAt, readOnly, command = 'a program using boot()' } = options;
  const { warn = warnOnStderr } = options;
  const real = locate(options.home);
  const { config, persona } = prepare(real, options, warn);

  const mode = simulation ? 'buffered' : readOnly ? 'read-only' : 'durable';
  const store: StoreOptions = { folder: config.paths.state, mode, command };
  const simulated = simulatedAt === undefined ? simulation : { seed: '', start: simulatedAt };
  const doors =
    simulated &&
    (await import('./simulation/doors.ts')).simulatedDoors(simulated, persona, real.state);

  let ctx: Context | undefined;
  const tell = createTeller(() => ctx, warn);
  const kernel = createKernel((plugin, error) =>
    tell(`${config.blame(plugin)}: ${messageOf(error)}`),
  );
  const host = createHost(kernel, config, (plugin) =>
    fenced(plugin, async (what, work) => ctx?.time?.unlessStuck(what, work) ?? work),
  );
  if (options.ownsProcess) catchStrays(config, tell);

  const builtIn: Plugin[] = [...BUILT_IN];
  if (simulation) builtIn.push(await import('./simulation/owner.ts'));
  if (options.withCards) builtIn.push(await import('./panel/cards/index.ts'));

  const optionsOf: Record<string, unknown> = {
    settings: { config, persona },
    store,
    budget: { purse: options.purse },
    ...doors,
  };
  for (const plugin of builtIn) {
    await host.addBuiltIn(plugin as Plugin<unknown>, optionsOf[plugin.name]);
  }
  await host.sync();

  // Wrong options are a mistake in the config, and stop the boot as any other there does.
  const misconfigured = kernel.plugins().find(({ error }) => codeOf(error) === 'setup');
  if (misconfigured && !options.isLenient) {
    await kernel.dispose();
    throw misconfigured.error;
  }

  const plugins = host.statuses();
  for (const trouble of plugins.flatMap((plugin) => troubleWith(plugin) ?? [])) warn(trouble);
  config.warnOfUnmatched([...plugins.map(({ name }) => name), ...examplePlugins()]);

  // A service that only outside plugins use may come and go, and must not take the caller along.
  const services = [...kernel.services()];
  const isLasting = ([service, provider]: [string, string]) =>
    host.vital.has(service) || !config.pluginFiles.has(provider);
  const passing = await contextWith(
    kernel,
    services.map(([service]) => service),
  );
  const lasting = await contextWith(
    kernel,
    services.filter(isLasting).map(([service]) => service),
  );

  ctx = Object.assign(lasting, { ...passing, ...lasting });
  if (ctx.life) followPlugins(ctx, host, warn);
  return {
    ctx: Object.assign(ctx, { dispose: kernel.dispose }),
    plugins,
    host,
    isMisconfigured: misconfigured !== undefined,
  };
}

/** A ready `ctx` for the life at `home`. It does not start living, and locks at its first write. */
export async function boot({ home }: { home?: string } = {}): Promise<App> {
  return (await assemble({ home })).ctx;
}
