// keep_promise: does an intention of a kind that a plugin defined with `keep`.
import type { Context } from '../../../kernel.ts';
import { asText } from '../../../lib/validate.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import type { Keeping } from '../keeping.ts';
import type { Kinds } from '../kind-registry.ts';
import { KEEPING_ACT } from '../kinds.ts';
import { subjectOf } from '../wording.ts';

export function keepPromise(ctx: Context, kinds: Kinds, keeping: Keeping): Act {
  const next = () => kinds.all().flatMap(({ name, keep }) => (keep ? keeping.ready(name) : []))[0];

  async function run(): Promise<Outcome> {
    const intention = next();
    if (!intention) return { ok: false, note: 'nothing is promised' };

    await keeping.attempt(intention, async () => {
      const pending = kinds.get(intention.kind)?.keep?.(structuredClone(intention));
      const text = asText(await ctx.time.unlessStuck(`"${intention.kind}"`, pending));
      const { done } = keeping.localeOf(intention).intentions;
      keeping.keep(intention, text.trim() || done(subjectOf(intention)));
    });
    return { ok: true, note: intention.id, satisfies: { connection: 0.3 } };
  }

  const urgency = () => Number(next() !== undefined);

  return { name: KEEPING_ACT, drive: 'connection', affordance: urgency, urgency, run };
}
