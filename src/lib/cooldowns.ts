// Tracks a cooldown for each subject that has failed, and counts its consecutive failures.
import { MINUTE } from './units.ts';

interface Cooldown {
  failures: number;
  startedAt: number;
  durationMs: number;
}

/** Whether the end of a pause or a cache is still to come. One over `longestMs` away is from a wrong clock. */
export function isPending(end: number, now: number, longestMs: number): boolean {
  return end > now && end <= now + longestMs + 5 * MINUTE;
}

export function createCooldowns<Subject>(now: () => number) {
  const cooldowns = new Map<Subject, Cooldown>();

  /** When the cooldown ends. Setting the clock back restarts a cooldown but cannot lengthen it. */
  function until(subject: Subject): number {
    const cooldown = cooldowns.get(subject);
    if (!cooldown) return 0;

    cooldown.startedAt = Math.min(cooldown.startedAt, now());
    return cooldown.startedAt + cooldown.durationMs;
  }

  /** Records a failure and starts a cooldown. Returns the number of consecutive failures. */
  function failed(subject: Subject, durationAfter: (failures: number) => number): number {
    const failures = (cooldowns.get(subject)?.failures ?? 0) + 1;
    cooldowns.set(subject, { failures, startedAt: now(), durationMs: durationAfter(failures) });
    return failures;
  }

  return {
    until,
    failed,
    isCoolingDown: (subject: Subject) => until(subject) > now(),
    /** Starts a cooldown without a failure, and resets the count of failures. */
    pause: (subject: Subject, durationMs: number) =>
      void cooldowns.set(subject, { failures: 0, startedAt: now(), durationMs }),
    clear: (subject: Subject) => void cooldowns.delete(subject),
  };
}
