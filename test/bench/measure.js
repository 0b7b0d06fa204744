// Timing and tables for the benchmarks.

/** The least processor time of several runs, in milliseconds, which other programs disturb least. */
export function bestTime(runs, work) {
  const times = Array.from({ length: runs }, () => {
    const started = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(started);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

export function printTable(heads, rows) {
  const all = [heads, ...rows].map((row) => row.map(String));
  const widths = heads.map((_, column) => Math.max(...all.map((row) => row[column].length)));
  all.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );

  console.log();
  for (const row of all) {
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
  }
}
