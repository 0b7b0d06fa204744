// Counts what happens during a simulation, for the summary at the end.
import { allIntentions } from '../features/intentions/queries.ts';
import type { Intention } from '../features/intentions/state.ts';
import type { Context } from '../kernel.ts';
import { PUBLIC } from '../lib/audience.ts';
import { mean, round, sum } from '../lib/math.ts';
import { DAY, HOUR } from '../lib/units.ts';

export type Summary = ReturnType<ReturnType<typeof summarise>>;

/** Notes each intention's status after every step, because the file keeps only the latest that ended. */
function countIntentions(ctx: Context) {
  const statuses = new Map<string, Intention['status']>();
  let noted: readonly Intention[] = [];

  function note() {
    const all = allIntentions(ctx.store);
    if (all === noted) return;

    for (const { id, status } of all) statuses.set(id, status);
    noted = all;
  }

  ctx.on('trace/line', ({ event }) => event === 'act' && note());

  return () => {
    note();
    const count = (status: string) => [...statuses.values()].filter((one) => one === status).length;
    return {
      made: statuses.size,
      kept: count('kept'),
      dropped: count('dropped'),
      open: count('open'),
    };
  };
}

export function summarise(ctx: Context, seed: string) {
  const { time, clock } = ctx;
  const start = time.now();
  const acts: Record<string, number> = {};
  const nights: number[] = [];
  const messages = { heard: 0, said: 0, first: 0 };
  const drafts = { written: 0, approved: 0 };
  const intentions = countIntentions(ctx);

  ctx.on('trace/line', ({ event, act }) => {
    if (event === 'act') acts[`${act}`] = (acts[`${act}`] ?? 0) + 1;
  });
  ctx.on('message/heard', () => messages.heard++);
  ctx.on('message/said', ({ to, replyTo, notice, intention }) => {
    if (to !== PUBLIC) messages.said++;
    if (to !== PUBLIC && !replyTo && !notice && !intention) messages.first++;
  });
  ctx.on('outbox/added', () => drafts.written++);
  ctx.on('outbox/decided', ({ verdict }) => verdict === 'approved' && drafts.approved++);
  // A night's length is decided when it begins, so an unfinished last night is counted too.
  ctx.on('life/sleep', () => nights.push((clock.until() - clock.since()) / HOUR));

  return () => {
    const { calls, usd } = ctx.budget.sinceBoot();

    return {
      seed,
      start: time.iso(start),
      days: round((time.now() - start) / DAY, 2),
      steps: sum(Object.values(acts)),
      acts,
      sleep: { nights: nights.length, meanHours: round(mean(nights), 1) },
      messages,
      intentions: intentions(),
      drafts,
      calls,
      usd: round(usd, 4),
    };
  };
}
