// Tells whether the daemon is stalled now, and reads the stalls for which its watchdog ended it.

import { join } from 'node:path';
import { readText, whyUnwritable } from '../lib/files.ts';
import { minuteOf } from '../lib/format.ts';
import { isSuspended } from '../lib/process.ts';
import { flawIn } from '../lib/shape.ts';
import { t } from '../lib/translate.ts';
import { DAY } from '../lib/units.ts';
import { parseJson } from '../lib/validate.ts';
import { BEAT_MS, type Heartbeat, heartbeatOf, monotonicMs } from './heartbeat.ts';
import { versionOf } from './last-check.ts';
import { REQUESTS, type RecordedStall, STALLS } from './state.ts';
import type { Store } from './types.ts';

export interface Stall {
  since: string;
  cause: string;
  fix: string;
}

const STALLED_AFTER_MS = 4 * BEAT_MS;
/** How long the last recorded stall is shown. */
const SHOWN_FOR_MS = 3 * DAY;
/** One stall may be bad luck, and leaving out a channel or a backend would cut the owner off. */
const STALLS_BEFORE_LEFT_OUT = 2;

/** The names of the acts that the daemon is running now. */
export function runningActs(store: Store): string[] {
  const writer = store.writer();
  const { acts = [] } = (writer && heartbeatOf(store.folder, writer)) ?? {};
  return acts.map(({ name }) => name);
}

function during(acts: Heartbeat['acts']): string {
  const names = acts.map(({ name, file }) => t`the act "${name}"${file ? ` (${file})` : ''}`);
  return names.length > 0 ? t`, during ${names.join(' and ')}` : '';
}

function diagnose(store: Store, { pid, at, acts, isWatched }: Heartbeat): Omit<Stall, 'since'> {
  const silent = t`The daemon has not responded since ${minuteOf(at)}${during(acts)}.`;
  if (isSuspended(pid)) {
    const fix = t`Resume it with "kill -CONT ${pid}".`;
    return { cause: t`${silent} It is suspended, as by Ctrl-Z or a debugger.`, fix };
  }

  const end = isWatched
    ? t`its watchdog will end it, and name the plugin. To end it now: kill -9 ${pid}`
    : t`end it with "kill -9 ${pid}". Start it with "hh run --watchdog 120" to find the plugin, or with a new unit from "hh service", which also restarts it.`;

  const isErasing = [...store.open(REQUESTS).from(0)].some(([{ name }]) => name === 'forget');
  return isErasing && acts.length === 0
    ? {
        cause: t`${silent} It may be busy with "hh forget".`,
        fix: t`Wait for that. If a plugin is in an endless loop instead, ${end}`,
      }
    : {
        cause: t`${silent} A plugin may be in an endless loop.`,
        fix: t`If it does not recover, ${end}`,
      };
}

/** Undefined unless the running daemon has a heartbeat, and that has stopped. */
export function currentStall(store: Store): Stall | undefined {
  const writer = store.writer();
  const beat = writer && heartbeatOf(store.folder, writer);
  if (!beat || monotonicMs() - beat.clock < STALLED_AFTER_MS) return undefined;

  // A daemon that cannot write cannot beat either. The disk is reported instead.
  return whyUnwritable(store.folder) ? undefined : { since: beat.at, ...diagnose(store, beat) };
}

/** Oldest first. */
export function recordedStalls(folder: string): RecordedStall[] {
  const lines = readText(join(folder, STALLS.file))?.split('\n') ?? [];
  return lines.map(parseJson).filter((line) => !flawIn(STALLS.lineShape, line)) as RecordedStall[];
}

/** Why this plugin file may not be loaded, if its present version has stalled the daemon too often. */
export function whyLeftOut(folder: string, file: string): string | undefined {
  const version = versionOf(file);
  const stalls = recordedStalls(folder).filter(
    (one) => one.file === file && one.version === version,
  );
  if (stalls.length < STALLS_BEFORE_LEFT_OUT) return undefined;

  const line = stalls.at(-1)?.line;
  const where = line ? t`, last at line ${line}` : '';
  return t`it stalled the daemon ${stalls.length} times${where}, and is left out until its file is saved again`;
}

export function describeStall({ at, acts, file, line }: RecordedStall): Stall {
  const ended = t`The daemon stalled at ${minuteOf(at)}${during(acts)}, and its watchdog ended it.`;
  if (!file) {
    const fix = t`If it happens again, disable your plugins one by one.`;
    return { since: at, cause: t`${ended} No plugin was found to be the cause.`, fix };
  }

  const cause = t`${ended} It was held up in ${file}${line ? `:${line}` : ''}.`;
  return {
    since: at,
    cause,
    fix: t`Mend that plugin. Two stalls keep it out until its file changes.`,
  };
}

/** The last recorded stall, unless it is old, or its plugin has been changed since. */
export function recentStall(store: Store, now: number): Stall | undefined {
  const last = recordedStalls(store.folder).at(-1);
  if (!last || Math.abs(now - Date.parse(last.at)) > SHOWN_FOR_MS) return undefined;

  return last.file && versionOf(last.file) !== last.version ? undefined : describeStall(last);
}

/** The cause and the fix as one text. */
export const stallMessage = ({ cause, fix }: Stall) => `${cause} ${fix}`;
