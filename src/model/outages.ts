// Pauses calls to a model after a failure, and reports the reason in `hh status`.

import type { Context } from '../kernel.ts';
import { createCooldowns } from '../lib/cooldowns.ts';
import { codeOf, Fault, messageOf } from '../lib/fault.ts';
import { backoff } from '../lib/math.ts';
import { t } from '../lib/translate.ts';
import { DAY, HOUR, MINUTE } from '../lib/units.ts';
import type { Target } from './routes.ts';

/** Errors that need someone to act, so they get a longer cooldown. */
const PERSISTENT_CODES = new Set(['key', 'model', 'quota', 'price', 'region']);
/** Errors that pause only one model. Any other error pauses the whole route. */
const MODEL_SPECIFIC_CODES = new Set([
  'model',
  'price',
  'context',
  'request',
  'forbidden',
  'region',
]);

/** Advice for failures with no response. A server's refusal carries its own (see refusals.ts). */
const ADVICE: Record<string, string> = {
  unreachable: t`. Start the server, or check engine.baseUrl.`,
  timeout: t`. For a slow model, raise engine.timeoutSeconds.`,
};

function cooldownMs(failures: number, error: unknown): number {
  const requestedMs = error instanceof Fault ? Math.min(DAY, error.details.retryAfterMs ?? 0) : 0;
  const backoffMs = PERSISTENT_CODES.has(codeOf(error))
    ? backoff(failures, 15 * MINUTE, 2 * HOUR)
    : backoff(failures, MINUTE, HOUR);
  return Math.max(requestedMs, backoffMs);
}

/** The subjects of a target's problems: its route, and its model. */
const subjectsOf = ({ model, isFallback }: Target): [string, string] =>
  isFallback ? ['fallback', `fallback ${model}`] : ['engine', `model ${model}`];

export function createOutages({ time, health }: Context) {
  const cooldowns = createCooldowns<string>(time.now);
  const faults = new Map<string, Fault>();

  return {
    /** Returns the Fault that currently blocks calls to this model, if any. */
    activeFault: (target: Target) =>
      faults.get(subjectsOf(target).find(cooldowns.isCoolingDown) ?? ''),

    /** The Fault of this model's last call, if that failed. */
    lastFault: (target: Target) => subjectsOf(target).flatMap((one) => faults.get(one) ?? [])[0],

    /** Allows the next call at once, if the failure is one that the owner may have repaired. */
    allowRetry(target: Target) {
      for (const subject of subjectsOf(target)) {
        if (faults.get(subject)?.details.needsOwner) cooldowns.clear(subject);
      }
    },

    recordFailure(target: Target, error: unknown): Fault {
      const code = codeOf(error);
      const [route, model] = subjectsOf(target);
      const subject = MODEL_SPECIFIC_CODES.has(code) ? model : route;
      const previous = faults.get(subject);

      const name = `${target.isFallback ? t`Fallback model` : t`Model`} ${target.model}`;
      const message = `${name}: ${messageOf(error)}${ADVICE[code] ?? ''}`;
      const details = { needsOwner: PERSISTENT_CODES.has(code) };
      // A repeated error keeps its first message, so that it is reported only once.
      const fault = previous?.code === code ? previous : new Fault(code, message, details);

      faults.set(subject, fault);
      cooldowns.failed(subject, (failures) => cooldownMs(failures, error));
      health.report(subject, fault.message);
      return fault;
    },

    recordSuccess(target: Target) {
      for (const subject of subjectsOf(target)) {
        faults.delete(subject);
        cooldowns.clear(subject);
        health.clear(subject);
      }
    },
  };
}
