// Prints and lays out the output of commands. It removes escape sequences from all text, so that
// nothing from a web page or a model can control the terminal.
import { plain } from '../lib/text.ts';

/** The characters that take two columns. */
const WIDE_CHARACTERS =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\p{Emoji_Presentation}]/gu;
/** A line may break after a word, or after a wide character and the punctuation that follows it. */
const UNBREAKABLE_RUNS = /[^\s\u2e80-\uffff]+\s*|[\u2e80-\uffff][，。！？、；：》）”]*\s*|\s+/g;

const DEFAULT_COLUMNS = 80;
/** Longer lines are hard to read, even on a wide terminal. */
const MAX_LINE_COLUMNS = 100;
/** The least that text gets beside a long heading. */
const MIN_TEXT_COLUMNS = 20;

const STREAM_BLOCK_LENGTH = 16_000;

const STYLE_CODES = { bold: 1, dim: 2, cyan: 36 };

let exitsOnClosedOutput = true;

export function print(text = ''): void {
  process.stdout.write(`${plain(text)}\n`);
}

/** Prints without cleaning. The text must come only from `tint` and `hanging`, which clean it. */
export function printTinted(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Like `printTinted` for each piece, with no newline added. It takes them no faster than they are read. */
export async function printStream(pieces: Iterable<string>): Promise<void> {
  const write = (text: string) => new Promise((resolve) => process.stdout.write(text, resolve));
  let block = '';

  for (const piece of pieces) {
    block += piece;
    if (block.length < STREAM_BLOCK_LENGTH) continue;

    await write(block);
    block = '';
  }
  await write(block);
}

/** The pieces of a list as `show` prints it in JSON. */
export function* jsonPieces(items: Iterable<unknown>): Generator<string> {
  let isEmpty = true;

  for (const item of items) {
    yield `${isEmpty ? '[' : ','}${plain(JSON.stringify([item], null, 2).slice(1, -2))}`;
    isEmpty = false;
  }
  yield isEmpty ? '[]\n' : '\n]\n';
}

export function warn(text: string): void {
  for (const line of plain(text).split('\n')) process.stderr.write(line ? `hh: ${line}\n` : '\n');
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Prints the value as JSON if `json` is set, and otherwise as `render` formats it. */
export function show<T>(json: unknown, value: T, render: (value: T) => string): void {
  if (json) printJson(value);
  else print(render(value));
}

/** Sends whatever the process prints, such as a plugin's `console.log`, to stderr until `restore` is called. */
export function divertStdout() {
  const { stdout, stderr } = process;
  const original = stdout.write;
  stdout.write = stderr.write.bind(stderr);

  const write = original.bind(stdout);
  return {
    /** Writes to the real stdout, and resolves when the reader has room for more. */
    write: (text: string) => new Promise<void>((resolve) => write(text, () => resolve())),
    restore: () => (stdout.write = original),
  };
}

/** For a command that must finish its work even if stdout is closed. */
export function ignoreClosedOutput(): void {
  exitsOnClosedOutput = false;
}

/** Ends the command when the reader of stdout, such as `head`, closes it. */
export function onClosedOutput(): void {
  if (exitsOnClosedOutput) process.exit(0);
}

/** Cleans the text, and styles it if the terminal supports colour. */
export function tint(style: keyof typeof STYLE_CODES, text: string): string {
  const hasColour = process.stdout.isTTY && process.stdout.hasColors();
  return hasColour ? `\x1b[${STYLE_CODES[style]}m${plain(text)}\x1b[0m` : plain(text);
}

export const terminalColumns = () => process.stdout.columns || DEFAULT_COLUMNS;

/** The number of columns that the text takes in a terminal. */
export function widthOf(text: string): number {
  return [...text.replace(WIDE_CHARACTERS, '  ')].length;
}

export function pad(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

/** Joins the parts with blank lines. Empty parts are left out. */
export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

export function table(rows: string[][]): string {
  const widthAt = (column: number) => Math.max(...rows.map((row) => widthOf(row[column] ?? '')));
  const widths = (rows[0] ?? []).map((_, column) => widthAt(column));

  const padCells = (row: string[]) => row.map((cell, column) => pad(cell, widths[column] ?? 0));
  return rows.map((row) => padCells(row).join('  ').trimEnd()).join('\n');
}

function wrap(paragraph: string, columns: number): string[] {
  const lines: string[] = [];
  let line = '';

  for (const run of paragraph.match(UNBREAKABLE_RUNS) ?? []) {
    if (line && widthOf(line + run.trimEnd()) > columns) {
      lines.push(line.trimEnd());
      line = '';
    }
    line += run;
  }
  return [...lines, line];
}

/** Text with a hanging indent: its later lines line up after the heading. It wraps only on a terminal. */
export function hanging(heading: string, text: string): string {
  const indent = widthOf(heading);
  const lineColumns = Math.min(MAX_LINE_COLUMNS, terminalColumns());
  const columns = Math.max(MIN_TEXT_COLUMNS, lineColumns - indent);

  const given = plain(text).split('\n');
  const lines = process.stdout.isTTY ? given.flatMap((one) => wrap(one, columns)) : given;
  return heading + lines.join(`\n${' '.repeat(indent)}`);
}

/** A label and its text on each line. A row without text is left out. */
export function fields(rows: (string | false | undefined)[][]): string {
  const filled = rows.filter((row): row is [string, string] => Boolean(row[1]));
  const width = Math.max(...filled.map(([label]) => widthOf(label))) + 2;
  return filled.map(([label, text]) => hanging(pad(label, width), text)).join('\n');
}

/** Quotes the text, if necessary, as one word of a shell command. */
export function shellQuote(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
