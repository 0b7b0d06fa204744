// Finds and imports the plugins that are not built in: the owner's files, the shipped examples that
// the config names, and the plugins that the agent has grown.

import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runningPluginFiles } from '../features/growth/queries.ts';
import type { Plugin } from '../kernel.ts';
import { withDeadline } from '../lib/deadline.ts';
import { codeOf, Fault } from '../lib/fault.ts';
import { listFolder } from '../lib/files.ts';
import { PACKAGE_ROOT } from '../lib/package.ts';
import { t } from '../lib/translate.ts';
import { SECOND } from '../lib/units.ts';
import { valueAt } from '../lib/validate.ts';
import type { PluginLocale } from '../locales/types.ts';
import type { Config } from '../runtime/config.ts';

export interface PluginModule extends Plugin<unknown> {
  /** A language that the plugin adds. */
  locale?: PluginLocale;
}

const EXAMPLES = join(PACKAGE_ROOT, 'dist', 'examples', 'plugins');
const PLUGIN_FILE = /^[^.#].*(?<!\.d|\.test)\.m?[jt]s$/;
export const LOAD_DEADLINE_MS = 10 * SECOND;

const pluginFilesIn = (folder: string) =>
  listFolder(folder)
    .filter((file) => PLUGIN_FILE.test(file))
    .map((file) => join(folder, file));

export const stemOf = (path: string) => parse(path).name;
export const examplePlugins = () => pluginFilesIn(EXAMPLES).map(stemOf);

/** If the owner has a copy of an example, it is used instead of the shipped one. */
export function findPlugins({ paths, plugins, engine, outbound }: Config): string[] {
  const own = pluginFilesIn(paths.plugins);
  const channels = [outbound.toOwner.channel, outbound.toWorld.channel];
  const named = [...Object.keys(plugins), engine.backend, engine.fallback?.backend, ...channels];
  const isWanted = (name: string) => named.includes(name) && !own.map(stemOf).includes(name);

  return [
    ...pluginFilesIn(EXAMPLES).filter((path) => isWanted(stemOf(path))),
    ...own,
    ...runningPluginFiles(paths.grown),
  ];
}

/** A text that changes whenever the file is saved. */
export function versionOf(path: string): string {
  try {
    const { mtimeMs, size } = statSync(path);
    return `${mtimeMs}-${size}`;
  } catch (error) {
    // The import will fail too, and report the cause.
    return codeOf(error);
  }
}

/** tsx is slow to load, so it is imported only for a TypeScript plugin. */
export function loadTsx() {
  return import('tsx/esm/api').catch((error: unknown) => {
    if (codeOf(error) !== 'ERR_MODULE_NOT_FOUND') throw error;

    const message = t`a TypeScript plugin needs the optional package tsx: run "npm install tsx"`;
    throw new Fault('plugin', message);
  });
}

async function importFile(path: string): Promise<unknown> {
  const { href } = pathToFileURL(path);
  delete createRequire(href).cache[path];
  if (!path.endsWith('ts')) return import(`${href}?version=${versionOf(path)}`);

  return (await loadTsx()).tsImport(href, { parentURL: import.meta.url, tsconfig: false });
}

export async function importPlugin(path: string): Promise<PluginModule> {
  // The deadline is longer here, because a slow machine needs time to start the compiler.
  return pluginIn(await withDeadline(3 * LOAD_DEADLINE_MS, t`loading it`, importFile(path)));
}

export function pluginIn(module: unknown): PluginModule {
  // Outside a "type": "module" package, the exports are wrapped as CommonJS.
  const found = [module, valueAt(module, 'default'), valueAt(module, 'default', 'default')].find(
    (candidate) =>
      typeof valueAt(candidate, 'apply') === 'function' && typeof candidate === 'object',
  ) as PluginModule | undefined;

  if (!found) throw new Fault('no-plugin', t`it must export a function "apply"`);
  if (typeof found.name !== 'string' || !found.name) {
    throw new Fault('no-plugin', t`it must export a "name"`);
  }
  if (found.inject && !Array.isArray(found.inject)) {
    throw new Error(t`"inject" must be a list of names`);
  }
  return found;
}
