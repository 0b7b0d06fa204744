// Where a life keeps its files.

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { Fault } from '../lib/fault.ts';
import { PACKAGE_ROOT } from '../lib/package.ts';
import { t } from '../lib/translate.ts';

export interface Paths {
  home: string;
  config: string;
  persona: string;
  plugins: string;
  state: string;
  /** The plugins that the life wrote for itself. */
  grown: string;
}

function defaultHome(): string {
  const isCheckout = existsSync(join(PACKAGE_ROOT, 'src'));
  return isCheckout ? PACKAGE_ROOT : join(homedir(), '.human-harness');
}

/** The paths of a life. Relative ones in the environment are taken from home. */
export function locate(given?: string, env = process.env): Paths {
  const { HH_HOME, HH_CONFIG, HH_PERSONA, HH_STATE } = env;
  const home = resolve(given || HH_HOME || defaultHome());
  const state = resolve(home, HH_STATE || 'state');

  return {
    home,
    config: resolve(home, HH_CONFIG || 'config.json'),
    persona: resolve(home, HH_PERSONA || 'persona'),
    plugins: join(home, 'plugins'),
    state,
    grown: join(state, 'grown'),
  };
}

/** As `locate`, for a command that does not create a home. A home that is given must exist. */
export function locateExisting(given?: string): Paths {
  const paths = locate(given);
  if (given && !existsSync(paths.home)) {
    throw new Fault('usage', t`There is no folder ${paths.home}.`);
  }
  return paths;
}

/** The paths of the simulated life, which has its own state and its own copy of the persona. */
export function simulatedPaths(paths: Paths): Paths {
  const state = `${paths.state}-dry`;
  return { ...paths, state, persona: join(state, 'persona') };
}

/** The paths that plugins get in a simulation. All are inside the simulated life's state. */
export function scratchPaths(real: Paths): Paths {
  const { state, persona } = simulatedPaths(real);
  return {
    ...locate(join(state, 'scratch-home'), {}),
    persona,
    state,
    grown: join(state, 'grown'),
  };
}
