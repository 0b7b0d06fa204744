// Reads the story, the trace, the problems and the results of requests, and follows a log.
import { join } from 'node:path';
import { DAY } from '../lib/units.ts';
import type { LogFile, MailboxFile } from './declarations.ts';
import { followFile, type Identified, snapshotOf } from './follow.ts';
import type { Dated, LineFilter } from './log-file.ts';
import { outdatedBytes } from './migration.ts';
import {
  COMMIT_PLAN,
  HEALTH,
  type Problem,
  REQUESTS,
  RESULTS,
  type Request,
  type RequestResult,
  STORY,
  type StoryLine,
  TRACE,
  type TraceLine,
} from './state.ts';
import type { LifeView, Store } from './types.ts';

export { flawInRecordFile } from './checks.ts';
export { currentStall, recentStall, runningActs, stallMessage, whyLeftOut } from './stalls.ts';
export { BROKEN_SUBJECT, RESTART_SUBJECT, servedRequestBytes } from './state.ts';

type StoryView = Pick<LifeView, 'store' | 'time'>;

/** Whether a line was written by a clock that was ahead. The lines after it may have earlier dates. */
export const isDatedAhead = ({ at }: Dated, now: number) => Date.parse(at) > now + DAY;

export function lastWakingAt({ store, time }: StoryView): string | undefined {
  for (const line of store.open(STORY).backwards()) {
    if (line.kind === 'wake' && !isDatedAhead(line, time.now())) return line.at;
  }
}

/** The date of the last waking. After midnight and before sleep, that is still yesterday's. */
export function lastWakingDate(view: StoryView): string | undefined {
  const at = lastWakingAt(view);
  return at && view.time.date(Date.parse(at));
}

/** A day of the story: the lines from the first waking on `date` to the first on a later date. */
export function storyOfDay({ store, time }: StoryView, date: string): StoryLine[] {
  const lines: StoryLine[] = [];

  // Starting a day earlier is early enough in any time zone.
  for (const line of storySince(store, Date.parse(date) - DAY)) {
    if (isDatedAhead(line, time.now())) continue;

    const wokeOn = line.kind === 'wake' ? time.date(Date.parse(line.at)) : '';
    if (wokeOn > date) break;
    if (wokeOn === date || lines.length > 0) lines.push(line);
  }
  return lines;
}

export function storySince(store: Store, time: number): Iterable<StoryLine> {
  return store.open(STORY).since(time);
}

/** The lines whose JSON text passes the filter, newest first. */
export function storyMatching(
  store: Store,
  filter: LineFilter,
  maxBytes: number,
): Iterable<StoryLine> {
  return store.open(STORY).backwards(filter, maxBytes);
}

/** Whether a commit has reached only some of its files. */
export const hasUnfinishedCommit = (store: Store) => store.read(COMMIT_PLAN.file) !== undefined;

/** The requests that have not been carried out, oldest first. */
export function waitingRequests(store: Store): Request[] {
  const start = store.isWriter() ? 0 : outdatedBytes(store.folder, REQUESTS);
  return Array.from(store.open(REQUESTS).from(start), ([request]) => request);
}

export function traceSince(store: Store, time: number): Iterable<TraceLine> {
  return store.open(TRACE).since(time);
}

/** Oldest first. */
export function latestTrace(store: Store, count: number): TraceLine[] {
  return store.open(TRACE).tail(count);
}

/** The records on the disk, oldest first. It reads one version of the file, even if that is replaced. */
export function committedLines<T extends Dated>(
  store: Store,
  { file, shape }: LogFile<T> | MailboxFile<T>,
): Iterable<T> {
  return snapshotOf<T>(join(store.folder, file), shape);
}

/** Returns a function that gives the last `count` wanted records at its first call, and then the new ones. */
export function followLog<T extends Identified>(
  store: Store,
  { file, shape }: LogFile<T> | MailboxFile<T>,
  count: number,
  isWanted: (record: T) => boolean,
): () => T[] {
  return followFile(join(store.folder, file), count, isWanted, shape);
}

/** By subject. */
export function problemsOf(store: Store): Readonly<Record<string, Problem>> {
  return store.open(HEALTH).get();
}

/** Undefined until the request has been carried out. */
export function resultOf(store: Store, requestId: string): RequestResult | undefined {
  const { results } = store.open(RESULTS).get();
  return results.find(({ id }) => id === requestId);
}
