// Finds the plugins that are npm packages in the home. It only looks: hh installs nothing.

import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { codeOf, messageOf } from '../lib/fault.ts';
import { readText } from '../lib/files.ts';
import { isPackageName } from '../lib/package.ts';
import { t } from '../lib/translate.ts';
import { parseJson, valueAt } from '../lib/validate.ts';
import type { Config } from '../runtime/config.ts';
import { examplePlugins, importPlugin, type PluginModule, stemOf } from './files.ts';

export interface PluginPackage {
  /** Its name on npm, which is its key under `plugins`. The plugin in it may have another. */
  name: string;
  version?: string;
  /** The module that it exports, or its package.json if it has a `fault`. */
  file: string;
  fault?: string;
}

/** These keys of `plugins` hold the options of built-in parts. */
const BUILT_IN_KEYS = 'arxiv brave duckduckgo hackernews lobsters manual searxng'.split(' ');
const CONDITIONS = ['.', 'node', 'import', 'default'];

/** What `import` would choose from "exports". Node 20 cannot resolve that for another folder. */
function targetOf(exported: unknown): string | undefined {
  if (typeof exported === 'string') return exported;
  if (typeof exported !== 'object' || exported === null) return undefined;

  return Object.entries(exported)
    .filter(([key]) => Array.isArray(exported) || CONDITIONS.includes(key))
    .map(([, value]) => targetOf(value))
    .find((target) => target !== undefined);
}

function mainFileOf(folder: string, manifest: unknown): string {
  const exported = valueAt(manifest, 'exports');
  const target = exported ? targetOf(exported) : `${valueAt(manifest, 'main') ?? 'index.js'}`;
  if (target === undefined) throw new Error(t`its "exports" have no main module to import`);

  try {
    return createRequire(import.meta.url).resolve(join(folder, target));
  } catch {
    throw new Error(t`its main module, ${target}, is missing. It may need a build`);
  }
}

function readPackage(name: string, folder: string): PluginPackage {
  const file = join(folder, 'package.json');

  try {
    const manifest = parseJson(readText(file) ?? '');
    if (!manifest) throw new Error(t`its package.json is not valid JSON`);

    const version = valueAt(manifest, 'version');
    const main = mainFileOf(folder, manifest);
    return { name, version: typeof version === 'string' ? version : undefined, file: main };
  } catch (error) {
    return { name, file, fault: messageOf(error) };
  }
}

/**
 * The installed packages that the config names. A key that already means something else is left out,
 * because a plugin may use a library of its own name. `taken` has the files and names of other plugins.
 */
export function findPackages(
  { plugins, paths }: Pick<Config, 'plugins' | 'paths'>,
  taken: { files: string[]; names?: string[] },
): PluginPackage[] {
  const folderOf = (name: string) => join(paths.home, 'node_modules', name);
  const installed = Object.keys(plugins).filter(
    (name) => isPackageName(name) && existsSync(join(folderOf(name), 'package.json')),
  );
  if (installed.length === 0) return [];

  const others = [BUILT_IN_KEYS, examplePlugins(), taken.files.map(stemOf), taken.names].flat();
  return installed
    .filter((name) => !others.includes(name))
    .map((name) => readPackage(name, folderOf(name)));
}

export async function importPackage({ name, file, fault }: PluginPackage): Promise<PluginModule> {
  try {
    if (fault) throw new Error(fault);
    return await importPlugin(file);
  } catch (error) {
    const verb = codeOf(error) === 'no-plugin' ? t`exports no plugin` : t`cannot be loaded`;
    throw new Error(t`the package ${name} ${verb}: ${messageOf(error)}`);
  }
}
