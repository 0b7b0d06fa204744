// `hh status`: the body now, and anything that is wrong.

import { clockTimeOf } from '../lib/calendar.ts';
import { codeOf } from '../lib/fault.ts';
import { dollars, minuteOf } from '../lib/format.ts';
import { clamp, round } from '../lib/math.ts';
import { t } from '../lib/translate.ts';
import type { Words } from '../locales/types.ts';
import { locateExisting } from '../runtime/paths.ts';
import { type Status, statusOf } from '../status/queries.ts';
import { isUnchangedSinceCheck } from '../store/last-check.ts';
import { BROKEN_SUBJECT, problemsOf } from '../store/queries.ts';
import { openStore } from '../store/store.ts';
import type { Input } from './commands.ts';
import { openView, type View } from './open.ts';
import { fields, show, warn } from './print.ts';

const BAR_CELLS = 10;

/** The declarations of the whole state are slow to load, so they are loaded only if a file has changed. */
async function findDamage({ store: { folder }, time }: View): Promise<string[]> {
  if (time.simulated || isUnchangedSinceCheck(folder)) return [];

  const { STATE_FILES: files } = await import('../state-files.ts');
  return openStore({ folder, mode: 'read-only', command: 'hh', files }).verify();
}

function bar(level: number): string {
  const filled = Math.round(clamp(level) * BAR_CELLS);
  return `${'█'.repeat(filled)}${'░'.repeat(BAR_CELLS - filled)} ${level.toFixed(2)}`;
}

function headline(status: Status, { commands: { status: say } }: Words): string {
  const { name, phase, since = '', until = '', at = '', pid, simulated } = status;
  if (pid && status.stalled) return say.stalled(name, pid);
  if (!phase) return say.unborn(name);

  const body =
    phase === 'awake' ? say.awake(name, clockTimeOf(since)) : say.asleep(name, clockTimeOf(until));
  if (simulated) return `${body}\n${say.simulated(minuteOf(at))}`;
  return pid ? `${body}\n${say.running(pid)}` : say.stopped(name, minuteOf(at));
}

function render(status: Status, words: Words): string {
  const { thought, energy, sleepDebt = 0, mood, feeling, drives = {} } = status;
  const { today, unread, problems } = status;
  const say = words.commands.status;
  const figures = mood && say.moodAt(mood.valence.toFixed(2), mood.arousal.toFixed(2));
  const debt = sleepDebt >= 0.1 ? `  ${say.debt(round(sleepDebt, 1))}` : '';
  const driveName = (drive: string) => words.story.drives[drive] ?? drive;

  const rows = [
    [say.thought, thought],
    [say.energy, energy !== undefined && bar(energy) + debt],
    [say.mood, feeling && `${say.feelings[feeling]}${figures ? ` (${figures})` : ''}`],
    [say.doing, status.doing.join(', ')],
    ...Object.entries(drives).map(([drive, level]) => [driveName(drive), bar(level)]),
    [say.money, say.spend(dollars(today.usd), dollars(today.maxUsd), today.calls)],
    [say.problem, today.spentUntil && say.spentUntil(today.spentUntil)],
    [say.unread, unread > 0 && `${unread}`],
    [say.drafts, status.drafts > 0 && say.draftsWaiting(status.drafts)],
    [say.unsent, status.unsent > 0 && `${status.unsent}`],
    ...problems.map(({ message }) => [say.problem, message]),
  ];
  return `${headline(status, words)}\n\n${fields(rows)}`;
}

/** A broken config stops this command, but not a life that is already running. */
function tellOfRunningLife({ home }: Input, error: unknown): never {
  if (codeOf(error) !== 'setup') throw error;

  const store = openStore({ folder: locateExisting(home).state, mode: 'read-only', command: 'hh' });
  if (store.writer() && problemsOf(store)[BROKEN_SUBJECT]) {
    warn(t`It is still running, with the settings from before this edit.`);
  }
  throw error;
}

export async function run(input: Input) {
  const view = await openView(input).catch((error) => tellOfRunningLife(input, error));
  show(input.flags.json, statusOf(view, await findDamage(view)), (status) =>
    render(status, view.words),
  );
}
