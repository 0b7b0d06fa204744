// report_outage: tells each person who waits that the model is out. `reply` cannot run meanwhile.
import type { Context } from '../../../kernel.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import type { Notices } from '../notices.ts';
import type { ReplyQueue } from '../reply-queue.ts';

export function reportOutage(ctx: Context, queue: ReplyQueue, notices: Notices): Act {
  function untold() {
    const fault = ctx.acts.get('reply') && ctx.engine.outage('deep');
    if (!fault) return [];

    const waiting = queue.ordinary().filter(({ speaker }) => notices.isUntold(speaker, fault));
    return waiting.map((pending) => ({ pending, fault }));
  }

  async function run(): Promise<Outcome> {
    for (const { pending, fault } of untold()) notices.tellOfFailure(pending, fault);
    return { ok: true };
  }

  return { name: 'report_outage', due: () => untold()[0]?.pending.dueAt, run };
}
