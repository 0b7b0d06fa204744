// Loads config.json, and keeps track of what plugins have defined, which `disable` can switch off.

import { declareCredentials, keyVariableOf, keyVariablesOf } from '../lib/credentials.ts';
import { Fault } from '../lib/fault.ts';
import { isPackageName } from '../lib/package.ts';
import type { Schema } from '../lib/schema.ts';
import { didYouMean } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import { valueAt } from '../lib/validate.ts';
import { type Price, type Route, SETTINGS, type Settings } from './config-schema.ts';
import type { Paths } from './paths.ts';
import { type Ceilings, type Figure, findFigures, holdLowerFigures } from './stray-ceilings.ts';
import { parseUserJson, readUserFile, validateUserFile, type Warn } from './user-files.ts';

export type { Price, Route, Settings };

export interface Config extends Settings {
  paths: Paths;
  /** The owner's config.json, for messages. In a simulation, `paths.config` is a copy of it. */
  file: string;
  /** The package of each plugin that came from one, by plugin name. Its options are under that name. */
  pluginPackages: Map<string, string>;
  /** Whether `disable` switches this off. It also marks the name as known, so `disable` may list it without a warning. */
  disables(kind: string, name: string): boolean;
  /** Validates a plugin's options as the rest of the file is validated, and fills in their defaults. */
  options<T>(plugin: string, schema: Schema<T>): T;
  /** A plugin's name for an error message, with its file if it has one. */
  blame(plugin: string | undefined): string;
  /** The file of each plugin that is not built in, by plugin name. */
  pluginFiles: Map<string, string>;
  /** The plugin behind each defined item, by "kind:name". Registries keep it up to date. */
  defined: Map<string, string>;
  /** The built-in items, by "kind:name", that give way to a plugin's item of the same name. */
  replaceable: Set<string>;
  definedBy(plugin: string): string[];
  /** Warns of each entry in `disable` and `plugins` that matches no known name and none of these. */
  warnOfUnmatched(pluginNames: string[], warn?: Warn): void;
  /**
   * Lowers `ceilings` to any that is misplaced in a plugin's options. Call it when the plugins have
   * loaded. Those in `outsidePlugins` may take any option, unless they have declared theirs.
   * @internal
   */
  holdCeilingsInOptions(ceilings: Ceilings, outsidePlugins: string[]): void;
  /**
   * The text that this config was read from.
   * @internal
   */
  text: string | undefined;
  /**
   * What each plugin has passed to `options`.
   * @internal
   */
  optionSchemas: Map<string, Schema>;
}

/** Gives the current "kind:name" names that an entry of `disable` stands for. */
export type ExpandEntry = (entry: string) => readonly string[];

/** Only `hh serve` defines the built-in cards, so other commands do not know their names. */
const isCard = (entry: string) => entry.startsWith('card:');

const isInOptions = ({ path }: Figure) => path[0] === 'plugins' && path.length > 2;

function readSettings(path: string, input: unknown, warn: Warn): Settings {
  if (input === undefined && process.env.HH_CONFIG) {
    throw new Fault('setup', t`HH_CONFIG names ${path}, which does not exist.`);
  }

  const settings = validateUserFile(path, SETTINGS, input === undefined ? {} : input, warn);
  declareCredentials(keyVariablesOf(settings.engine));

  for (const [route, saved] of [
    [settings.engine, valueAt(input, 'engine')],
    [settings.engine.fallback, valueAt(input, 'engine', 'fallback')],
  ] as const) {
    if (!route || !['apiKey', 'api_key', 'key'].some((key) => valueAt(saved, key))) continue;

    const variable = keyVariableOf(route) ?? t`OPENROUTER_API_KEY or OPENAI_API_KEY`;
    warn(t`${path}: a key is ignored here. Export it, as ${variable}.`);
  }
  return settings;
}

/** `text` stands in for the file, so that a change can be checked before it is saved. */
export function loadConfig(
  paths: Paths,
  warn: Warn,
  expand: ExpandEntry = (one) => [one],
  text = readUserFile(paths.config),
): Config {
  const input = parseUserJson(paths.config, text);
  const figures = findFigures(text ?? '{}');

  /** A key that looks like a ceiling gets its own warning, in place of the usual one. */
  function warnOfKey(message: string) {
    const isAbout = ({ path }: Figure) =>
      message.startsWith(`${paths.config}: "${path.join('.')}" `);
    if (!figures.some(isAbout)) warn(message);
  }

  const settings = readSettings(paths.config, input, warnOfKey);
  const outsideOptions = figures.filter((figure) => !isInOptions(figure));
  for (const warning of holdLowerFigures(paths.config, settings, outsideOptions)) warn(warning);

  const declaringPlugins = new Set<string>();
  const optionSchemas = new Map<string, Schema>();
  const declaredFigures = new Set<Figure>();
  const known = new Set<string>();
  const pluginFiles = new Map<string, string>();
  const pluginPackages = new Map<string, string>();
  const defined = new Map<string, string>();

  function disables(kind: string, name: string) {
    const entry = `${kind}:${name}`;
    known.add(entry);
    return settings.disable.some((one) => expand(one).includes(entry));
  }

  function blame(plugin = '') {
    const file = pluginFiles.get(plugin);
    return t`Plugin ${plugin}${file ? ` (${file})` : ''}`;
  }

  function warnOfUnmatched(pluginNames: string[], report = warnOfKey) {
    for (const name of pluginNames) known.add(`plugin:${name}`);

    const names = [...known].map((entry) => entry.slice(entry.indexOf(':') + 1));
    for (const name of Object.keys(settings.plugins).filter((name) => !names.includes(name))) {
      const missing = t` No package of that name is installed in ${paths.home}.`;
      const hint = (isPackageName(name) ? missing : '') + didYouMean(name, names);
      report(t`${paths.config}: "plugins.${name}" names no plugin.${hint}`);
    }

    for (const [plugin, key] of pluginPackages) {
      if (plugin === key || !Object.hasOwn(settings.plugins, plugin)) continue;
      warn(t`${paths.config}: "plugins.${plugin}" is ignored. Put its options under "${key}".`);
    }

    for (const entry of settings.disable) {
      if (isCard(entry) || expand(entry).some((one) => known.has(one))) continue;

      const hint = didYouMean(entry, [...known]);
      report(t`${paths.config}: "${entry}" in "disable" matches nothing.${hint}`);
    }
  }

  function options<T>(name: string, schema: Schema<T>): T {
    const plugin = pluginPackages.get(name) ?? name;
    optionSchemas.set(plugin, schema);

    const given = settings.plugins[plugin] ?? {};
    const value = validateUserFile(paths.config, schema, given, warnOfKey, `plugins.${plugin}`);

    // Validation removes the keys that the schema does not declare.
    declaringPlugins.add(plugin);
    for (const figure of figures) {
      const isKept = valueAt({ plugins: { [plugin]: value } }, ...figure.path) !== undefined;
      if (isKept) declaredFigures.add(figure);
    }
    return value;
  }

  function holdCeilingsInOptions(ceilings: Ceilings, outsidePlugins: string[]) {
    const strays = figures.filter(isInOptions).filter((figure) => {
      const [, plugin = ''] = figure.path;
      return declaringPlugins.has(plugin)
        ? !declaredFigures.has(figure)
        : !outsidePlugins.includes(plugin);
    });
    for (const warning of holdLowerFigures(paths.config, ceilings, strays)) warn(warning);
  }

  return {
    ...settings,
    paths,
    text,
    optionSchemas,
    file: paths.config,
    pluginPackages,
    pluginFiles,
    defined,
    replaceable: new Set(),
    disables,
    blame,
    warnOfUnmatched,
    holdCeilingsInOptions,
    options,
    definedBy: (plugin) => [...defined].filter(([, owner]) => owner === plugin).map(([id]) => id),
  };
}

/** What loaded plugins know that config.json alone does not say. */
export interface PluginFacts {
  optionSchemas: ReadonlyMap<string, Schema>;
  /** The keys under `plugins` of the plugins that are not built in. */
  outside: string[];
}

/** The settings that a start with these plugins would take from `text`. It throws as that start would. */
export function settingsFrom(paths: Paths, text: string, plugins: PluginFacts, warn: Warn): Config {
  const config = loadConfig(paths, warn, undefined, text);

  for (const [plugin, schema] of plugins.optionSchemas) {
    if (Object.hasOwn(config.plugins, plugin)) config.options(plugin, schema);
  }
  config.holdCeilingsInOptions(config, plugins.outside);
  return config;
}
