// The state of a life at a glance, with all that is wrong. `hh status` and the panel both show this.
import { bodyOf, feelingOf } from '../body/queries.ts';
import { spentUntil, waitingMessages } from '../features/conversation/waiting/queries.ts';
import { folderProblems } from '../features/reading/folder/queries.ts';
import { OWNER } from '../lib/audience.ts';
import { whyUnwritable } from '../lib/files.ts';
import { lastUpdateOf } from '../loop/queries.ts';
import { spentToday } from '../model/queries.ts';
import {
  currentStall,
  lastWakingAt,
  problemsOf,
  RESTART_SUBJECT,
  recentStall,
  runningActs,
  stallMessage,
} from '../store/queries.ts';
import type { LifeView } from '../store/types.ts';
import { pendingDeliveries, pendingDrafts, thoughtOf } from '../voice/queries.ts';

export type Status = ReturnType<typeof statusOf>;

function problemsIn({ store, time }: LifeView, damages: readonly string[]) {
  // The daemon cannot record that it cannot write, so that is checked here.
  const unwritable = time.simulated ? undefined : whyUnwritable(store.folder);
  const { [RESTART_SUBJECT]: restart, ...others } = problemsOf(store);
  const reported = Object.values(others).concat((store.writer() && restart) ?? []);
  const found = damages
    .concat(unwritable ?? [], folderProblems(store))
    .filter((one) => !reported.some(({ message }) => message === one));
  const stalls = [currentStall(store), recentStall(store, time.now())];

  return [
    ...stalls.flatMap((one) => (one ? { since: one.since, message: stallMessage(one) } : [])),
    ...reported,
    ...found.map((message) => ({ since: lastUpdateOf(store)?.at ?? '', message })),
  ];
}

/** If the daemon starts late, the body clock has woken long before. The story's time is the one that people saw. */
function awakeSince(view: LifeView, since: string): string {
  const told = lastWakingAt(view);
  return told && Date.parse(told) > Date.parse(since) ? told : since;
}

/** `damages` are the flaws that the caller has found in the state's files. */
export function statusOf(view: LifeView, damages: readonly string[] = []) {
  const { config, persona, store, time } = view;
  const { at, energy } = lastUpdateOf(store) ?? {};
  const { phase, since, until, sleepDebt, mood, drives } = bodyOf(store) ?? {};
  const writer = store.writer();

  return {
    name: persona.name,
    simulated: time.simulated,
    running: writer !== undefined,
    stalled: currentStall(store) !== undefined,
    pid: writer?.pid,
    at,
    phase,
    since: since && phase === 'awake' ? awakeSince(view, since) : since,
    until,
    energy,
    sleepDebt,
    mood,
    feeling: phase && feelingOf(mood ?? persona.temperament),
    drives,
    thought: phase && thoughtOf(store),
    doing: runningActs(store),
    today: {
      ...spentToday(view),
      maxUsd: config.engine.maxUsdPerDay,
      spentUntil: spentUntil(view, OWNER),
    },
    unread: waitingMessages(store).length,
    drafts: pendingDrafts(store).length,
    unsent: pendingDeliveries(store).length,
    problems: problemsIn(view, damages),
  };
}
