// Simulated time, in which waiting takes none.
import type { TimeSource } from '../runtime/time.ts';

export interface SimulatedTime extends TimeSource {
  /** Has something happen in the world outside, when time has passed that far. */
  at(time: number, happen: () => void): void;
}

export function simulatedTime(seed: string, start: number): SimulatedTime {
  const coming: { time: number; happen(): void }[] = [];
  let now = start;

  return {
    simulated: true,
    seed,
    now: () => now,

    at(time, happen) {
      coming.push({ time, happen });
      coming.sort((a, b) => a.time - b.time);
    },

    async sleep(ms, signal) {
      const end = now + Math.max(0, ms);

      for (let next = coming[0]; next && next.time <= end; next = coming[0]) {
        coming.shift();
        now = Math.max(now, next.time);
        next.happen();
        if (signal.aborted) return;
      }
      now = end;
    },
  };
}
