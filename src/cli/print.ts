// All that the commands print passes through here, so nobody's text can drive the terminal.
import { plain } from '../lib/text.ts';

const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\p{Emoji_Presentation}]/gu;
/** A line may break after a word, or after any wide character and the punctuation behind it. */
const PIECES = /[^\s\u2e80-\uffff]+\s*|[\u2e80-\uffff][，。！？、；：》）”]*\s*|\s+/g;

export function print(text = ''): void {
  process.stdout.write(`${plain(text)}\n`);
}

let outlivesReader = false;

/** For a command whose work matters even if nobody reads on. */
export function outliveReader(): void {
  outlivesReader = true;
}

/** A reader such as `head` has seen enough. */
export function readerHasLeft(): void {
  if (!outlivesReader) process.exit(0);
}

const TINTS = { bold: 1, dim: 2, cyan: 36 };

/** Cleans the text, and colours it for a terminal that wants colour. */
export function tint(colour: keyof typeof TINTS, text: string): string {
  const hasColour = process.stdout.isTTY && process.stdout.hasColors();
  return hasColour ? `\x1b[${TINTS[colour]}m${plain(text)}\x1b[0m` : plain(text);
}

/** For text that is made only of what `tint` and `hanging` gave, which they have cleaned. */
export function printTinted(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function warn(text: string): void {
  for (const line of plain(text).split('\n')) process.stderr.write(`hh: ${line}\n`);
}

/** Prints a value as JSON if that was asked for, and otherwise as `render` words it. */
export function show<T>(json: unknown, value: T, render: (value: T) => string): void {
  print(json ? JSON.stringify(value, null, 2) : render(value));
}

/** The columns that text takes in a terminal. */
export function widthOf(text: string): number {
  return [...text.replace(WIDE, '  ')].length;
}

export function pad(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

export function table(rows: string[][]): string {
  const widthAt = (column: number) => Math.max(...rows.map((row) => widthOf(row[column] ?? '')));
  const widths = (rows[0] ?? []).map((_, column) => widthAt(column));
  return rows
    .map((row) =>
      row
        .map((cell, column) => pad(cell, widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

/** Text after a heading, with later lines indented to match. It wraps only on a terminal. */
export function hanging(heading: string, text: string): string {
  const indent = widthOf(heading);
  const room = process.stdout.isTTY
    ? Math.max(20, Math.min(100, process.stdout.columns || 80) - indent)
    : Infinity;
  const lines: string[] = [];

  for (const paragraph of plain(text).split('\n')) {
    let line = '';
    for (const piece of room === Infinity ? [paragraph] : (paragraph.match(PIECES) ?? [])) {
      if (line && widthOf(line + piece.trimEnd()) > room) {
        lines.push(line.trimEnd());
        line = '';
      }
      line += piece;
    }
    lines.push(line);
  }
  return heading + lines.join(`\n${' '.repeat(indent)}`);
}

/** As one word of a command that the reader is to type. */
export const shellQuote = (text: string) =>
  /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

export const minuteOf = (iso: string) => iso.slice(0, 16).replace('T', ' ');

/** A label and its text on each line. A row without text is left out. */
export function fields(rows: (string | false | undefined)[][]): string {
  const filled = rows.filter((row): row is [string, string] => Boolean(row[1]));
  const width = Math.max(...filled.map(([label]) => widthOf(label))) + 2;
  return filled.map(([label, text]) => hanging(pad(label, width), text)).join('\n');
}
