// Simulated time, in which waiting takes none.
import type { TimeSource } from '../ground/time.ts';

export function simulatedTime(seed: string, start: number): TimeSource {
  let now = start;

  return {
    simulated: true,
    seed,
    now: () => now,
    async sleep(ms) {
      now += Math.max(0, ms);
    },
  };
}
