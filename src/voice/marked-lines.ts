// The lines that it has added to a file of its persona. Each carries a mark, which travels with
// the file, so that its own words are always told from its owner's.
import { hash } from '../lib/dice.ts';
import { oneLine } from '../lib/text.ts';

export interface OwnLine {
  id: string;
  text: string;
  date: string;
  /** The ids of the records that led to it. */
  from: string[];
}

const MARKED = /^(.*?) *<!-- dreamt (\d{4}-\d\d-\d\d)(?: from ([\w ]+?))? -->$/;

function parse(line: string): OwnLine | undefined {
  const [, text = '', date, from] = MARKED.exec(line.trimEnd()) ?? [];
  if (!date) return undefined;

  const id = hash(line.trimEnd()).toString(16).padStart(8, '0');
  return { id, text, date, from: from?.split(' ') ?? [] };
}

export function ownLinesOf(file: string): OwnLine[] {
  return file.split('\n').flatMap((line) => parse(line) ?? []);
}

export function withOwnLine(file: string, { text, date, from }: Omit<OwnLine, 'id'>): string {
  const ids = from.filter((id) => /^\w+$/.test(id));
  const mark = `<!-- dreamt ${date}${ids.length > 0 ? ` from ${ids.join(' ')}` : ''} -->`;
  const line = `${oneLine(text).replace(/<!--|-->/g, '')} ${mark}`;

  // It joins a list or its own earlier lines, and otherwise starts a paragraph.
  const last = file.trimEnd().split('\n').at(-1) ?? '';
  const gap = parse(last) || last.startsWith('- ') ? '\n' : '\n\n';
  return `${file.trimEnd()}${gap}${line}\n`.trimStart();
}

export function withoutOwnLines(file: string, goes: (line: OwnLine) => boolean = () => true) {
  const stays = (line: OwnLine | undefined) => !line || !goes(line);
  const kept = file.split('\n').filter((line) => stays(parse(line)));
  return `${kept.join('\n').trimEnd()}\n`;
}

/** The file as a prompt shows it. */
export function withoutMarks(file: string): string {
  return file
    .split('\n')
    .map((line) => parse(line)?.text ?? line)
    .join('\n');
}
