// Installs and rolls back the versions of grown plugins. Each version has its own folder, and the
// index says which one runs. So an install is one commit, and a rollback changes one number.
import type { Context } from '../../kernel.ts';
import { Fault } from '../../lib/fault.ts';
import { didYouMean } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';
import type { Store } from '../../store/types.ts';
import { checkedPath } from './path-guard.ts';
import { grownPlugin, grownPlugins, runningVersion } from './queries.ts';
import { type Files, GROWN, GROWN_INDEX, type Grown, type NewVersion } from './state.ts';

function pathOf(store: Store, name: string, version: number, file: string): string {
  return checkedPath(store.folder, GROWN, name, `${version}`, file);
}

export function tellOfGrowth({ story, persona }: Context, line: string) {
  story.tell('grow', line, { label: persona.locale.growth.label });
}

/** The files of the version that runs. Empty if none does. */
export function runningFiles(store: Store, name: string): Files {
  const grown = grownPlugin(store, name);
  const version = grown && runningVersion(grown);
  if (!version) return {};

  const read = (file: string) => store.read(pathOf(store, name, version.number, file)) ?? '';
  return Object.fromEntries(version.files.map((file) => [file, read(file)]));
}

/** Returns the number of the new version. */
export function install(ctx: Context, { name, kind, files, over, ...details }: NewVersion): number {
  const { store, time } = ctx;
  store.claim();

  const { running, versions = [] } = grownPlugin(store, name) ?? {};
  if (running !== over) {
    const message = t`"${name}" has changed since this was rehearsed. Reject it instead.`;
    throw new Fault('changed', message);
  }

  // Every path is checked before any file is written.
  const number = versions.length + 1;
  const writes = Object.entries(files).map(([file, text]) => ({
    path: pathOf(store, name, number, file),
    text,
  }));
  for (const { path, text } of writes) store.write(path, text);

  const version = { number, at: time.iso(), ...details, files: Object.keys(files) };
  store.open(GROWN_INDEX).update((index) => {
    const others = index.plugins.filter((grown) => grown.name !== name);
    const grown = { name, ...(kind !== 'plugin' && { kind }), running: number };
    index.plugins = [...others, { ...grown, versions: [...versions, version] }];
  });

  ctx.emit('growth/changed', undefined);
  tellOfGrowth(ctx, ctx.persona.locale.growth.grew(name, details.purpose));
  return number;
}

/** Stops the running version. The latest version that was never rolled back runs instead, if there is one. */
export function rollBack(ctx: Context, name: string, why: string): Grown {
  const { store } = ctx;
  store.claim();

  const grown = grownPlugin(store, name);
  const current = grown && runningVersion(grown);
  if (!grown || !current) {
    const names = grownPlugins(store).flatMap((one) => (one.running ? one.name : []));
    throw new Fault('absent', t`Nothing grown is running as "${name}".${didYouMean(name, names)}`);
  }

  current.rolledBack = why;
  grown.running = grown.versions.findLast(({ rolledBack }) => !rolledBack)?.number;
  store.open(GROWN_INDEX).touch();

  ctx.emit('growth/changed', undefined);
  tellOfGrowth(ctx, ctx.persona.locale.growth.rolledBack(name));
  return grown;
}
