// Defines the service that keeps a life running, in terms that systemd and launchd share.

import { homedir } from 'node:os';
import { delimiter, isAbsolute, join, resolve } from 'node:path';
import { sha256 } from '../../lib/digest.ts';
import { Fault } from '../../lib/fault.ts';
import { CLI } from '../../lib/package.ts';
import { t } from '../../lib/translate.ts';
import { locateExisting, type Paths } from '../../runtime/paths.ts';
import { findPersona } from '../../runtime/persona-folder.ts';

export interface Service {
  name: string;
  command: string[];
  variables: [name: string, value: string][];
  keysFile: string;
}

/** Long enough that repeated failures neither waste the CPU nor reach systemd's start limit. */
export const RESTART_SECONDS = 30;

/** How long a plugin may block the daemon before the daemon's watchdog ends it. */
const WATCHDOG_SECONDS = 120;

export const configFolder = () => resolve(homedir(), process.env.XDG_CONFIG_HOME || '.config');

function variablesOf(paths: Paths): Service['variables'] {
  const { HH_CONFIG, HH_PERSONA, HH_STATE, PATH = '', LANG, TZ, CLAUDE_CONFIG_DIR } = process.env;
  const isExample = findPersona(paths).folder !== paths.persona;

  return Object.entries({
    HH_HOME: paths.home,
    HH_CONFIG: HH_CONFIG && paths.config,
    HH_PERSONA: HH_PERSONA && (isExample ? HH_PERSONA : paths.persona),
    HH_STATE: HH_STATE && paths.state,
    PATH: [...new Set(PATH.split(delimiter).filter(isAbsolute))].join(delimiter),
    LANG,
    TZ,
    CLAUDE_CONFIG_DIR,
  }).filter((entry): entry is [string, string] => Boolean(entry[1]));
}

export function defineService(home: string | undefined): Service {
  const paths = locateExisting(home);

  // Any life but the default one gets a hash in its name, so that several can be installed.
  const isDefault = !(home || process.env.HH_HOME || process.env.HH_STATE);
  const hash = sha256(paths.state).slice(0, 6);
  const name = isDefault ? 'human-harness' : `human-harness-${hash}`;

  const command = [process.execPath, CLI, 'run', '--watchdog', `${WATCHDOG_SECONDS}`];
  const variables = variablesOf(paths);
  const keysFile = join(configFolder(), 'human-harness', `${name}.env`);

  const invalid = [...command, ...variables.flat(), keysFile].find((text) => /\p{Cc}/u.test(text));
  if (invalid) {
    const cause = t`${JSON.stringify(invalid)} has a control character, which a unit cannot hold.`;
    throw new Fault('setup', t`${cause} Rename it.`);
  }
  return { name, command, variables, keysFile };
}
