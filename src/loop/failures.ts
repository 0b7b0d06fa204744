// Handles acts that fail: a cooldown after repeated failures, and a report of the cause.

import type { Context } from '../kernel.ts';
import { createCooldowns } from '../lib/cooldowns.ts';
import { codeOf, Fault, messageOf } from '../lib/fault.ts';
import { backoff } from '../lib/math.ts';
import { t } from '../lib/translate.ts';
import { HOUR, MINUTE } from '../lib/units.ts';
import type { Act } from './acts.ts';

const FAILURES_BEFORE_COOLDOWN = 2;
/** These failures suspend an act until it is defined again. */
const SUSPENDING = ['stuck', 'runaway'];
/** Any other `Fault` was already reported by the service that raised it. */
const UNREPORTED = ['unreadable', 'setup', 'usage', ...SUSPENDING];

const cooldownAfter = (failures: number) =>
  failures < FAILURES_BEFORE_COOLDOWN ? 0 : backoff(failures, MINUTE, HOUR);

export type Failures = ReturnType<typeof createFailures>;

export function createFailures({ time, trace, health, net, acts }: Context) {
  // The key is the act object, so a reloaded act starts without failures.
  const cooldowns = createCooldowns<Act>(time.now);

  function record(act: Act, error: unknown) {
    const subject = `act ${act.name}`;
    const code = codeOf(error);
    const isSuspended = SUSPENDING.includes(code);
    const count = cooldowns.failed(act, isSuspended ? () => Infinity : cooldownAfter);

    if (isSuspended) trace.write('benched', { act: act.name, failure: code });

    if (code === 'invalid' && count >= FAILURES_BEFORE_COOLDOWN) {
      const fix = t`See "hh trace", or try a larger model.`;
      health.report(subject, t`The model keeps giving unusable answers for "${act.name}". ${fix}`);
    } else if (!(error instanceof Fault) || UNREPORTED.includes(code)) {
      const cause = net.scrub(t`the act "${act.name}" failed: ${messageOf(error)}`);
      health.reportPlugin(acts.ownerOf(act.name), subject, cause);
    }
  }

  function clear(act: Act) {
    cooldowns.clear(act);
    health.clear(`act ${act.name}`);
  }

  return { record, clear, isCoolingDown: cooldowns.isCoolingDown };
}
