// Finds and imports the plugins that are not built in: the owner's files, and the shipped examples
// that the config names.
import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from '../kernel.ts';
import { withDeadline } from '../lib/deadline.ts';
import { codeOf } from '../lib/fault.ts';
import { listFolder, readText } from '../lib/files.ts';
import { PACKAGE } from '../lib/package.ts';
import { SECOND } from '../lib/units.ts';
import { asList, parseJson, valueAt } from '../lib/validate.ts';
import type { Config } from '../runtime/config.ts';

const EXAMPLES = join(PACKAGE, 'dist', 'examples', 'plugins');
const PLUGIN_FILE = /^[^.#].*(?<!\.d|\.test)\.m?[jt]s$/;
export const LOAD_DEADLINE = 10 * SECOND;

const pluginFiles = (folder: string) =>
  listFolder(folder)
    .filter((file) => PLUGIN_FILE.test(file))
    .map((file) => join(folder, file));

export const stemOf = (path: string) => parse(path).name;
export const examplePlugins = () => pluginFiles(EXAMPLES).map(stemOf);

/** The version of each grown plugin that its index says should run. */
function grownFiles(folder: string): string[] {
  const index = parseJson(readText(join(folder, 'index.json')) ?? '');
  return asList(valueAt(index, 'plugins'))
    .filter((grown) => valueAt(grown, 'running'))
    .map((grown) =>
      join(folder, `${valueAt(grown, 'name')}`, `${valueAt(grown, 'running')}`, 'plugin.mjs'),
    );
}

/** The owner's copy of an example takes the place of the shipped one. */
export function findPlugins({ paths, plugins, engine, outbound }: Config): string[] {
  const own = pluginFiles(paths.plugins);
  const channels = [outbound.toOwner.channel, outbound.toWorld.channel];
  const wanted = [...Object.keys(plugins), engine.backend, ...channels].filter(
    (name) => !own.map(stemOf).includes(name),
  );
  return [
    ...pluginFiles(EXAMPLES).filter((path) => wanted.includes(stemOf(path))),
    ...own,
    ...grownFiles(paths.grown),
  ];
}

/** It changes whenever the file is saved. */
export function versionOf(path: string): string {
  try {
    const { mtimeMs, size } = statSync(path);
    return `${mtimeMs}-${size}`;
  } catch (error) {
    // Importing it will fail too, and say why.
    return codeOf(error);
  }
}

async function importFile(path: string): Promise<unknown> {
  const { href } = pathToFileURL(path);
  delete createRequire(href).cache[path];
  if (!path.endsWith('ts')) return import(`${href}?version=${versionOf(path)}`);

  // tsx is heavy, so only a life with a TypeScript plugin pays for it.
  const tsx = await import('tsx/esm/api').catch((error: unknown) => {
    if (codeOf(error) !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw new Error('a TypeScript plugin needs the optional package tsx: run "npm install tsx"');
  });
  return tsx.tsImport(href, { parentURL: import.meta.url, tsconfig: false });
}

export async function importPlugin(path: string): Promise<Plugin<unknown>> {
  // The deadline is for the plugin's own code, and a small board is slow to start the compiler.
  const module = await withDeadline(3 * LOAD_DEADLINE, 'loading it', importFile(path));

  // Outside a "type": "module" package the exports arrive wrapped as CommonJS.
  const found = [module, valueAt(module, 'default'), valueAt(module, 'default', 'default')].find(
    (candidate) =>
      typeof valueAt(candidate, 'apply') === 'function' && typeof candidate === 'object',
  ) as Plugin<unknown> | undefined;

  if (!found) throw new Error('it must export a function "apply"');
  if (typeof found.name !== 'string' || !found.name) throw new Error('it must export a "name"');
  if (found.inject && !Array.isArray(found.inject)) {
    throw new Error('"inject" must be a list of names');
  }
  return found;
}
