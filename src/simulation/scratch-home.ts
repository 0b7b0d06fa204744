// The home that plugins see in a simulation. It has copies of the owner's small files, so that a plugin
// can read its data there, and what it writes reaches nothing real.
import { copyFileSync, existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { listFolder, makeFolder } from '../lib/files.ts';
import { PACKAGE_ROOT } from '../lib/package.ts';
import type { Paths } from '../runtime/paths.ts';

const MAX_ENTRIES = 1000;
const MAX_BYTES = 20_000_000;

const SKIPPED_NAME = /^(?:\..*|node_modules|backups)$/;
/** A folder with one of these files is a state or a persona. */
const MARKS_OF_LIFE = ['format.json', 'persona.json'];
const CHECKOUT_FOLDERS = ['bin', 'dist', 'docs', 'examples', 'src', 'test'];

/** Copies the shallowest files first, up to the limits. A link is copied as what it points to. */
export function fillScratchHome(real: Paths, scratch: Paths, isSecret: (name: string) => boolean) {
  const skipped = [real.state, real.persona, scratch.state, join(real.home, 'config.json')];
  skipped.push(...CHECKOUT_FOLDERS.map((name) => join(PACKAGE_ROOT, name)));

  const queue = [real.home];
  const visited = new Set<string>();
  let bytesLeft = MAX_BYTES;

  function copy(path: string, target: string) {
    makeFolder(dirname(target));
    copyFileSync(path, target);
  }

  function visit(path: string) {
    const stats = statSync(path);
    const target = join(scratch.home, relative(real.home, path));

    if (stats.isFile() && stats.size <= bytesLeft) {
      bytesLeft -= stats.size;
      copy(path, target);
    }
    if (!stats.isDirectory() || visited.has(realpathSync(path))) return;
    if (path !== real.home && MARKS_OF_LIFE.some((mark) => existsSync(join(path, mark)))) return;

    visited.add(realpathSync(path));
    makeFolder(target);
    const children = listFolder(path).map((name) => join(path, name));
    queue.push(...children.filter(isWanted).slice(0, MAX_ENTRIES + 1 - queue.length));
  }

  function isWanted(path: string) {
    const name = basename(path);
    return !SKIPPED_NAME.test(name) && !isSecret(name) && !skipped.includes(path);
  }

  makeFolder(scratch.plugins);
  for (const path of queue) {
    try {
      visit(path);
    } catch {
      // A broken link or an unreadable file is left out. A plugin that needs it reports that itself.
    }
  }
  if (existsSync(real.config)) copy(real.config, scratch.config);
}
