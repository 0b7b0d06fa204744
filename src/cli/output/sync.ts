// Brings a folder up to date with the pages. It changes only files that are as the command left them.
import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { sha256 } from '../../lib/digest.ts';
import { messageOf } from '../../lib/fault.ts';
import { listFolder, readText, withDiskFaults } from '../../lib/files.ts';
import { foldedName, type Layout } from './layout.ts';
import { type Hashes, manifestOf, manifestText, readManifest } from './manifest.ts';

export interface Report {
  written: string[];
  unchanged: number;
  removed: string[];
  left: { file: string; why: 'edited' | 'outdated' | 'foreign' | 'link' }[];
  failed: { file: string; cause: string }[];
}

/** What is at a path. The hash is that of an ordinary file. */
type Found = 'nothing' | 'link' | 'foreign' | { hash: string };

/** A larger file is not one that the command wrote, and is not read. */
const MAX_FILE_BYTES = 50_000_000;

function inspect(folder: string, file: string): Found {
  const path = join(folder, file);
  const parent = lstatSync(dirname(path), { throwIfNoEntry: false });
  if (parent && !parent.isDirectory()) return parent.isSymbolicLink() ? 'link' : 'foreign';

  const found = lstatSync(path, { throwIfNoEntry: false });
  if (!found) return 'nothing';
  if (found.isSymbolicLink()) return 'link';

  const isReadable = found.isFile() && found.size <= MAX_FILE_BYTES;
  return isReadable ? { hash: sha256(readFileSync(path, 'utf8')) } : 'foreign';
}

/** A rename leaves no half-written file, and changes no other name of a hard link. */
function replace(folder: string, { command, modes }: Layout, file: string, text: string) {
  const temporary = join(folder, `.hh-${command}-${process.pid}.tmp`);
  const path = join(folder, file);

  withDiskFaults(path, () => {
    try {
      mkdirSync(dirname(path), { recursive: true, mode: modes.folder });
      writeFileSync(temporary, text, { flag: 'wx', mode: modes.file });
      renameSync(temporary, path);
    } finally {
      rmSync(temporary, { force: true });
    }
  });
}

export function sync(
  folder: string,
  layout: Layout,
  pages: ReadonlyMap<string, string>,
  dry: boolean,
): Report {
  const report: Report = { written: [], unchanged: 0, removed: [], left: [], failed: [] };
  const manifest = manifestOf(layout);
  const temporary = new RegExp(`^\\.hh-${layout.command}-\\d+\\.tmp$`);
  const hashes = readManifest(folder, layout, dry);
  const isOurs = (file: string, hash: string) => hashes.get(file)?.includes(hash);

  function saveManifest(saved: Hashes) {
    const text = manifestText(saved, dry);
    if (readText(join(folder, manifest)) !== text) replace(folder, layout, manifest, text);
  }

  function attempt(file: string, work: () => unknown) {
    try {
      work();
    } catch (error) {
      report.failed.push({ file, cause: messageOf(error) });
    }
  }

  function remove(file: string) {
    const found = inspect(folder, file);
    if (found === 'link') return report.left.push({ file, why: 'link' });

    if (typeof found === 'object') {
      if (!isOurs(file, found.hash)) return report.left.push({ file, why: 'outdated' });
      rmSync(join(folder, file));
      report.removed.push(file);
    }
    hashes.delete(file);
  }

  const listings = new Map<string, Set<string>>();

  /** Whether the owner has a file whose name differs only in case. Syncing the folder would mix them up. */
  function hasNamesake(file: string): boolean {
    const parent = dirname(join(folder, file));
    if (!listings.has(parent)) listings.set(parent, new Set(listFolder(parent).map(foldedName)));
    return listings.get(parent)?.has(foldedName(basename(file))) ?? false;
  }

  const changes = new Map<string, { text: string; hash: string }>();

  function plan(file: string, text: string) {
    const found = inspect(folder, file);
    const hash = sha256(text);

    if (found === 'link' || found === 'foreign') return report.left.push({ file, why: found });
    if (found === 'nothing' && hasNamesake(file)) return report.left.push({ file, why: 'foreign' });

    if (found !== 'nothing' && found.hash === hash) {
      hashes.set(file, [hash]);
      report.unchanged++;
    } else if (found === 'nothing' || isOurs(file, found.hash)) {
      changes.set(file, { text, hash });
    } else {
      report.left.push({ file, why: hashes.has(file) ? 'edited' : 'foreign' });
    }
  }

  for (const name of listFolder(folder)) {
    if (temporary.test(name)) attempt(name, () => rmSync(join(folder, name)));
  }

  // What is gone goes first, because a new name may differ from an old one only in case.
  for (const file of [...hashes.keys()]) if (!pages.has(file)) attempt(file, () => remove(file));
  for (const [file, text] of pages) attempt(file, () => plan(file, text));

  // The old and the new text are both listed meanwhile, so after a kill neither passes for the owner's.
  const both = [...changes].map(([file, { hash }]): [string, string[]] => [
    file,
    [...(hashes.get(file) ?? []), hash],
  ]);
  saveManifest(new Map([...hashes, ...both]));

  for (const [file, { text, hash }] of changes) {
    attempt(file, () => {
      replace(folder, layout, file, text);
      hashes.set(file, [hash]);
      report.written.push(file);
    });
  }

  saveManifest(hashes);
  return report;
}
