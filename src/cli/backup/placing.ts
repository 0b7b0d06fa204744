// Decides where each file of a backup goes, and what becomes of one that is there already. What
// the owner wrote stops the restore. What only came with the product gives way, and is kept.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Fault } from '../../lib/fault.ts';
import { listFolder, readText } from '../../lib/files.ts';
import { parseJson } from '../../lib/validate.ts';
import type { Paths } from '../../runtime/paths.ts';
import { EXAMPLES, findPersona } from '../../runtime/persona.ts';
import { CONFIG } from './contents.ts';
import { withoutSecrets } from './credentials.ts';

export interface Move {
  /** Its name in the backup. */
  name: string;
  from: string;
  to: string;
  /** A file that is in its place must be put aside first. */
  displaces: boolean;
}

/** A fresh clone's config.json. There it is the owner's file too, so it cannot be looked up. */
const FRESH_CONFIG = {
  engine: { backend: 'openrouter', maxUsdPerDay: 0.5 },
  plugins: {},
  disable: [],
};
/** These belong to the installation, so the ones that are there stay. */
const FITTINGS = ['persona/README.md', 'plugins/README.md', 'plugins/tsconfig.json'];
/** It rewrites these as it lives, so an earlier backup of the same persona has others. */
const SELF_EDITED = ['persona/self.md', 'persona/voice-notes.md'];

function isSame(one: string, other: string): boolean {
  const areFiles = [one, other].every((path) => existsSync(path) && statSync(path).isFile());
  return areFiles && readFileSync(one).equals(readFileSync(other));
}

function personaFolder(paths: Paths): string {
  try {
    return findPersona(paths).folder;
  } catch {
    // HH_PERSONA names a folder that this restore is about to fill.
    return paths.persona;
  }
}

/** The moves that bring the unpacked files in, or a fault that lists what is in their way. */
export function planMoves(paths: Paths, unpacked: string, names: string[]): Move[] {
  const roots: Record<string, string> = {
    [CONFIG]: paths.config,
    persona: personaFolder(paths),
    plugins: paths.plugins,
    state: paths.state,
  };

  function moveOf(name: string): Move {
    const [part = '', ...rest] = name.split('/');
    const to = join(roots[part] ?? '', ...rest);
    return { name, from: join(unpacked, name), to, displaces: existsSync(to) };
  }

  function isThere({ name, from, to, displaces }: Move): boolean {
    if (!displaces) return false;
    if (name !== CONFIG) return FITTINGS.includes(name) || isSame(from, to);

    // The same config with its secrets still in it is the better copy.
    return withoutSecrets(readText(to) ?? '').text === readText(from);
  }

  function givesWay({ name, to }: Move): boolean {
    if (name === CONFIG) {
      const config = parseJson(readText(to) ?? '');
      return [FRESH_CONFIG, {}].some((fresh) => isDeepStrictEqual(config, fresh));
    }
    if (SELF_EDITED.includes(name) && isThere(moveOf('persona/persona.json'))) return true;

    const isExample = (example: string) => isSame(join(EXAMPLES, example, basename(name)), to);
    return name.startsWith('persona/') && listFolder(EXAMPLES).some(isExample);
  }

  // Where a persona lives inside the state, the one in `persona/` is the one that it lived with.
  const all = names.map(moveOf);
  const ofPersona = new Set(
    all.filter(({ name }) => name.startsWith('persona/')).map(({ to }) => to),
  );
  const moves = all
    .filter(({ name, to }) => !(name.startsWith('state/') && ofPersona.has(to)))
    .filter((move) => !isThere(move));

  const clashes = moves.filter((move) => move.displaces && !givesWay(move));
  if (clashes.length > 0) {
    const lines = [
      'These differ from the ones in the backup, and a restore overwrites nothing:',
      ...clashes.map(({ to }) => `  ${to}`),
      'Move them away, or restore into a new folder with --home. Nothing was changed.',
    ];
    throw new Fault('refused', lines.join('\n'));
  }
  return moves;
}
