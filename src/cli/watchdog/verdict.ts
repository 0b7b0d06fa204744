// Decides whether a blocked daemon is to be ended, finds the plugin to blame, and records the stall.
import { realpathSync, renameSync } from 'node:fs';
import { join, sep } from 'node:path';
import { createCalendar } from '../../lib/calendar.ts';
import { readIfExists, writeText } from '../../lib/files.ts';
import { startTimeOf } from '../../lib/process.ts';
import { SECOND } from '../../lib/units.ts';
import { findPlugins } from '../../plugin-loader/files.ts';
import { loadConfig } from '../../runtime/config.ts';
import type { Paths } from '../../runtime/paths.ts';
import { loadPersona } from '../../runtime/persona.ts';
import { findPersona } from '../../runtime/persona-folder.ts';
import { STATE_FILES } from '../../state-files.ts';
import { refuseForeignFolder } from '../../store/format.ts';
import { heartbeatOf } from '../../store/heartbeat.ts';
import { versionOf } from '../../store/last-check.ts';
import { describeStall, recordedStalls, stallMessage } from '../../store/stalls.ts';
import { MAX_STALLS, type RecordedStall, STALLS } from '../../store/state.ts';
import { type Frame, sampleStacks } from './stacks.ts';

type Cause = Pick<RecordedStall, 'file' | 'line'>;

const ERASURE_CODE = `${sep}src${sep}store${sep}erasure${sep}`;
const MIN_ANSWER_MS = SECOND;

const ignore = () => {};

const ownHeartbeat = ({ state }: Paths) =>
  heartbeatOf(state, { pid: process.pid, started: startTimeOf(process.pid) ?? '' });

/** For each stack that has a plugin's frame, the innermost one. */
function pluginFrames(paths: Paths, stacks: Frame[][]): Cause[] {
  // A stack names the target of a link.
  const plugins = findPlugins(loadConfig(paths, ignore));
  const files = new Map(
    plugins.map((file) => [readIfExists(file, () => realpathSync(file)), file]),
  );

  return stacks.flatMap((stack) => {
    const frame = stack.find(({ path }) => files.has(path));
    if (!frame) return [];

    // The lines of compiled TypeScript are not those of its file.
    return {
      file: files.get(frame.path),
      line: frame.path.endsWith('ts') ? undefined : frame.line,
    };
  });
}

/** Undefined if the daemon is to be left running. An overdue one is ended even without a clear cause. */
export async function findCause(
  paths: Paths,
  tickMs: number,
  isOverdue: boolean,
): Promise<Cause | undefined> {
  const stacks = await sampleStacks(Math.max(tickMs, MIN_ANSWER_MS));
  if (stacks === 'paused') return undefined;

  const frames = pluginFrames(paths, stacks);
  const countOf = ({ file }: Cause) => frames.filter((one) => one.file === file).length;
  const [commonest] = frames.toSorted((a, b) => countOf(b) - countOf(a));
  if (commonest && countOf(commonest) > stacks.length / 2) return commonest;

  // An erasure that is cut short would only start again.
  const isErasing = stacks.flat().some(({ path }) => path.includes(ERASURE_CODE));
  if (!isOverdue || isErasing) return undefined;
  if (stacks.length > 0) return commonest ?? {};

  // A system call shows no stack, so the running act is the only clue.
  return { file: ownHeartbeat(paths)?.acts.findLast(({ file }) => file)?.file };
}

function save(folder: string, stall: RecordedStall) {
  refuseForeignFolder(folder, STATE_FILES);

  const path = join(folder, STALLS.file);
  const stalls = [...recordedStalls(folder), stall].slice(-MAX_STALLS);
  writeText(`${path}.next`, stalls.map((one) => `${JSON.stringify(one)}\n`).join(''), 'w', true);
  renameSync(`${path}.next`, path);
}

/** Returns the message for the service's log. */
export function recordStall(paths: Paths, cause: Cause, stalledMs: number): string {
  // There is no heartbeat until the boot has ended.
  const { at = timeOf(paths, Date.now() - stalledMs), acts = [] } = ownHeartbeat(paths) ?? {};
  const stall = { at, acts, ...cause, version: cause.file && versionOf(cause.file) };
  const message = stallMessage(describeStall(stall));

  try {
    save(paths.state, stall);
    return message;
  } catch (error) {
    return `${message} This could not be recorded: ${error}`;
  }
}

function timeOf(paths: Paths, at: number): string {
  const { timezone } = loadPersona(findPersona(paths).source, ignore);
  return createCalendar(timezone).iso(at);
}
