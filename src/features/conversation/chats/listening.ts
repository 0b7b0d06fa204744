// Keeps one app's connection going: it calls `receive` again and again, and backs off when that fails.

import type { Context } from '../../../kernel.ts';
import { codeOf, messageOf } from '../../../lib/fault.ts';
import { backoff } from '../../../lib/math.ts';
import { t } from '../../../lib/translate.ts';
import { DAY, MINUTE, SECOND } from '../../../lib/units.ts';
import { asNonNegative, valueAt } from '../../../lib/validate.ts';
import type { ChatApp, ChatSession } from './types.ts';

/** Two calls of `receive` start at least this far apart, so that a quick answer makes no busy loop. */
const MIN_INTERVAL_MS = SECOND / 2;
const BACKOFF_MS = { first: 2 * SECOND, longest: 5 * MINUTE };

export async function listen(ctx: Context, app: ChatApp, given: Omit<ChatSession, 'connected'>) {
  const { time, health } = ctx;
  const { signal } = given;
  /** A send clears "channel NAME", so listening has a subject of its own. */
  const subject = `channel ${app.name} polling`;
  let failures = 0;

  const report = (cause: string) =>
    health.report(subject, ctx.net.scrub(t`Channel ${app.name} cannot hear: ${cause}`));

  function connected() {
    failures = 0;
    if (!signal.aborted) health.clear(subject);
  }

  function waitAfter(error: unknown): number {
    const requested = valueAt(error, 'retryAfterMs') ?? valueAt(error, 'details', 'retryAfterMs');
    const usual = backoff(++failures, BACKOFF_MS.first, BACKOFF_MS.longest);
    return Math.max(usual, Math.min(asNonNegative(requested) ?? 0, DAY));
  }

  const missing = app.lacks?.();
  if (missing) return report(missing);

  while (!signal.aborted) {
    const startedAt = time.now();
    try {
      await app.receive({ ...given, connected });
      connected();
      await time.sleep(Math.min(MIN_INTERVAL_MS, startedAt + MIN_INTERVAL_MS - time.now()), signal);
    } catch (error) {
      if (signal.aborted) return;

      report(messageOf(error));
      if (codeOf(error) === 'token') return;
      await time.sleep(waitAfter(error), signal);
    }
  }
}
