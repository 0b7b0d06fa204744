// Builds the home that a gate gets in the sandbox. It has the life's rhythm, temperament, drives,
// interests, daily limits and grown plugins, and nothing private.
import type { Context } from '../../../kernel.ts';
import { runningOfKind } from '../queries.ts';
import { type Files, GROWN, GROWN_INDEX } from '../state.ts';
import { runningFiles } from '../versions.ts';

/** The home's path in the sandbox's working folder. */
export const HOME = 'home';
/** In that home, every grown plugin has only this version. */
export const SANDBOX_VERSION = 1;

/** The path of `config.json`, or of a file of the persona. */
export function settingsPath(file: string): string {
  return file === 'config.json' ? `${HOME}/${file}` : `${HOME}/persona/${file}`;
}

export function pluginPath(plugin: string, file: string): string {
  return `${HOME}/state/${GROWN.file}/${plugin}/${SANDBOX_VERSION}/${file}`;
}

/** The files of a home with no plugin, by path. */
export function plainHome({ config, persona }: Context): Files {
  const { name, language, rhythm, temperament, drives, interests } = persona;
  const { maxUsdPerDay, maxCallsPerDay } = config.engine;

  return {
    [settingsPath('config.json')]: JSON.stringify({ engine: { maxUsdPerDay, maxCallsPerDay } }),
    [settingsPath('persona.json')]: JSON.stringify({
      name,
      language,
      rhythm,
      temperament,
      drives,
      interests,
    }),
  };
}

/** With the grown plugins. `candidate` is added to them, or replaces the one of its name. */
export function sandboxHome(ctx: Context, candidate?: { name: string; files: Files }): Files {
  const running = runningOfKind(ctx.store, 'plugin');
  const plugins = new Map(running.map(({ name }) => [name, runningFiles(ctx.store, name)]));
  if (candidate) plugins.set(candidate.name, candidate.files);

  const index = [...plugins.keys()].map((name) => ({
    name,
    running: SANDBOX_VERSION,
    versions: [],
  }));
  const sources = [...plugins].flatMap(([plugin, files]) =>
    Object.entries(files).map(([file, text]) => [pluginPath(plugin, file), text]),
  );

  return {
    ...plainHome(ctx),
    [`${HOME}/state/${GROWN_INDEX.file}`]: JSON.stringify({ plugins: index }),
    ...Object.fromEntries(sources),
  };
}
