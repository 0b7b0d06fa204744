// The rehearsal: simulated months in the sandbox, before and after a change.
import type { Context } from '../../../kernel.ts';
import { Fault } from '../../../lib/fault.ts';
import { cut } from '../../../lib/text.ts';
import { MINUTE } from '../../../lib/units.ts';
import type { Files } from '../state.ts';
import { compare } from './compare.ts';
import { METRICS, type Metrics, REHEARSAL_DAYS } from './metrics.ts';
import { MAX_FAILURE_LENGTH, runCheck } from './sandbox-run.ts';

/** A rehearsal simulates one life for each seed. */
const SEEDS = ['first', 'second'];
const TIMEOUT_MS = 5 * MINUTE;

/** `plugin` is the one whose uses are counted. `root` is a built harness, by default the one that runs. */
export async function simulate(ctx: Context, home: Files, plugin = '', root?: string) {
  const lives: Metrics[] = [];
  for (const seed of SEEDS) {
    const job = { args: ['rehearse', plugin, seed], files: home, timeoutMs: TIMEOUT_MS, root };
    lives.push(await runCheck(ctx, 'Rehearsal', METRICS, job));
  }
  return lives;
}

export function tableOf(before: readonly Metrics[], after: readonly Metrics[]): string {
  const heading = `Rehearsal, ${SEEDS.length} lives of ${REHEARSAL_DAYS} days, before -> after:`;
  return `${heading}\n${compare(before, after).table}`;
}

/** Returns the table, or throws a "gate" fault if a difference is too large. */
export function checkRehearsal(before: readonly Metrics[], after: readonly Metrics[]): string {
  const { failures } = compare(before, after);
  if (failures.length === 0) return tableOf(before, after);

  throw new Fault('gate', cut(`Rehearsal: ${failures.join('; ')}`, MAX_FAILURE_LENGTH));
}
