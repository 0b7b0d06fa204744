// give_up: drops an intention that could not be done for days, and tells the person. It needs no
// model, so no promise stays open for ever, whatever has failed.
import type { Context } from '../../../kernel.ts';
import { DAY, HOUR } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { livedTime } from '../../../loop/queries.ts';
import type { Keeping, Messenger } from '../keeping.ts';
import { openIntentions, readyAt } from '../queries.ts';
import type { Intention } from '../state.ts';
import { subjectOf } from '../wording.ts';

const MAX_OVERDUE_MS = 2 * DAY;
/** After waking or a restart, the agent first gets this long to do it. */
const CHANCE_MS = 3 * HOUR;

export function giveUp(
  ctx: Context,
  keeping: Keeping,
  messenger: () => Messenger | undefined,
): Act {
  const { time, clock } = ctx;
  let startedAt = time.now();

  function deadlineOf(intention: Intention): number {
    const now = time.now();
    const overdueMs = livedTime(ctx.store, now).since(readyAt(intention));

    // The clock may have been ahead at the start.
    startedAt = Math.min(startedAt, now);
    return Math.max(
      now - overdueMs + MAX_OVERDUE_MS,
      Math.max(startedAt, clock.since()) + CHANCE_MS,
    );
  }

  const overdue = () =>
    openIntentions(ctx.store).filter(
      (one) => deadlineOf(one) <= time.now() && messenger()?.mayDisturb(one.person),
    );

  function run(): Outcome {
    for (const intention of overdue()) {
      const say = keeping.localeOf(intention).intentions;
      const wording = intention.kind === 'ask_after' ? say.meantToAsk : say.neverDone;
      keeping.drop(intention, wording(subjectOf(intention)));
    }
    return { ok: true };
  }

  return { name: 'give_up', due: () => overdue().map(deadlineOf)[0], run };
}
