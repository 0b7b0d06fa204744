// Boots a life: reads its config and persona, then loads the built-in plugins and the owner's.

import { BUILT_IN, DICE_STREAMS } from './built-in.ts';
import { followConfig } from './config-reload.ts';
import {
  builtInNameFor,
  connectReplacedMemory,
  expandOldEntry,
  NEWER_ITEMS,
  withOldNames,
  withOldSwitches,
} from './deprecated.ts';
import { type Context, createKernel, type Kernel, type Plugin } from './kernel.ts';
import { createCalendar } from './lib/calendar.ts';
import { codeOf, messageOf } from './lib/fault.ts';
import { oneLine } from './lib/text.ts';
import { t } from './lib/translate.ts';
import type { AllowanceName } from './model/state.ts';
import type { BackendRequest } from './model/types.ts';
import { withDeadlines } from './plugin-loader/deadlines.ts';
import { examplePlugins, type PluginModule } from './plugin-loader/files.ts';
import { watchPlugins } from './plugin-loader/hot-reload.ts';
import { localeWith } from './plugin-loader/languages.ts';
import {
  configKeyOf,
  createLoader,
  describeProblem,
  type Loader,
  type PluginStatus,
} from './plugin-loader/loader.ts';
import { catchUnhandledErrors } from './plugin-loader/unhandled-errors.ts';
import { type Config, loadConfig } from './runtime/config.ts';
import { locate, type Paths, scratchPaths } from './runtime/paths.ts';
import { loadPersona, type Persona } from './runtime/persona.ts';
import { copyPersona, findPersona } from './runtime/persona-folder.ts';
import type { Warn } from './runtime/user-files.ts';
import type { Simulation } from './simulation/doors.ts';
import { STATE_FILES } from './state-files.ts';
import { isCredentialFile } from './store/backup/credentials.ts';
import { checkFormat } from './store/format.ts';
import { emptyState } from './store/reset.ts';
import { openStore } from './store/store.ts';

export interface BootOptions {
  home?: string;
  /** In place of the paths that `home` and the environment give. */
  paths?: Paths;
  /** The name of this process, for the error that another gets when it is refused the lock. */
  command?: string;
  readOnly?: boolean;
  /** Starts a new simulated life. */
  simulation?: Simulation;
  /** Opens the last simulated life, with its clock stopped at this time. */
  simulatedAt?: number;
  warn?: Warn;
  /** Receives the warnings about config.json, in place of `warn`. */
  warnOfConfig?: Warn;
  /** Reads the config in place of the usual reader, so that a change can be tried before it is saved. */
  loadConfig?: typeof loadConfig;
  /** Also loads the panel's built-in cards. */
  withCards?: boolean;
  /** Spends from this allowance instead of the life's own. */
  allowance?: AllowanceName;
  /** A plugin with wrong options is listed as failed, and does not stop the boot. */
  isLenient?: boolean;
  /** The process is `hh` itself, so the boot may install handlers for unhandled errors. */
  ownsProcess?: boolean;
  /** More plugins, which the caller has imported. */
  plugins?: readonly PluginModule[];
  /** Answers for the offline backend, ahead of every plugin. */
  script?(request: BackendRequest): object | undefined;
  /** `warn` gets a plugin's error each time that it happens. */
  repeatsWarnings?: boolean;
}

export type { PluginStatus };
export type App = Context & { dispose(): Promise<void> };

export interface Booted {
  ctx: App;
  plugins: PluginStatus[];
  loader: Loader;
  /** A plugin has wrong options. Only a lenient boot returns in that case. */
  isMisconfigured: boolean;
}

const MAX_REMEMBERED_WARNINGS = 100;

const warnOnStderr: Warn = (message) => console.error(`hh: ${oneLine(message)}`);

/** Prints each message once, however often it recurs, and removes credentials from it. */
function warnOnce(warn: Warn, getContext: () => Context | undefined): Warn {
  const printed = new Set<string>();

  return (message) => {
    if (printed.has(message)) return;
    if (printed.size >= MAX_REMEMBERED_WARNINGS) printed.clear();

    printed.add(message);
    warn(oneLine(getContext()?.net?.scrub(message) ?? message));
  };
}

function simulationIn({ simulation, simulatedAt }: BootOptions): Simulation | undefined {
  return simulatedAt === undefined ? simulation : { seed: '', start: simulatedAt };
}

/** Loads the config and the persona, and prepares the folders. */
async function prepare(real: Paths, options: BootOptions, warn: Warn, outside: PluginModule[]) {
  const { simulation, readOnly, command = '' } = options;
  const { folder, source } = findPersona(real);
  const expand = (entry: string) => expandOldEntry(entry, outside);
  const config = (options.loadConfig ?? loadConfig)(real, options.warnOfConfig ?? warn, expand);
  const persona = loadPersona(source, warn);
  for (const item of NEWER_ITEMS) config.replaceable.add(item);

  if (!simulationIn(options)) {
    checkFormat(real.state);
    if (readOnly || source === folder) return { config, persona };

    copyPersona(source, folder);
    return { config, persona: loadPersona(folder, () => {}) };
  }

  const { simulatedConfig, withCachedTexts } = await import('./simulation/doors.ts');
  const paths = scratchPaths(real);
  if (simulation) {
    emptyState({ folder: paths.state, command, files: STATE_FILES });
    copyPersona(source, paths.persona);
    (await import('./simulation/scratch-home.ts')).fillScratchHome(real, paths, isCredentialFile);
  }

  return {
    config: simulatedConfig(config, paths, simulation?.backend),
    persona: withCachedTexts(loadPersona(paths.persona, () => {})),
  };
}

/** The options of the built-in plugins, by plugin name. */
async function builtInOptions(options: BootOptions, real: Paths, config: Config, persona: Persona) {
  const { simulation, readOnly, allowance, command = t`a program using boot()` } = options;
  const mode = simulation ? 'buffered' : readOnly ? 'read-only' : 'durable';
  const common: Record<string, object> = {
    settings: { config, persona },
    store: { folder: config.paths.state, mode, command, files: STATE_FILES },
    budget: { allowance },
  };

  const simulated = simulationIn(options);
  if (!simulated) return common;

  const openRealLedger = () => ({
    store: openStore({ folder: real.state, mode: 'read-only', command }),
    time: { ...createCalendar(persona.timezone), simulated: false, now: Date.now },
  });
  const { simulatedDoors } = await import('./simulation/doors.ts');
  return { ...common, ...simulatedDoors(simulated, persona, real.home, openRealLedger) };
}

async function loadBuiltIn(
  loader: Loader,
  { simulation, withCards }: BootOptions,
  optionsOf: Record<string, object>,
  outside: readonly PluginModule[],
) {
  const plugins = [...BUILT_IN];
  if (simulation) plugins.push(await import('./simulation/owner.ts'));
  if (withCards) plugins.push(await import('./panel/cards/index.ts'));

  const nameOf = (name: string) => builtInNameFor(name, outside);
  const streams = Object.entries(DICE_STREAMS).map(([plugin, stream]) => [nameOf(plugin), stream]);
  const time = { ...optionsOf.time, diceStreams: Object.fromEntries(streams) };

  for (const { name, inject, apply } of (plugins as Plugin<unknown>[]).map(withOldSwitches)) {
    const plugin = withOldNames({ name: nameOf(name), inject, apply });
    await loader.addBuiltIn(plugin, name === 'time' ? time : optionsOf[name]);
  }
}

/** The caller's context, which has every service. */
async function createAppContext(kernel: Kernel, loader: Loader, config: Config): Promise<Context> {
  const contextWith = (services: [string, string][]) =>
    new Promise<Context>((apply) => {
      void kernel.load({ name: 'app', inject: services.map(([service]) => service), apply });
    });

  // A plugin stops when a service that it injects goes. So the returned context injects only the
  // services that stay until the end, and borrows the others from a second context.
  const services = [...kernel.services()];
  const stays = ([service, provider]: [string, string]) =>
    loader.requiredServices.has(service) || !config.pluginFiles.has(provider);

  const withAll = await contextWith(services);
  const withStaying = await contextWith(services.filter(stays));
  return Object.assign(withStaying, { ...withAll, ...withStaying });
}

/** Only now is it known which options the plugins declare. The budget has already read its ceiling. */
function holdCeilingsInOptions(
  ctx: Context,
  config: Config,
  plugins: PluginStatus[],
  options: BootOptions,
) {
  const outside = plugins.filter(({ file }) => file).map(configKeyOf);
  config.holdCeilingsInOptions(config, outside);

  const ceiling = ctx.budget?.ceiling;
  const { engine, growth } = config;
  const { maxUsdPerDay } = options.allowance ? growth : engine;
  if (ceiling?.usd > maxUsdPerDay) ceiling.usd = maxUsdPerDay;
  if (!options.allowance && ceiling?.calls > engine.maxCallsPerDay)
    ceiling.calls = engine.maxCallsPerDay;
}

export async function assemble(options: BootOptions = {}): Promise<Booted> {
  const { warn = warnOnStderr, plugins: imported = [], script } = options;
  const real = options.paths ?? locate(options.home);
  const outside = [...imported];
  const { config, persona: personaFolder } = await prepare(real, options, warn, outside);

  let ctx: Context | undefined;
  const report = options.repeatsWarnings ? warn : warnOnce(warn, () => ctx);
  const kernel = createKernel((plugin, error) =>
    report(`${config.blame(plugin)}: ${messageOf(error)}`),
  );
  const loader = createLoader(kernel, config, real, (plugin) =>
    withDeadlines(
      withOldNames(plugin),
      async (what, work) => ctx?.time?.unlessStuck(what, work) ?? work,
    ),
  );
  if (options.ownsProcess) catchUnhandledErrors(config, report);

  // The owner's files are imported first, because one of them may add the persona's language.
  outside.push(...(await loader.preload()));
  const persona = { ...personaFolder, locale: localeWith(outside, config, personaFolder.language) };

  if (script)
    await kernel.load({ name: 'answers', apply: ({ on }) => on('offline/answer', script) });
  await loadBuiltIn(loader, options, await builtInOptions(options, real, config, persona), outside);
  for (const plugin of imported) await loader.addImported(plugin);
  await loader.sync();

  // Wrong plugin options are a mistake in the config, and stop the boot as any other mistake there does.
  const misconfigured = kernel.plugins().find(({ error }) => codeOf(error) === 'setup');
  if (misconfigured && !options.isLenient) {
    await kernel.dispose();
    throw misconfigured.error;
  }

  const plugins = loader.statuses();
  for (const problem of plugins.flatMap((plugin) => describeProblem(plugin) ?? [])) warn(problem);
  config.warnOfUnmatched([
    ...plugins.flatMap((one) => [one.name, configKeyOf(one)]),
    ...examplePlugins(),
  ]);

  ctx = await createAppContext(kernel, loader, config);
  connectReplacedMemory(ctx, kernel);
  try {
    holdCeilingsInOptions(ctx, config, plugins, options);
  } catch (error) {
    await kernel.dispose();
    throw error;
  }
  if (ctx.life) watchPlugins(ctx, loader, warn);
  if (!simulationIn(options) && !options.loadConfig) {
    followConfig(ctx, { config, loader, warn, allowance: options.allowance });
  }

  return {
    ctx: Object.assign(ctx, { dispose: kernel.dispose }),
    plugins,
    loader,
    isMisconfigured: misconfigured !== undefined,
  };
}
