// A unified diff of two texts, as one hunk round all that differs. `patch -p1` takes it.

const CONTEXT = 3;

/** Each line with its newline, so that a missing last one counts as a difference. */
const linesOf = (text: string) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

function marked(mark: string, lines: readonly string[]): string[] {
  const ended = (line: string) =>
    line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`;
  return lines.map((line) => mark + ended(line));
}

export function diffOf(path: string, before: string, after: string): string {
  if (before === after) return '';

  const [old, fresh] = [linesOf(before), linesOf(after)];
  const shortest = Math.min(old.length, fresh.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === fresh[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++;

  const lead = old.slice(Math.max(0, head - CONTEXT), head);
  const trail = old.slice(old.length - tail).slice(0, CONTEXT);
  const changed = (lines: string[]) => lines.slice(head, lines.length - tail);

  function span(lines: string[]) {
    const count = lead.length + changed(lines).length + trail.length;
    return `${count === 0 ? 0 : head - lead.length + 1},${count}`;
  }

  return [
    `--- a/${path}\n+++ b/${path}\n@@ -${span(old)} +${span(fresh)} @@\n`,
    ...marked(' ', lead),
    ...marked('-', changed(old)),
    ...marked('+', changed(fresh)),
    ...marked(' ', trail),
  ].join('');
}
