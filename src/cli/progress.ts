// Shows the progress of long work on one line of a terminal. Without a terminal it prints nothing.

const CLEAR_LINE = '\r\x1b[K';

export function createProgressLine(label: string) {
  let shownPercent: number | undefined;

  /** `share` is from 0 to 1. */
  function update(share: number) {
    const percent = Math.min(100, Math.floor(100 * share));
    if (!process.stderr.isTTY || percent === shownPercent) return;

    process.stderr.write(`${CLEAR_LINE}${label} ${percent}%`);
    shownPercent = percent;
  }

  function clear() {
    if (shownPercent !== undefined) process.stderr.write(CLEAR_LINE);
  }

  return { update, clear };
}
