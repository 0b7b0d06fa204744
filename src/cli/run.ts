// `hh run`: lives, and prints the story.

import { createRequire } from 'node:module';
import type { App } from '../boot.ts';
import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import type { Input } from './commands.ts';
import { startHeartbeat } from './heartbeat.ts';
import { runUntilStopped } from './lifecycle.ts';
import { storyPrinter, traceLine } from './lines.ts';
import { bootLife } from './open.ts';
import { print, warn } from './print.ts';
import { countOf } from './values.ts';

const HOW_TO_CONNECT = t`That day was simulated. For a real one, export OPENROUTER_API_KEY and start it again,\nor use a local model: put {"engine": {"backend": "ollama", "deep": "MODEL"}} in config.json.`;

/**
 * A daemon waits nearly all day, so V8 should keep its heap small. The compilers stay on. Call this
 * before the boot, because loading the code would grow the heap for good.
 */
function keepHeapSmall() {
  // `import` would also load the modules behind every other export of `node:v8`.
  const v8: typeof import('node:v8') = createRequire(import.meta.url)('node:v8');
  v8.setFlagsFromString('--optimize-for-size');
  v8.setFlagsFromString('--semi-space-growth-factor=1');
}

/** False if the config has the default backend and its key is not set. */
async function hasModel(home: string | undefined): Promise<boolean> {
  const { ctx } = await bootLife({ home, readOnly: true, warn: () => {} });
  const isNotSetUp = ctx.config.engine.backend === 'openrouter' && ctx.engine?.lacks();
  await ctx.dispose();
  return !isNotSetUp;
}

/** With `--serve`: checks the flags of the panel, and returns the function that starts it. */
async function preparePanel(input: Input) {
  const { serve, port, host } = input.flags;
  if (!serve && (port ?? host ?? input.lists?.origin) !== undefined) {
    throw new Fault('usage', t`--port, --host and --origin are for the panel. Add --serve.`);
  }
  if (!serve) return undefined;

  const { addressIn, startPanel } = await import('./serve.ts');
  const address = addressIn(input);
  return (ctx: App) => startPanel(ctx, input, address);
}

export async function run(input: Input) {
  const { home, flags } = input;
  const startPanel = await preparePanel(input);
  const steps = countOf(flags.steps, '--steps');
  const watchdogSeconds = countOf(flags.watchdog, '--watchdog');

  if (flags['or-dry'] && !(await hasModel(home))) {
    await (await import('./dry.ts')).run({ home, args: [], flags: {} });
    return print(`\n${HOW_TO_CONNECT}`);
  }

  keepHeapSmall();
  // It starts before the boot, because a plugin may loop while it is loaded.
  if (watchdogSeconds) (await import('./watchdog.ts')).startWatchdog(home, watchdogSeconds);

  const { ctx } = await bootLife({ home, command: 'hh run', withCards: Boolean(startPanel) });
  let stopHeartbeat = () => {};

  async function live() {
    ctx.store.claim();
    stopHeartbeat = startHeartbeat(ctx, watchdogSeconds !== undefined);
    ctx.on('story/line', storyPrinter(ctx.persona.locale));
    if (flags.trace) ctx.on('trace/line', (line) => print(traceLine(line)));

    await startPanel?.(ctx);

    if (steps) {
      await ctx.life.runSteps(steps);
      if (!ctx.engine.isReady('fast') || !ctx.engine.isReady('deep')) process.exitCode = 1;
      return;
    }

    const staysAsleep = ctx.clock.phase() === 'asleep' && ctx.clock.until() > ctx.time.now();
    warn(ctx.persona.locale.commands.status.living(ctx.persona.name, staysAsleep));
    return ctx.life.live();
  }

  // The heartbeat outlasts the plugins, because one may loop while it is unloaded.
  await runUntilStopped(ctx, live).finally(() => stopHeartbeat());
}
