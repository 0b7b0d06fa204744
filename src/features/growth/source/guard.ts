// Decides what a round may do with a file of the harness. It works by an allow-list, because a list of
// forbidden paths could miss one.
import { Fault } from '../../../lib/fault.ts';
import { cut } from '../../../lib/text.ts';
import type { Files } from '../state.ts';

/**
 * "open" may be changed on the branch. For "guarded", a human gets the patch and the results of the
 * gates. "gate" is part of the gates themselves, so nothing is run with its patch.
 */
export type Access = 'open' | 'guarded' | 'gate';

/** The git mode of each file of a commit, by its path. */
export type Listing = ReadonlyMap<string, string>;

const PLAIN_FILE_MODES = ['100644', '100755'];
const PLAIN_PATH = /^(?:\.?[\w-]+\/)*\.?[\w-]+(?:\.[\w-]+)*$/;
const MAX_PATH_LENGTH = 120;

const CODE = /^(?:src|examples\/plugins)\/(?:[a-z][a-z0-9-]*\/)*[a-z][a-z0-9-]*\.(?:ts|css)$/;
const MANUAL = /^(?:README|docs\/[A-Z][A-Za-z.-]*)\.md$/;
const TEST = /^test\/(?:[a-z-]+\/)*[a-z0-9-]+\.test\.js$/;
/** The quick suite does not run the tests in these folders, or they hold what other tests rely on. */
const OTHER_TESTS =
  /^test\/(?:support|frozen|slow|browser|live|bench|install|kills|scenarios|api)\//;

/** The programs that the gates run, and the simulation by which the rehearsal judges. */
const GATE_CODE = /^src\/(?:checks|simulation|features\/growth\/gates)\//;

const GUARDED_CODE = [
  // The kernel, and all that boots it or is promised to others.
  /^src\/[\w-]+\.ts$|^src\/plugin-loader\//,
  // The doors: time and dice, net and the sandbox, the store, the engine, the outlets.
  /^src\/(?:runtime|store|model)\//,
  /^src\/voice\/(?:outlets|outbox|deliveries)\.ts$/,
  /^src\/features\/reading\/web\//,
  // What the doors rely on.
  /^src\/lib\/(?:address|audience|credentials|config-secrets|dice|files|html|origin|package|registry|schema|validate)\.ts$/,
  /^src\/panel\/(?:guard|server|http)\.ts$/,
  // Growth, and what makes it public.
  /^src\/features\/growth\/|^src\/locales\/\w+\/growth|^src\/cli\/(?:evolve|publish|service)|^src\/parsers\/skill\.ts$/,
  /^examples\/plugins\/github-issues\.ts$/,
];

/** Comments that switch off the linter or the compiler. */
const SUPPRESSION = /biome-ignore|@ts-(?:ignore|nocheck|expect-error)/g;

function refuse(path: string, why: string): never {
  throw new Fault('guarded', `The write to ${JSON.stringify(cut(path, 80))} is refused: ${why}.`);
}

export const isTest = (path: string) => TEST.test(path) && !OTHER_TESTS.test(path);
export const isManual = (path: string) => MANUAL.test(path);

/** Throws a "guarded" fault for a path that no patch may have. */
export function accessTo(path: string, listing: Listing): Access {
  if (
    path.length > MAX_PATH_LENGTH ||
    !PLAIN_PATH.test(path) ||
    /(?:^|\/)(?:\.git|node_modules|dist)(?:\/|$)/i.test(path)
  ) {
    refuse(path, 'it is no plain path of a file in the repository');
  }

  for (const [known, mode] of listing) {
    const [one, other] = [path.toLowerCase(), known.toLowerCase()];
    if (one.startsWith(`${other}/`) || other.startsWith(`${one}/`))
      refuse(path, `it clashes with ${known}`);
    if (one === other && path !== known) refuse(path, `it is another spelling of ${known}`);
    if (path === known && !PLAIN_FILE_MODES.includes(mode)) refuse(path, 'it is a link');
  }

  if (TEST.test(path) && listing.has(path)) refuse(path, 'the existing tests must pass unedited');
  if (isTest(path) || isManual(path)) return 'open';
  if (!CODE.test(path) || GATE_CODE.test(path)) return 'gate';
  return GUARDED_CODE.some((pattern) => pattern.test(path)) ? 'guarded' : 'open';
}

/** Throws a "guarded" fault if a change adds a comment that switches a gate off. */
export function refuseSuppressions(before: Files, after: Files) {
  const countIn = (text = '') => text.match(SUPPRESSION)?.length ?? 0;

  for (const [path, text] of Object.entries(after)) {
    if (countIn(text) > countIn(before[path]))
      refuse(path, 'it switches off the linter or the compiler');
  }
}
