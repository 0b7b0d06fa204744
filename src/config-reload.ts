// Takes up the edits of config.json. It looks before each model call, so that no call passes a
// ceiling that was just lowered. While the life runs, it also watches the file.

import { type FSWatcher, realpathSync, watch } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Context } from './kernel.ts';
import { withoutCredentials } from './lib/credentials.ts';
import { Fault, messageOf } from './lib/fault.ts';
import { oneLine } from './lib/text.ts';
import { t } from './lib/translate.ts';
import type { AllowanceName } from './model/state.ts';
import { configKeyOf, type Loader } from './plugin-loader/loader.ts';
import { type Config, settingsFrom } from './runtime/config.ts';
import { takeUp, type Uptake, versionOfConfig } from './runtime/config-changes.ts';
import { readUserFile, type Warn } from './runtime/user-files.ts';
import { BROKEN_SUBJECT, RESTART_SUBJECT } from './store/queries.ts';

interface Options {
  config: Config;
  loader: Loader;
  warn: Warn;
  allowance?: AllowanceName;
}

/** An editor may save a file in several writes. */
const DEBOUNCE_MS = 150;

/** Watches the folder, because a save may replace the file. If that fails, the loop's polling covers it. */
function watchFile(file: string, onChange: () => void): FSWatcher | undefined {
  try {
    const watcher = watch(dirname(file), (_, name) => name === basename(file) && onChange());
    return watcher.on('error', onChange);
  } catch {
    return undefined;
  }
}

function targetOf(file: string): string {
  try {
    return realpathSync(file);
  } catch {
    return file;
  }
}

export function followConfig(ctx: Context, { config, loader, warn, allowance }: Options) {
  const file = config.paths.config;
  let version: string | undefined;
  let hadFile = config.text !== undefined;
  let isLiving = false;
  /** What came of the last edit, until it is in the life's records. */
  let unrecorded: Uptake | undefined;

  const clean = (message: string) => oneLine(withoutCredentials(message));

  function updateCeiling(havePricesChanged: boolean) {
    const { engine, growth } = config;
    const ceiling = ctx.budget?.ceiling;
    if (!ceiling) return;

    const next = allowance
      ? { usd: growth.maxUsdPerDay, calls: ceiling.calls }
      : { usd: engine.maxUsdPerDay, calls: engine.maxCallsPerDay };
    const isEased = havePricesChanged || next.usd > ceiling.usd || next.calls > ceiling.calls;

    Object.assign(ceiling, next);
    if (isEased && isLiving) ctx.emit('budget/eased', undefined);
  }

  /** Returns undefined if the file is still as the boot read it. */
  function read(isFirst: boolean) {
    const text = readUserFile(file);
    if (isFirst && text === config.text) return undefined;
    // The defaults may be higher than the ceilings of a file that is only being moved.
    if (text === undefined && hadFile) throw new Fault('setup', t`${file} is missing.`);

    const outside = loader.statuses().flatMap((plugin) => (plugin.file ? configKeyOf(plugin) : []));
    const plugins = { optionSchemas: config.optionSchemas, outside };
    const next = settingsFrom(config.paths, text ?? '{}', plugins, (line) => warn(clean(line)));
    hadFile = text !== undefined;

    const changes = takeUp(config, next);
    if (changes.applied.length > 0) {
      updateCeiling(changes.applied.includes('engine.prices'));
      ctx.emit('config/changed', changes.applied);
    }
    return changes;
  }

  function record(uptake: Uptake) {
    const { applied = [], waiting = [], error } = uptake;
    ctx.trace.write('config', uptake);

    if (error) {
      const message = t`The edit changed nothing, and the earlier settings hold. ${error}`;
      return ctx.health.report(BROKEN_SUBJECT, message);
    }
    ctx.health.clear(BROKEN_SUBJECT);

    if (waiting.length === 0) ctx.health.clear(RESTART_SUBJECT);
    else ctx.health.report(RESTART_SUBJECT, t`A restart is needed for ${waiting.join(', ')}.`);

    if (applied.length > 0) warn(t`Now in effect: ${applied.join(', ')}.`);
    ctx.life.interruptWait();
  }

  function check() {
    const last = version;
    const current = versionOfConfig(file);
    version = current;

    try {
      const changes = current === last ? undefined : read(last === undefined);
      if (changes) unrecorded = { version: current, ...changes };
    } catch (error) {
      unrecorded = { version: current, error: clean(messageOf(error)) };
    }

    if (!isLiving || !unrecorded) return;
    record(unrecorded);
    unrecorded = undefined;
  }

  ctx.on('budget/reserving', check);
  ctx.on('life/between', check);
  ctx.on('panel/visited', check);

  ctx.life?.whileLiving(() => {
    let debounce: NodeJS.Timeout | undefined;

    function checkOrWarn() {
      try {
        check();
      } catch (error) {
        warn(messageOf(error));
      }
    }

    function checkSoon() {
      clearTimeout(debounce);
      debounce = setTimeout(checkOrWarn, DEBOUNCE_MS);
    }

    const watchers = [...new Set([file, targetOf(file)])].map((one) => watchFile(one, checkSoon));
    isLiving = true;

    return () => {
      isLiving = false;
      clearTimeout(debounce);
      for (const watcher of watchers) watcher?.close();
    };
  });
}
