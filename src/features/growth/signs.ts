// What the trace shows of its last week: the mix of acts, what failed, and which needs went unmet.

import type { Context } from '../../kernel.ts';
import { top } from '../../lib/math.ts';
import { DAY } from '../../lib/units.ts';
import type { TraceLine } from '../../store/state.ts';

const WEEK = 7 * DAY;
/** A drive this high has had nothing to meet it for a long while. */
const UNMET = 0.9;
/** These are the world's failures or the ceiling's, which no plugin could mend. */
const OWN_FAILURES = ['error', 'invalid', 'failed', 'stuck'];

export const isOwnFailure = ({ failure }: TraceLine) => OWN_FAILURES.includes(`${failure}`);

function counted(names: string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return top(counts, Infinity, ([, count]) => count).map(([name, count]) => `${name} ${count}`);
}

export function unmetDrives({ drives }: Context): string[] {
  return drives.all().flatMap(({ name }) => (drives.level(name) >= UNMET ? name : []));
}

export function lastWeek({ store, time }: Context) {
  const lines = [...store.log<TraceLine>('trace.jsonl').since(time.now() - WEEK)];
  const steps = lines.filter(({ event }) => event === 'act');

  return {
    acts: counted(steps.map(({ act }) => `${act}`)),
    failures: counted(steps.filter(isOwnFailure).map(({ act, failure }) => `${act} (${failure})`)),
  };
}
