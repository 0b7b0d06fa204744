// Decides where each file of a backup goes. An existing file that the owner wrote stops the
// restore. One that came with the product is replaced, and a copy is kept.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { withoutSecrets } from '../../lib/config-secrets.ts';
import { Fault } from '../../lib/fault.ts';
import { listFolder, readText } from '../../lib/files.ts';
import { t } from '../../lib/translate.ts';
import { parseJson } from '../../lib/validate.ts';
import { CONFIG, PERSONA_PREFIX, rootsOf, STATE_PREFIX } from './layout.ts';
import type { BackupOptions } from './types.ts';

export interface Move {
  /** The file's name in the backup. */
  name: string;
  from: string;
  to: string;
  /** There is already a file at `to`. */
  replaces: boolean;
}

/** The config.json of a fresh clone. It cannot be read from the package, where the owner edits it. */
const SHIPPED_CONFIG = {
  engine: { backend: 'openrouter', maxUsdPerDay: 0.5 },
  plugins: {},
  disable: [],
};
/** These belong to the installation, so existing ones are not replaced. */
const INSTALLATION_FILES = ['persona/README.md', 'plugins/README.md', 'plugins/tsconfig.json'];
/** The agent rewrites these, so they differ between backups of the same persona. */
const AGENT_EDITED_FILES = ['persona/self.md', 'persona/voice-notes.md'];

function haveSameContent(one: string, other: string): boolean {
  const areFiles = [one, other].every((path) => existsSync(path) && statSync(path).isFile());
  return areFiles && readFileSync(one).equals(readFileSync(other));
}

function personaFolderOf({ paths, findPersona }: BackupOptions): string {
  try {
    return findPersona(paths).folder;
  } catch {
    // HH_PERSONA names a folder that this restore is about to fill.
    return paths.persona;
  }
}

function isAlreadyInPlace({ name, from, to, replaces }: Move): boolean {
  if (!replaces) return false;
  if (name !== CONFIG) return INSTALLATION_FILES.includes(name) || haveSameContent(from, to);

  // An existing config that differs only by its secrets is the better copy.
  return withoutSecrets(readText(to) ?? '').text === readText(from);
}

/** Whether the existing file is unchanged from one that came with the product. */
function isShipped({ name, to }: Move, examples: string): boolean {
  if (name === CONFIG) {
    const config = parseJson(readText(to) ?? '');
    return [SHIPPED_CONFIG, {}].some((shipped) => isDeepStrictEqual(config, shipped));
  }

  const isFrom = (example: string) => haveSameContent(join(examples, example, basename(name)), to);
  return name.startsWith(PERSONA_PREFIX) && listFolder(examples).some(isFrom);
}

/** If the persona's folder is inside the state, `persona/` and `state/` can have the same target. */
function preferPersona(moves: Move[]): Move[] {
  const personaMoves = moves.filter(({ name }) => name.startsWith(PERSONA_PREFIX));
  const targets = new Set(personaMoves.map(({ to }) => to));
  return moves.filter(({ name, to }) => !(name.startsWith(STATE_PREFIX) && targets.has(to)));
}

function refuseConflicts(conflicts: Move[]) {
  if (conflicts.length === 0) return;

  const lines = [
    t`These differ from the ones in the backup, and a restore overwrites nothing:`,
    ...conflicts.map(({ to }) => `  ${to}`),
    t`Move them away, or restore into a new folder with --home. Nothing was changed.`,
  ];
  throw new Fault('refused', lines.join('\n'));
}

/** The moves that put the unpacked files in place. Throws a fault that lists any conflicts. */
export function planMoves(options: BackupOptions, unpacked: string, names: string[]): Move[] {
  const roots = rootsOf(options.paths, personaFolderOf(options));

  function moveOf(name: string): Move {
    const [root = '', ...rest] = name.split('/');
    const to = join(roots[root] ?? '', ...rest);
    return { name, from: join(unpacked, name), to, replaces: existsSync(to) };
  }

  const isSamePersona = () => isAlreadyInPlace(moveOf('persona/persona.json'));
  const mayReplace = (move: Move) =>
    (AGENT_EDITED_FILES.includes(move.name) && isSamePersona()) ||
    isShipped(move, options.examples);

  const moves = preferPersona(names.map(moveOf)).filter((move) => !isAlreadyInPlace(move));
  refuseConflicts(moves.filter((move) => move.replaces && !mayReplace(move)));
  return moves;
}
