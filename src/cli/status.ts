// `hh status`: the body now, and anything that is wrong.
import type { ClockState } from '../body/clock.ts';
import type { Feeling } from '../body/mood.ts';
import { openInbox } from '../features/conversation/inbox.ts';
import { clockTimeOf } from '../lib/calendar.ts';
import { dollars } from '../lib/figures.ts';
import { whyUnwritable } from '../lib/files.ts';
import { clamp, round } from '../lib/math.ts';
import type { Words } from '../locales/index.ts';
import type { DayState } from '../loop/day.ts';
import { allowanceAt } from '../model/allowance.ts';
import { healthDoc } from '../store/state.ts';
import { deliveriesDoc } from '../voice/deliveries.ts';
import { pendingDrafts } from '../voice/queries.ts';
import type { Input } from './commands.ts';
import { fields, minuteOf, show } from './print.ts';
import { openView, type View } from './view.ts';

type Self = Partial<
  ClockState & DayState & { mood: Feeling; drives: Record<string, number>; thought: string }
>;
type Status = ReturnType<typeof gather>;

const BAR_CELLS = 10;

function gather({ config, persona, store, calendar, now }: View, simulated: boolean) {
  const { at, phase, since, until, energy, sleepDebt, mood, drives, thought } = store
    .doc<Self>('self.json', {})
    .get();
  const { usd, calls } = allowanceAt(store.folder, calendar, now).today();
  const writer = store.writer();
  // A life that cannot write cannot leave word of it either.
  const refusal = simulated ? undefined : whyUnwritable(store.folder);

  return {
    name: persona.name,
    simulated,
    running: writer !== undefined,
    pid: writer?.pid,
    at,
    phase,
    since,
    until,
    energy,
    sleepDebt,
    mood,
    drives,
    thought,
    today: { usd: round(usd, 6), calls, maxUsd: config.engine.maxUsdPerDay },
    unread: openInbox(store).waiting().length,
    drafts: pendingDrafts(store).length,
    unsent: deliveriesDoc(store).get().deliveries.length,
    problems: [
      ...Object.values(healthDoc(store).get()),
      ...store
        .damages()
        .concat(refusal ?? [])
        .map((message) => ({ since: at ?? '', message })),
    ],
  };
}

function bar(level: number): string {
  const filled = Math.round(clamp(level) * BAR_CELLS);
  return `${'█'.repeat(filled)}${'░'.repeat(BAR_CELLS - filled)} ${level.toFixed(2)}`;
}

function headline(
  { name, phase, since = '', until = '', at = '', pid, simulated }: Status,
  say: Words['status'],
): string {
  if (!phase) return say.unborn(name);

  const seen = minuteOf(at);
  const body =
    phase === 'awake' ? say.awake(name, clockTimeOf(since)) : say.asleep(name, clockTimeOf(until));
  if (simulated) return `${body}\n${say.simulated(seen)}`;
  return pid ? `${body}\n${say.running(pid)}` : say.stopped(name, seen);
}

function render(status: Status, words: Words): string {
  const { thought, energy, sleepDebt = 0, mood, drives = {}, today, unread, problems } = status;
  const say = words.status;
  const owed = sleepDebt >= 0.1 ? `  ${say.debt(round(sleepDebt, 1))}` : '';

  const rows = [
    [say.thought, thought],
    [say.energy, energy !== undefined && bar(energy) + owed],
    [say.mood, mood && say.moodAt(mood.valence.toFixed(2), mood.arousal.toFixed(2))],
    ...Object.entries(drives).map(([drive, level]) => [words.drives[drive] ?? drive, bar(level)]),
    [say.money, say.spend(dollars(today.usd), dollars(today.maxUsd), today.calls)],
    [say.unread, unread > 0 && `${unread}`],
    [say.drafts, status.drafts > 0 && say.draftsWaiting(status.drafts)],
    [say.unsent, status.unsent > 0 && `${status.unsent}`],
    ...problems.map(({ message }) => [say.problem, message]),
  ];
  return `${headline(status, say)}\n\n${fields(rows)}`;
}

export function run(input: Input) {
  const view = openView(input);
  show(input.flags.json, gather(view, Boolean(input.flags.dry)), (status) =>
    render(status, view.persona.words),
  );
}
