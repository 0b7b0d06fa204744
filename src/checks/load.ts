// The first gate: the plugin loads, defines only what a grown one may, and leaves nothing behind.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { assemble } from '../boot.ts';
import { SERVICES } from '../features/growth/gates.ts';
import type { Plugin } from '../kernel.ts';
import { importPlugin } from '../plugin-loader/files.ts';
import { locate } from '../runtime/paths.ts';
import { START } from './test-kit.ts';

const ALLOWED = /^(?:act|drive|affect|rule):/;

/** What a plugin could leave in the process that the kernel knows nothing of. */
function traces(): string[] {
  return [
    ...process
      .getActiveResourcesInfo()
      .filter((kind) => /Timeout|Server|Watch|FSEvent|Process/.test(kind)),
    ...Object.keys(globalThis).map((key) => `the global "${key}"`),
    ...process
      .eventNames()
      .map((event) => `${process.listenerCount(event as 'exit')} for "${String(event)}"`),
  ];
}

export async function loadAndUnload(name: string): Promise<true> {
  const path = join(locate().grown, 'index.json');
  const withIt = readFileSync(path, 'utf8');
  const others = JSON.parse(withIt).plugins.filter((one: { name: string }) => one.name !== name);

  writeFileSync(path, JSON.stringify({ plugins: others }));
  const { loader } = await assemble({ simulation: { seed: 'load', start: START } });
  const before = traces();

  writeFileSync(path, withIt);
  await loader.sync();
  const loaded = loader.statuses().find(({ file }) => file?.includes(`/grown/${name}/`));
  const { defines = [] } = loaded ?? {};

  if (loaded?.status !== 'loaded') throw new Error(loaded?.reason ?? 'it was not found');
  if (loaded.name !== name) throw new Error(`its name must be "${name}", not "${loaded.name}"`);

  const { inject = [] }: Plugin = await importPlugin(`${loaded.file}`);
  const barred = inject.filter((service) => !SERVICES.includes(service));
  if (barred.length > 0) throw new Error(`a grown plugin may not inject ${barred.join(', ')}`);
  if (defines.length === 0 || !defines.every((id) => ALLOWED.test(id))) {
    throw new Error(`it must define acts, drives, affects or rules only, and defines [${defines}]`);
  }

  writeFileSync(path, JSON.stringify({ plugins: others }));
  await loader.sync();
  await nextTurn();

  const left = traces();
  for (const trace of before) if (left.includes(trace)) left.splice(left.indexOf(trace), 1);
  if (left.length > 0) throw new Error(`unloaded, it leaves behind: ${left.join(', ')}`);
  return true;
}
