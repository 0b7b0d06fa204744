// The lines that the agent has added to a persona file. Each ends with an HTML comment as a mark, so
// that it can be told from the owner's lines even after the file is copied elsewhere.
import { hash } from '../lib/dice.ts';
import { oneLine } from '../lib/text.ts';

export interface MarkedLine {
  id: string;
  text: string;
  date: string;
  /** The ids of the records that it derives from. */
  from: string[];
}

const MARK_START = '<!-- dreamt ';
const MARKED = /^(.*?) *<!-- dreamt (\d{4}-\d\d-\d\d)(?: from ([\w ]+?))? -->$/;

const matchMark = (line: string) =>
  line.includes(MARK_START) ? MARKED.exec(line.trimEnd()) : null;

function parse(line: string): MarkedLine | undefined {
  const [, text = '', date, from] = matchMark(line) ?? [];
  if (!date) return undefined;

  const id = hash(line.trimEnd()).toString(16).padStart(8, '0');
  return { id, text, date, from: from?.split(' ') ?? [] };
}

export function markedLinesOf(file: string): MarkedLine[] {
  return file.split('\n').flatMap((line) => parse(line) ?? []);
}

export function withMarkedLine(file: string, { text, date, from }: Omit<MarkedLine, 'id'>): string {
  const ids = from.filter((id) => /^\w+$/.test(id));
  const mark = `${MARK_START}${date}${ids.length > 0 ? ` from ${ids.join(' ')}` : ''} -->`;
  const line = `${oneLine(text).replace(/<!--|-->/g, '')} ${mark}`;

  // The line continues a list or earlier marked lines. Otherwise it starts a paragraph.
  const last = file.trimEnd().split('\n').at(-1) ?? '';
  const gap = parse(last) || last.startsWith('- ') ? '\n' : '\n\n';
  return `${file.trimEnd()}${gap}${line}\n`.trimStart();
}

export function withoutMarkedLines(file: string, isRemoved = (_line: MarkedLine) => true): string {
  const isKept = (line: MarkedLine | undefined) => !line || !isRemoved(line);
  const kept = file.split('\n').filter((line) => isKept(parse(line)));
  return `${kept.join('\n').trimEnd()}\n`;
}

/** The file as a prompt shows it. */
export function withoutMarks(file: string): string {
  return file
    .split('\n')
    .map((line) => matchMark(line)?.[1] ?? line)
    .join('\n');
}
