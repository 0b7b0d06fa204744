// After a failure a model is left alone for a while, and `hh status` says why.
import type { Context } from '../kernel.ts';
import { createCooldowns } from '../lib/cooldowns.ts';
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

function waitAfter(failures: number, error: unknown): number {
  const asked = error instanceof Fault ? Math.min(DAY, error.details.retryAfterMs ?? 0) : 0;
  const usual = LASTING.has(codeOf(error))
    ? backoff(failures, 15 * MINUTE, 2 * HOUR)
    : backoff(failures, MINUTE, HOUR);
  return Math.max(asked, usual);
}

export function createOutages({ time, health }: Context) {
  const rests = createCooldowns<string>(time.now);
  const faults = new Map<string, Fault>();
  const subjects = (model: string) => [WHOLE_BACKEND, `model ${model}`];

  return {
    /** The fault that keeps this model from being called now, if any. */
    of: (model: string) => faults.get(subjects(model).find(rests.isCoolingDown) ?? ''),

    failed(model: string, error: unknown): Fault {
      const code = codeOf(error);
      const subject = OF_ONE_MODEL.has(code) ? `model ${model}` : WHOLE_BACKEND;
      const before = faults.get(subject);

      // The same trouble keeps its first wording, so that it is told once.
      const fault =
        before?.code === code
          ? before
          : new Fault(code, `Model ${model}: ${messageOf(error)}${ADVICE[code] ?? ''}`);

      faults.set(subject, fault);
      rests.failed(subject, (failures) => waitAfter(failures, error));
      health.report(subject, fault.message);
      return fault;
    },

    worked(model: string) {
      for (const subject of subjects(model)) {
        faults.delete(subject);
        rests.clear(subject);
        health.clear(subject);
      }
    },
  };
}
