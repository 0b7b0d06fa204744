// Makes a unified diff of two texts, with all changes in one hunk. `patch -p1` accepts it.

const CONTEXT_LINES = 3;

/** Splits into lines with their newlines, so that a missing final newline is a difference. */
const linesOf = (text: string) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

function withPrefix(prefix: string, lines: readonly string[]): string[] {
  const terminated = (line: string) =>
    line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`;
  return lines.map((line) => prefix + terminated(line));
}

export function unifiedDiff(path: string, before: string, after: string): string {
  if (before === after) return '';

  const oldLines = linesOf(before);
  const newLines = linesOf(after);
  const shortest = Math.min(oldLines.length, newLines.length);

  // The numbers of equal lines at the start and at the end.
  let head = 0;
  let tail = 0;
  while (head < shortest && oldLines[head] === newLines[head]) head++;
  while (head + tail < shortest && oldLines.at(-1 - tail) === newLines.at(-1 - tail)) tail++;

  const contextBefore = oldLines.slice(Math.max(0, head - CONTEXT_LINES), head);
  const contextAfter = oldLines.slice(oldLines.length - tail).slice(0, CONTEXT_LINES);
  const changed = (lines: string[]) => lines.slice(head, lines.length - tail);

  function hunkRange(lines: string[]) {
    const count = contextBefore.length + changed(lines).length + contextAfter.length;
    return `${count === 0 ? 0 : head - contextBefore.length + 1},${count}`;
  }

  return [
    `--- a/${path}\n+++ b/${path}\n@@ -${hunkRange(oldLines)} +${hunkRange(newLines)} @@\n`,
    ...withPrefix(' ', contextBefore),
    ...withPrefix('-', changed(oldLines)),
    ...withPrefix('+', changed(newLines)),
    ...withPrefix(' ', contextAfter),
  ].join('');
}
