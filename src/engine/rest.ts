// After a failure a model is left alone for a while, and `hh status` says why.
import type { Context } from '../kernel.ts';
import { codeOf, Fault, messageOf } from '../lib/fault.ts';
import { backoff } from '../lib/math.ts';
import { DAY, HOUR, MINUTE } from '../lib/units.ts';

/** These do not mend themselves in a minute: someone has to do something. */
const LASTING = new Set(['key', 'model', 'quota', 'price']);
/** These concern one model. Any other failure rests the whole backend. */
const OF_ONE_MODEL = new Set(['model', 'price', 'context', 'request', 'forbidden']);
const WHOLE_BACKEND = 'engine';

/** What to do when no answer came, and so no refusal to explain itself. */
const ADVICE: Record<string, string> = {
  unreachable: '. Start the server, or check engine.baseUrl.',
  timeout: '. For a slow model, raise engine.timeoutSeconds.',
};

export function createRests({ time, health }: Context) {
  const rests = new Map<string, { failures: number; until: number; fault: Fault }>();
  const subjects = (model: string) => [WHOLE_BACKEND, `model ${model}`];

  return {
    /** The rest that keeps this model from being called now, if any. */
    of: (model: string) =>
      subjects(model)
        .map((subject) => rests.get(subject))
        .find((rest) => rest && rest.until > time.now()),

    failed(model: string, error: unknown): Fault {
      const code = codeOf(error);
      const advice = ADVICE[code] ?? '';
      const subject = OF_ONE_MODEL.has(code) ? `model ${model}` : WHOLE_BACKEND;
      const before = rests.get(subject);

      // The same trouble keeps its first wording, so that it is told once.
      const fault =
        before?.fault.code === code
          ? before.fault
          : new Fault(code, `Model ${model}: ${messageOf(error)}${advice}`);
      const failures = (before?.failures ?? 0) + 1;
      const asked = error instanceof Fault ? Math.min(DAY, error.details.retryAfterMs ?? 0) : 0;
      const wait = LASTING.has(code)
        ? backoff(failures, 15 * MINUTE, 2 * HOUR)
        : backoff(failures, MINUTE, HOUR);

      rests.set(subject, { failures, until: time.now() + Math.max(asked, wait), fault });
      health.report(subject, fault.message);
      return fault;
    },

    worked(model: string) {
      for (const subject of subjects(model)) {
        rests.delete(subject);
        health.clear(subject);
      }
    },
  };
}
