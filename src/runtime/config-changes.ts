// Which settings a running life can take up, and which wait for a restart.
import { statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { codeOf } from '../lib/fault.ts';
import type { Schema } from '../lib/schema.ts';
import { valueAt } from '../lib/validate.ts';
import { SETTINGS, type Settings } from './config-schema.ts';

/** What the life writes to the trace, as the event "config", when it has read a changed file. */
export interface Uptake {
  version: string;
  applied?: string[];
  waiting?: string[];
  /** Why it took nothing. */
  error?: string;
}

/** Code must read these from `ctx.config` each time that it needs them. A section stands for its keys. */
const LIVE = [
  ...['engine.maxUsdPerDay', 'engine.maxCallsPerDay', 'engine.prices', 'engine.timeoutSeconds'],
  ...['web.blocklist', 'web.allowHosts', 'web.fakeIp', 'web.minDelayMs', 'web.maxBytes'],
  ...['outbound.quietHours', 'outbound.gaps', 'growth.maxUsdPerDay', 'growth.maxMinutes'],
];
const CHOOSES_MODEL = /^engine\.(?:fallback\.)?(?:backend|baseUrl|fast|deep)$/;

export const isWithin = (key: string, section: string) => `${key}.`.startsWith(`${section}.`);
export const isLive = (key: string) => LIVE.some((live) => isWithin(key, live));

/** Each setting of a schema that is not a section, with its path. */
export function leavesOf(schema: Schema, path: string[] = []): [string[], Schema][] {
  if (!schema.properties) return [[path, schema]];

  return Object.entries(schema.properties)
    .filter(([key]) => key !== '$schema')
    .flatMap(([key, property]) => leavesOf(property, [...path, key]));
}

/** A text that changes whenever the file is saved or replaced. */
export function versionOfConfig(file: string): string {
  try {
    const { ino, mtimeMs, size } = statSync(file);
    return `${ino}-${mtimeMs}-${size}`;
  } catch (error) {
    return codeOf(error);
  }
}

function changedKeys(running: Settings, next: Settings): string[] {
  const plugins = Object.keys({ ...running.plugins, ...next.plugins });

  return leavesOf(SETTINGS)
    .flatMap(([path]) => (path[0] === 'plugins' ? plugins.map((name) => [...path, name]) : [path]))
    .filter((path) => !isDeepStrictEqual(valueAt(running, ...path), valueAt(next, ...path)))
    .map((path) => path.join('.'));
}

/** Copies into `running` what it can take of `next`. Its sections stay the same objects. */
export function takeUp(running: Settings, next: Settings) {
  const changed = changedKeys(running, next);

  // Prices that come with another model or server are not those of the one that is still in use.
  const keepsPrices = changed.some((key) => CHOOSES_MODEL.test(key));
  const applied = changed.filter((key) => isLive(key) && !(keepsPrices && key === 'engine.prices'));

  for (const key of applied) {
    const path = key.split('.');
    const section = valueAt(running, ...path.slice(0, -1)) as Record<string, unknown>;
    section[path.at(-1) as string] = valueAt(next, ...path);
  }
  return { applied, waiting: changed.filter((key) => !applied.includes(key)) };
}
