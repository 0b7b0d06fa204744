// Opens a life for a command: either only its files, which is quick, or with its plugins.

import { existsSync } from 'node:fs';
import type { App, Booted, BootOptions, PluginStatus } from '../boot.ts';
import type { Services } from '../kernel.ts';
import { createCalendar } from '../lib/calendar.ts';
import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import type { Words } from '../locales/types.ts';
import { loadBuiltInWords } from '../locales/words.ts';
import { lastUpdateOf } from '../loop/queries.ts';
import { loadConfig } from '../runtime/config.ts';
import { locateExisting, simulatedPaths } from '../runtime/paths.ts';
import { loadPersona } from '../runtime/persona.ts';
import { findPersona } from '../runtime/persona-folder.ts';
import type { Warn } from '../runtime/user-files.ts';
import { openStore } from '../store/store.ts';
import type { LifeView } from '../store/types.ts';
import type { Input } from './commands.ts';
import { warn as printWarning } from './print.ts';

export interface View extends LifeView {
  words: Words;
}

/** With `--dry` it opens the simulated life, whose clock stands at its last moment. */
export function openFiles({ home, flags }: Input, warn: Warn = () => {}): LifeView {
  const simulated = Boolean(flags.dry);
  const real = locateExisting(home);
  const paths = simulated ? simulatedPaths(real) : real;
  if (simulated && !existsSync(paths.persona)) {
    throw new Fault('absent', t`There is no simulated life yet. Run "hh dry".`);
  }

  const config = loadConfig(paths, warn);
  const persona = loadPersona(simulated ? paths.persona : findPersona(paths).source, warn);
  const store = openStore({ folder: paths.state, mode: 'read-only', command: 'hh' });
  const now = () => (simulated && Date.parse(lastUpdateOf(store)?.at ?? '')) || Date.now();

  return { config, persona, store, time: { ...createCalendar(persona.timezone), simulated, now } };
}

/** The life's files, with the words to print them in. It takes no lock and starts no plugin. */
export async function openView(input: Input, warn: Warn = printWarning): Promise<View> {
  const view = openFiles(input, warn);
  const { language } = view.persona;

  const words =
    (await loadBuiltInWords(language)) ??
    (await (await import('../plugin-loader/languages.ts')).loadLocale(view.config, language));
  return { ...view, words };
}

/** Boots the life with its plugins. The caller must call `ctx.dispose()`. */
export async function bootLife(options: BootOptions): Promise<Booted> {
  const { assemble } = await import('../boot.ts');
  return assemble({ warn: printWarning, ownsProcess: true, ...options });
}

/** Boots the life without its lock. With `--dry` it boots the simulated one. */
export function bootReadOnly(input: Input, options: BootOptions = {}): Promise<Booted> {
  const { time } = openFiles(input);
  const simulatedAt = time.simulated ? time.now() : undefined;
  return bootLife({ home: input.home, readOnly: true, simulatedAt, ...options });
}

export function requireService(ctx: App, service: keyof Services) {
  if (ctx[service]) return;
  throw new Fault('setup', t`No plugin provides "${service}". See "hh plugins".`);
}

/** Runs `use` on a read-only boot, which must have this service, and resolves to its result. */
export async function withService<T>(
  input: Input,
  service: keyof Services,
  use: (ctx: App, plugins: PluginStatus[]) => T | Promise<T>,
  options?: BootOptions,
): Promise<T> {
  const { ctx, plugins } = await bootReadOnly(input, options);
  try {
    requireService(ctx, service);

    // A read-only life saves no problem, so it reports one again each time that it meets it.
    const printed = new Set<string>();
    ctx.on('health/problem', ({ message }) => {
      if (!printed.has(message)) printWarning(message);
      printed.add(message);
    });
    return await use(ctx, plugins);
  } finally {
    await ctx.dispose();
  }
}
