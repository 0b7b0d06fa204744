// Plans the change to config.json: the chosen backend and model. The rest of the file stays as it is.
import { existsSync } from 'node:fs';
import { loadConfig } from '../../runtime/config.ts';
import type { Paths } from '../../runtime/paths.ts';
import { readUserJson } from '../../runtime/user-files.ts';
import { warn } from '../print.ts';
import { type Change, checkWritable, jsonText, writeFile } from './change.ts';
import type { Choices } from './choices.ts';

export const DEFAULT_BACKEND = 'openrouter';
/** A change of backend removes these. Otherwise the old server would be sent the new backend's key. */
const BACKEND_SETTINGS = ['baseUrl', 'fast', 'deep'] as const;

export interface SavedEngine {
  backend?: string;
  baseUrl?: string;
  fast?: string;
  deep?: string;
  prices?: Record<string, unknown>;
}

/** The config as it is in the file, without defaults. */
interface SavedConfig {
  engine?: SavedEngine;
}

export function readSavedConfig(paths: Paths): SavedConfig {
  if (!existsSync(paths.config)) return {};

  // Loading validates the file.
  loadConfig(paths, warn);
  return readUserJson(paths.config) as SavedConfig;
}

/** An address without a backend means an OpenAI-compatible server, unless the config has another. */
export function chooseBackend(choices: Choices, saved: SavedEngine): string {
  const current = saved.backend ?? DEFAULT_BACKEND;
  const isNewServer = choices.baseUrl && !saved.baseUrl && current === DEFAULT_BACKEND;
  return choices.backend ?? (isNewServer ? 'openai' : current);
}

export function planConfig(paths: Paths, config: SavedConfig, choices: Choices) {
  const saved = config.engine ?? {};
  const oldBackend = saved.backend ?? DEFAULT_BACKEND;
  const backend = chooseBackend(choices, saved);
  const isNewBackend = backend !== oldBackend;

  const engine: SavedEngine = { ...saved, backend };
  if (isNewBackend) for (const key of BACKEND_SETTINGS) delete engine[key];
  if (choices.baseUrl) engine.baseUrl = choices.baseUrl;
  if (choices.model) engine.deep = choices.model;

  const removedKeys = BACKEND_SETTINGS.filter((key) => saved[key] && !engine[key]);
  const hasChanged = isNewBackend || BACKEND_SETTINGS.some((key) => saved[key] !== engine[key]);
  const mustWrite = hasChanged || !existsSync(paths.config);
  if (mustWrite) checkWritable(paths.config);

  const change: Change = (report) => {
    if (mustWrite) writeFile(paths.config, jsonText({ ...config, engine }));

    const models = [engine.deep, engine.fast && `${engine.fast} for quick calls`];
    report(`Model:   ${[backend, ...models].filter(Boolean).join(', ')}, in ${paths.config}`);

    if (removedKeys.length > 0) {
      const keys = removedKeys.map((key) => `engine.${key}`).join(', ');
      report(`         Removed what was set for ${oldBackend}: ${keys}.`);
    }
  };

  return { engine, change };
}
