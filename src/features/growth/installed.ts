// The plugins that it has grown. Each version keeps a folder of its own under `grown/`, and an index
// says which one runs, so an install is one commit and a roll-back changes one number.
import type { Context } from '../../kernel.ts';
import { Fault } from '../../lib/fault.ts';
import { didYouMean } from '../../lib/text.ts';
import { guarded } from './guard.ts';

export type Files = Record<string, string>;

export interface Version {
  number: number;
  at: string;
  purpose: string;
  files: string[];
  /** Why it no longer runs, if it was taken out. */
  rolledBack?: string;
}

export interface Grown {
  name: string;
  /** The number of the version that runs; absent when none does. */
  running?: number;
  versions: Version[];
}

export type Installed = ReturnType<typeof createInstalled>;

export function createInstalled({ store, time }: Context) {
  const index = store.doc('grown/index.json', { plugins: [] as Grown[] });
  const all = (): readonly Grown[] => index.get().plugins;
  const find = (name: string) => all().find((grown) => grown.name === name);

  const pathOf = (name: string, version: number, file: string) =>
    guarded(store.folder, 'grown', name, `${version}`, file);

  /** The files of the version that runs. */
  function filesOf(name: string): Files {
    const grown = find(name);
    const { number = 0, files = [] } =
      grown?.versions.find((one) => one.number === grown.running) ?? {};
    return Object.fromEntries(
      files.map((file) => [file, store.read(pathOf(name, number, file)) ?? '']),
    );
  }

  function install(name: string, purpose: string, files: Files): number {
    store.claim();
    const versions = find(name)?.versions ?? [];
    const number = versions.length + 1;

    // Every path is checked before any is written.
    const writes = Object.entries(files).map(([file, text]) => ({
      path: pathOf(name, number, file),
      text,
    }));
    for (const { path, text } of writes) store.write(path, text);

    const version = { number, at: time.iso(), purpose, files: Object.keys(files) };
    const grown = { name, running: number, versions: [...versions, version] };
    index.update((state) => (state.plugins = [...all().filter((one) => one.name !== name), grown]));
    return number;
  }

  /** Goes back to the last version before this one that was not itself rolled back, or to none. */
  function rollBack(name: string, why: string): Grown {
    store.claim();
    const grown = find(name);
    const current = grown?.versions.find(({ number }) => number === grown.running);

    if (!grown || !current) {
      const running = all().flatMap((one) => (one.running ? one.name : []));
      throw new Fault(
        'absent',
        `No grown plugin "${name}" is running.${didYouMean(name, running)}`,
      );
    }

    current.rolledBack = why;
    grown.running = grown.versions.findLast(({ rolledBack }) => !rolledBack)?.number;
    index.touch();
    return grown;
  }

  return { all, filesOf, install, rollBack };
}
