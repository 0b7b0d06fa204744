// Which files a backup holds, and under what names. It is laid out as a home, wherever the parts
// of this life are kept.
import { type BigIntStats, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { listFolder, readIfExists } from '../../lib/files.ts';
import type { Paths } from '../../runtime/paths.ts';
import { findPersona } from '../../runtime/persona.ts';
import { isKeyFile } from './credentials.ts';

export const MANIFEST = 'hh-backup.json';
export const CONFIG = 'config.json';
export const PLAN = 'state/commit.json';

export interface Manifest {
  product: 'human-harness';
  format: number;
  at: string;
  leftOut: string[];
}

export interface Found {
  path: string;
  stats: BigIntStats;
}

/** What belongs to a process or to a commit under way, not to the life. */
const PASSING = /^state\/(?:lock|panel\.token|commit\.json|.*\.lock|.*\.next)$/;
/** What a folder of the state may hold without there being a life in it. */
const NO_LIFE = /^(?:lock|panel\.token|personas|.*\.next|\.DS_Store|lost\+found)$/;
const CLUTTER = ['.DS_Store', 'lost+found'];
/** These can be fetched again, and the settings of a repository may hold a login. */
const FETCHED = ['node_modules', '.git'];

export const backupsOf = (paths: Paths) => join(paths.home, 'backups');
export const isPassing = (name: string) => PASSING.test(name);
export const holdsLife = (state: string) => listFolder(state).some((name) => !NO_LIFE.test(name));

/** The files as they stand now, by their names in the backup. A link stands for what it names. */
export function listContents(paths: Paths) {
  const roots = {
    [CONFIG]: paths.config,
    persona: findPersona(paths).source,
    plugins: paths.plugins,
    state: paths.state,
  };
  // One part may lie inside another, as a named example does in the state.
  const apart = [...Object.values(roots), backupsOf(paths)];
  const files = new Map<string, Found>();
  const leftOut: string[] = [];

  function visit(name: string, path: string, above: string[]) {
    const stats = readIfExists(path, () => statSync(path, { bigint: true }));
    if (stats?.isFile()) files.set(name, { path, stats });
    if (!stats?.isDirectory()) return;

    const real = readIfExists(path, () => realpathSync(path));
    if (real === undefined || above.includes(real)) return;

    for (const child of listFolder(path)) {
      const [childName, childPath] = [`${name}/${child}`, join(path, child)];
      if (isPassing(childName) || CLUTTER.includes(child) || apart.includes(childPath)) continue;

      if (isKeyFile(child) || FETCHED.includes(child)) leftOut.push(childName);
      else visit(childName, childPath, [...above, real]);
    }
  }

  for (const [name, path] of Object.entries(roots)) visit(name, path, []);
  return { files, leftOut };
}
