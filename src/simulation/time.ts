// Simulated time. A wait returns at once, and moves the clock forward.
import { SECOND } from '../lib/units.ts';
import type { TimeSource } from '../runtime/time.ts';

export interface SimulatedTime extends TimeSource {
  /** Schedules an event outside the life, such as a message from the owner. */
  at(time: number, happen: () => void): void;
}

export function simulatedTime(seed: string, start: number): SimulatedTime {
  const scheduled: { time: number; happen(): void }[] = [];
  let now = start;

  return {
    simulated: true,
    seed,
    stuckAfterMs: 3 * SECOND,
    now: () => now,

    at(time, happen) {
      scheduled.push({ time, happen });
      scheduled.sort((a, b) => a.time - b.time);
    },

    async sleep(ms, signal) {
      const end = now + Math.max(0, ms);

      for (let next = scheduled[0]; next && next.time <= end; next = scheduled[0]) {
        scheduled.shift();
        now = Math.max(now, next.time);
        next.happen();
        if (signal.aborted) return;
      }
      now = end;
    },
  };
}
