// report_outage: tells each person who waits that the model is out. `reply` cannot run meanwhile.
// Each later message from the owner has the model tried at once, since they may have repaired it.
import type { Context } from '../../../kernel.ts';
import { OWNER } from '../../../lib/audience.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import type { Notices } from '../notices.ts';
import type { ReplyQueue } from '../reply-queue.ts';

export function reportOutage(ctx: Context, queue: ReplyQueue, notices: Notices): Act {
  /** The owner's last message when they were told, or when the model was last tried for them. */
  let triedFor: string | undefined;

  const ownersPending = () => queue.ordinary().find(({ speaker }) => speaker === OWNER);

  function worthRetrying() {
    const fault = ctx.engine.outage('deep');
    const pending = fault?.details.needsOwner ? ownersPending() : undefined;
    const isNew = pending && pending.messages.at(-1)?.id !== triedFor;
    return isNew && !notices.isUntold(OWNER, fault) ? pending : undefined;
  }

  function untold() {
    const fault = ctx.acts.get('reply') && ctx.engine.outage('deep');
    if (!fault) return [];

    const waiting = queue.ordinary().filter(({ speaker }) => notices.isUntold(speaker, fault));
    return waiting.map((pending) => ({ pending, fault }));
  }

  async function run(): Promise<Outcome> {
    if (worthRetrying()) ctx.engine.allowRetry();
    triedFor = ownersPending()?.messages.at(-1)?.id;

    for (const { pending, fault } of untold()) notices.tellOfFailure(pending, fault);
    return { ok: true };
  }

  const due = () => (untold()[0]?.pending ?? worthRetrying())?.dueAt;

  return { name: 'report_outage', due, run };
}
