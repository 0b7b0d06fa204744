// Checks that a grown plugin loads, uses and defines only what is allowed, and unloads without a leak.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { assemble, type PluginStatus } from '../boot.ts';
import {
  ALLOWED_DEFINITION,
  ALLOWED_SERVICES,
  emptyPlugin,
} from '../features/growth/gates/rules.ts';
import { SANDBOX_VERSION } from '../features/growth/gates/sandbox-home.ts';
import { indexFileIn, pluginFileIn } from '../features/growth/queries.ts';
import type { Grown } from '../features/growth/state.ts';
import { importPlugin } from '../plugin-loader/files.ts';
import type { Loader } from '../plugin-loader/loader.ts';
import { locate } from '../runtime/paths.ts';
import { START } from './test-kit.ts';

/** The timers, servers, globals and listeners of this process. The kernel cannot undo these. */
function processResources(): string[] {
  const active = process.getActiveResourcesInfo();
  const listenersOf = (event: string | symbol) =>
    `${process.listenerCount(event as 'exit')} for "${String(event)}"`;

  return [
    ...active.filter((kind) => /Timeout|Server|Watch|FSEvent|Process/.test(kind)),
    ...Object.keys(globalThis).map((key) => `the global "${key}"`),
    ...process.eventNames().map(listenersOf),
  ];
}

/** Two timers have the same description, so each entry of `before` cancels only one. */
function resourcesAddedSince(before: readonly string[]): string[] {
  const added = processResources();
  for (const resource of before) {
    if (added.includes(resource)) added.splice(added.indexOf(resource), 1);
  }
  return added;
}

/**
 * Boots a life in which this plugin name is free. A plugin may have been grown before a built-in one
 * took its name. The built-in one gives the name up only at boot, so an empty plugin holds it until then.
 */
async function bootWithFreeName(name: string): Promise<Loader> {
  const { plugins } = locate();
  const placeholder = join(plugins, `${name}.mjs`);
  mkdirSync(plugins, { recursive: true });
  writeFileSync(placeholder, emptyPlugin(name));

  const { loader } = await assemble({ simulation: { seed: 'load', start: START } });
  rmSync(placeholder);
  await loader.sync();
  return loader;
}

async function checkLoaded(name: string, file: string, plugin: PluginStatus | undefined) {
  if (plugin?.status !== 'loaded') throw new Error(plugin?.reason ?? 'it was not found');
  if (plugin.name !== name) throw new Error(`its name must be "${name}", not "${plugin.name}"`);

  const { inject = [] } = await importPlugin(file);
  const refused = inject.filter((service) => !ALLOWED_SERVICES.includes(service));
  if (refused.length > 0) throw new Error(`a grown plugin may not inject ${refused.join(', ')}`);

  const { defines } = plugin;
  if (defines.length === 0 || !defines.every((id) => ALLOWED_DEFINITION.test(id))) {
    throw new Error(`it must define acts, drives, affects or rules only, and defines [${defines}]`);
  }
}

export async function loadAndUnload(name: string): Promise<true> {
  const { grown } = locate();
  const file = pluginFileIn(grown, name, SANDBOX_VERSION);
  const all: Grown[] = JSON.parse(readFileSync(indexFileIn(grown), 'utf8')).plugins;
  const others = all.filter((one) => one.name !== name);
  const writeIndex = (plugins: Grown[]) =>
    writeFileSync(indexFileIn(grown), JSON.stringify({ plugins }));

  writeIndex(others);
  const loader = await bootWithFreeName(name);
  const before = processResources();

  writeIndex(all);
  await loader.sync();
  const status = loader.statuses().find((one) => one.file === file);
  await checkLoaded(name, file, status);

  writeIndex(others);
  await loader.sync();
  await nextTurn();

  const leaked = resourcesAddedSince(before);
  if (leaked.length > 0) throw new Error(`unloaded, it leaves behind: ${leaked.join(', ')}`);
  return true;
}
