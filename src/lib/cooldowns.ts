// Leaves whatever has failed alone for a while, and counts its failures in a row.

interface Rest {
  failures: number;
  since: number;
  length: number;
}

export function createCooldowns<Subject>(now: () => number) {
  const rests = new Map<Subject, Rest>();

  /** When its rest ends. A clock that is set back starts a rest again, and cannot stretch it. */
  function until(subject: Subject): number {
    const rest = rests.get(subject);
    if (!rest) return 0;

    rest.since = Math.min(rest.since, now());
    return rest.since + rest.length;
  }

  /** Rests it for as long as `lengthAfter` says. Returns the number of failures in a row. */
  function failed(subject: Subject, lengthAfter: (failures: number) => number): number {
    const failures = (rests.get(subject)?.failures ?? 0) + 1;
    rests.set(subject, { failures, since: now(), length: lengthAfter(failures) });
    return failures;
  }

  return {
    until,
    failed,
    isCoolingDown: (subject: Subject) => until(subject) > now(),
    /** A rest that follows no failure. */
    pause: (subject: Subject, length: number) =>
      void rests.set(subject, { failures: 0, since: now(), length }),
    clear: (subject: Subject) => void rests.delete(subject),
  };
}
