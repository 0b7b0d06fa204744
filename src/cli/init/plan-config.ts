// Plans the change to config.json: the chosen provider, models, prices and channel. The rest stays as it is.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { t } from '../../lib/translate.ts';
import { loadConfig } from '../../runtime/config.ts';
import type { Paths } from '../../runtime/paths.ts';
import { readUserJson } from '../../runtime/user-files.ts';
import { FORMAT_FILE } from '../../store/state.ts';
import type { ChannelSettings } from '../channel-variables.ts';
import { warn } from '../print.ts';
import { type Change, checkWritable, jsonText, writeFile } from './change.ts';
import type { Choices } from './choices.ts';
import {
  backendOf,
  MODEL_SETTINGS,
  providerNameOf,
  type SavedEngine,
  SERVER_SETTINGS,
} from './engine.ts';
import { describePrices, pricedEngine } from './prices.ts';

/** The config as it is in the file, without defaults. */
export interface SavedConfig extends ChannelSettings {
  engine?: SavedEngine;
}

export function readSavedConfig(paths: Paths): SavedConfig {
  if (!existsSync(paths.config)) return {};

  // Loading validates the file.
  loadConfig(paths, warn);
  return readUserJson(paths.config) as SavedConfig;
}

function withDefaults(engine: SavedEngine): SavedEngine {
  return { ...engine, backend: backendOf(engine), prices: engine.prices ?? {} };
}

function describeRemoved(saved: SavedEngine, engine: SavedEngine): string[] {
  const keys = [...SERVER_SETTINGS, ...MODEL_SETTINGS].filter((key) => saved[key] && !engine[key]);
  const models = Object.keys(saved.prices ?? {}).filter((model) => !engine.prices?.[model]);

  const removed = [
    ...keys.map((key) => `engine.${key}`),
    ...models.map((model) => t`the price of ${model}`),
  ];
  const name = providerNameOf(saved);
  const subject = name === 'compatible' ? t`the earlier server` : name;
  return removed.length > 0 ? [t`Removed what was set for ${subject}: ${removed.join(', ')}.`] : [];
}

function describeModels(name: string, { backend, deep, fast }: SavedEngine): string {
  const quick = fast && fast !== deep && t`${fast} for quick calls`;
  return [name === 'compatible' ? backend : name, deep, quick].filter(Boolean).join(', ');
}

/** `withChannel` is the config as the choice of a channel has changed it. */
export function planConfig(
  paths: Paths,
  config: SavedConfig,
  choices: Choices,
  withChannel = config,
) {
  const saved = config.engine ?? {};
  const engine = pricedEngine(saved, choices);
  const name = choices.provider ?? providerNameOf(engine);

  const hasChanged = !isDeepStrictEqual(
    [withDefaults(saved), config],
    [withDefaults(engine), withChannel],
  );
  const mustWrite = hasChanged || !existsSync(paths.config);
  if (mustWrite) checkWritable(paths.config);

  const details = [
    ...(engine.baseUrl ? [t`The server is ${engine.baseUrl}`] : []),
    ...describePrices(engine, name),
    ...describeRemoved(saved, engine),
  ];

  const change: Change = (report) => {
    if (mustWrite) writeFile(paths.config, jsonText({ ...withChannel, engine }));

    report(t`Model:   ${describeModels(name, engine)}, in ${paths.config}`);
    for (const line of details) report(`         ${line}`);
  };

  const mayBeRunning = hasChanged && existsSync(join(paths.state, FORMAT_FILE.file));
  return {
    engine,
    change,
    notes: mayBeRunning ? [t`If it is running, restart it to use this.`] : [],
  };
}
