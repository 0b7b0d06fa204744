// Decides when to look at the followed folders, and keeps what the last look found.

import type { Context } from '../../../kernel.ts';
import { PUBLIC } from '../../../lib/audience.ts';
import { withDeadline } from '../../../lib/deadline.ts';
import { codeOf, messageOf } from '../../../lib/fault.ts';
import { t } from '../../../lib/translate.ts';
import { DAY, MINUTE, SECOND } from '../../../lib/units.ts';
import type { Findings } from './look.ts';
import { followedFolders, noteComparisons } from './queries.ts';

/** The readings among this many public episodes are compared, if they are this recent. */
const READINGS = { lookBack: 12, maxAgeMs: 2 * DAY };
const LOOK_VALID_MS = 10 * MINUTE;
/** A draw waits this long for a look, which then goes on in the background. */
const LOOK_WAIT_MS = 5 * SECOND;

export function createLooking(ctx: Context, postponed: ReadonlySet<string>) {
  const { store, time } = ctx;
  /** An erasure replaces it, and so ends a look in progress. */
  const latest = store.derived((): { findings?: Findings; key?: string; at?: number } => ({}));
  let looking: Promise<void> | undefined;

  function readings() {
    const compared = noteComparisons(store).map(({ reading }) => reading);
    return ctx.memory
      .recent(READINGS.lookBack, PUBLIC)
      .filter(({ id, url }) => url && !compared.includes(id))
      .filter(({ at }) => time.now() - Date.parse(at) < READINGS.maxAgeMs);
  }

  const keyNow = () => [...followedFolders(store), ...readings()].map(({ id }) => id).join();

  /** Undefined if a look is due. */
  function findings(): Findings | undefined {
    const { findings: found, key, at = 0 } = latest();
    const isValid =
      found?.isComplete && key === keyNow() && Math.abs(time.now() - at) < LOOK_VALID_MS;
    return isValid ? found : undefined;
  }

  async function look() {
    const holder = latest();
    const key = keyNow();
    const isCurrent = () => holder === latest() && !time.stopping.aborted;
    const { lookAtFolders } = await import('./look.ts');

    const found = await lookAtFolders(ctx, { readings: readings(), postponed, isCurrent });
    Object.assign(holder, { findings: found, key, at: time.now() });
  }

  function reportFailure(error: unknown) {
    const cause = t`A look at the followed folders failed: ${messageOf(error)}`;
    if (!time.stopping.aborted) ctx.health.report('folders', cause);
  }

  function start(): Promise<void> {
    looking ??= look()
      .then(() => ctx.health.clear('folders'), reportFailure)
      .finally(() => (looking = undefined));
    return looking;
  }

  /** A large folder takes several looks to index. They need not wait for a draw. */
  function resume() {
    if (latest().findings?.isComplete === false) start().catch(() => {});
  }

  /** Looks if that is due. A slow disk gives what the last look found. */
  async function refresh(): Promise<Findings | undefined> {
    if (findings()) return findings();

    await withDeadline(LOOK_WAIT_MS, t`the look`, start()).catch((error: unknown) => {
      if (codeOf(error) !== 'timeout') throw error;
    });
    return latest().findings;
  }

  function expire() {
    latest().findings = undefined;
  }

  return { readings, findings, refresh, resume, expire };
}
