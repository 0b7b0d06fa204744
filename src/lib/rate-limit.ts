// Counts events for each subject in a sliding window.

/** Above this count of subjects, the one that was seen first is forgotten. */
const MAX_SUBJECTS = 1000;

export function createRateLimit(now: () => number, maxCount: number, windowMs: number) {
  const times = new Map<string, number[]>();
  const recent = (subject: string) =>
    (times.get(subject) ?? []).filter((time) => Math.abs(now() - time) < windowMs);

  const isReached = (subject: string) => recent(subject).length >= maxCount;

  /** Counts one event. Returns false, and counts nothing, if the limit is reached. */
  function take(subject: string): boolean {
    if (isReached(subject)) return false;

    times.set(subject, [...recent(subject), now()]);
    if (times.size > MAX_SUBJECTS) times.delete(times.keys().next().value as string);
    return true;
  }

  return { take, isReached };
}
