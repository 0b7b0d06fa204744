// Merges the choice of a model into config.json, and leaves the rest of that file as it is.
import { existsSync } from 'node:fs';
import { loadConfig } from '../../runtime/config.ts';
import type { Paths } from '../../runtime/paths.ts';
import { readUserJson } from '../../runtime/user-files.ts';
import { warn } from '../print.ts';
import { type Change, checkWritable, jsonText, write } from './change.ts';
import type { Wishes } from './wishes.ts';

export const DEFAULT_BACKEND = 'openrouter';
/** These mean nothing to another backend, and a stale address would be sent the new one's key. */
const OF_ONE_BACKEND = ['baseUrl', 'fast', 'deep'] as const;

export interface Engine {
  backend?: string;
  baseUrl?: string;
  fast?: string;
  deep?: string;
  prices?: Record<string, unknown>;
}

/** The file as it was written, without defaults. */
interface Written {
  engine?: Engine;
}

export function readConfig(paths: Paths): Written {
  if (!existsSync(paths.config)) return {};

  loadConfig(paths, warn);
  return readUserJson(paths.config) as Written;
}

/** An address with no backend means a compatible server, unless another was chosen before. */
export function backendFor(wishes: Wishes, before: Engine = {}): string {
  const current = before.backend ?? DEFAULT_BACKEND;
  const isNewServer = wishes.baseUrl && !before.baseUrl && current === DEFAULT_BACKEND;
  return wishes.backend ?? (isNewServer ? 'openai' : current);
}

export function planConfig(paths: Paths, config: Written, wishes: Wishes) {
  const before = config.engine ?? {};
  const backend = backendFor(wishes, before);
  const isSwitch = backend !== (before.backend ?? DEFAULT_BACKEND);

  const engine: Engine = { ...before, backend };
  if (isSwitch) for (const key of OF_ONE_BACKEND) delete engine[key];
  if (wishes.baseUrl) engine.baseUrl = wishes.baseUrl;
  if (wishes.model) engine.deep = wishes.model;

  const dropped = OF_ONE_BACKEND.filter((key) => before[key] && !engine[key]);
  const differs = isSwitch || OF_ONE_BACKEND.some((key) => before[key] !== engine[key]);
  const isDue = differs || !existsSync(paths.config);
  if (isDue) checkWritable(paths.config);

  const change: Change = (tell) => {
    if (isDue) write(paths.config, jsonText({ ...config, engine }));

    const models = [engine.deep, engine.fast && `${engine.fast} for quick calls`];
    tell(`Model:   ${[backend, ...models].filter(Boolean).join(', ')}, in ${paths.config}`);
    if (dropped.length > 0) {
      const keys = dropped.map((key) => `engine.${key}`).join(', ');
      tell(`         Removed what was set for ${before.backend ?? DEFAULT_BACKEND}: ${keys}.`);
    }
  };
  return { engine, change };
}
