// Says whether a saved change is in effect, by what the running life has made of it.

import { setTimeout as delay } from 'node:timers/promises';
import { t } from '../../lib/translate.ts';
import { SECOND } from '../../lib/units.ts';
import { isLive, isWithin, type Uptake, versionOfConfig } from '../../runtime/config-changes.ts';
import type { Paths } from '../../runtime/paths.ts';
import { latestTrace } from '../../store/queries.ts';
import { openStore } from '../../store/store.ts';
import type { Store } from '../../store/types.ts';

const POLL_MS = 50;
const TIMEOUT_MS = 5 * SECOND;
const LINES_SEARCHED = 50;

async function waitForUptake(store: Store, file: string): Promise<Uptake | undefined> {
  const started = performance.now();

  while (performance.now() - started < TIMEOUT_MS && store.writer()) {
    store.refresh();
    const version = versionOfConfig(file);
    const lines = latestTrace(store, LINES_SEARCHED);
    const line = lines.findLast((one) => one.event === 'config' && one.version === version);
    if (line) return line as unknown as Uptake;

    await delay(POLL_MS);
  }
}

export async function describeEffect(paths: Paths, key: string, isBroken: boolean) {
  if (isBroken) return t`It takes effect once the rest of the file is right.`;
  if (key === '$schema') return t`Only your editor reads it.`;

  const store = openStore({ folder: paths.state, mode: 'read-only', command: 'hh' });
  const uptake = await waitForUptake(store, paths.config);
  if (!store.writer()) return t`It is not running, so this holds from its next start.`;

  if (!uptake) {
    const next = isLive(key) ? t`It looks before its next model call.` : t`This needs a restart.`;
    return t`The running life has not read it yet. ${next}`;
  }
  if (uptake.error) return t`The running life keeps its earlier settings: ${uptake.error}`;

  const { waiting = [] } = uptake;
  const all = waiting.join(', ');
  if (waiting.some((one) => isWithin(one, key) || isWithin(key, one))) {
    return t`It needs a restart. Waiting for one: ${all}.`;
  }
  return t`It is in effect now.${all && t` Still waiting for a restart: ${all}.`}`;
}
