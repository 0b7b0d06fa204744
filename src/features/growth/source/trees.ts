// The work trees of a round: plain folders outside the checkout, each with the files of a commit and a change.
import { mkdirSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Files } from '../state.ts';
import type { Repository } from './git.ts';
import type { Listing } from './guard.ts';

export interface Tree {
  folder: string;
  /** The real path of the checkout's `node_modules`, which the tree links to. */
  modules: string;
  listing: Listing;
  /** Undefined for a file that the commit does not have, and for a link. */
  read(path: string): string | undefined;
  /** The paths must have passed the guard. */
  write(files: Files): void;
  remove(path?: string): void;
}

export function createTrees(repository: Repository, checkout: string, scratch: string) {
  const modules = realpathSync(join(checkout, 'node_modules'));
  let count = 0;

  return function treeOf(commit: string): Tree {
    const folder = join(scratch, `tree-${++count}`);
    const listing = repository.listingOf(commit);
    const written = new Set<string>();

    repository.exportTo(folder, commit);
    symlinkSync(modules, join(folder, 'node_modules'));

    function read(path: string) {
      const isPlain = written.has(path) || listing.get(path)?.startsWith('100');
      return isPlain ? readFileSync(join(folder, path), 'utf8') : undefined;
    }

    function write(files: Files) {
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), text);
        written.add(path);
      }
    }

    function remove(path = '') {
      rmSync(join(folder, path), { recursive: true, force: true });
      written.delete(path);
    }

    return { folder, modules, listing, read, write, remove };
  };
}
