// The lines that the agent has added to a persona file. Each ends with an HTML comment as a mark, so
// that it can be told from the owner's lines even after the file is re-wrapped or copied elsewhere.
import { hash } from '../lib/dice.ts';
import { oneLine } from '../lib/text.ts';
import { type Layout, marksIn, type Passage, passagesOf } from './marks.ts';

export interface MarkedLine {
  id: string;
  text: string;
  date: string;
  /** The ids of the records that it derives from. */
  from: string[];
}

/** Stays on text that may be the owner's or the agent's, once the line after it is removed. */
const PRIVATE_MARK = '<!-- private -->';
const BULLET = /^[-*+]\s+/;
const FROM = /f\s*r\s*o\s*m(.*)/is;
const USUAL_ID = /[0-9a-f]{10}/g;
/** Chinese and Japanese are wrapped where there was no space. */
const BREAK_IN_WIDE_TEXT = /(?<=[\u2e80-\uffef])\n\s*(?=[\u2e80-\uffef])/g;

/** What no re-wrapping changes of a text. */
export const unwrapped = (text: string) => text.normalize().replace(BULLET, '').replace(/\s/g, '');

/** Ids of the usual length are found even if a line break has cut one in two. */
function idsIn(list: string): string[] {
  const joined = list.replace(/\s/g, '');
  const usual = joined.match(USUAL_ID) ?? [];
  return usual.join('') === joined ? usual : (list.match(/\w+/g) ?? []);
}

function lineOf(file: string, { start, markAt, details }: Passage): MarkedLine | undefined {
  if (details === undefined) return undefined;

  const text = oneLine(file.slice(start, markAt).replace(BREAK_IN_WIDE_TEXT, ''));
  return {
    id: hash(unwrapped(text)).toString(16).padStart(8, '0'),
    text,
    date: /\d{4}-\d\d-\d\d/.exec(unwrapped(details))?.[0] ?? '',
    from: idsIn(FROM.exec(details)?.[1] ?? ''),
  };
}

/** Joins the two sides of a removed passage, with the wider of the gaps that were around it. */
function joined(before: string, after: string, minGap = ''): string {
  const [head, tail] = [before.trimEnd(), after.trimStart()];
  const gaps = [after.slice(0, after.length - tail.length), before.slice(head.length), minGap];
  const [gap] = gaps.sort((a, b) => b.split('\n').length - a.split('\n').length);
  return head && tail ? head + gap + tail : head + tail;
}

export function markedLinesOf(file: string, layout: Layout): MarkedLine[] {
  return passagesOf(file, layout).flatMap((passage) => lineOf(file, passage) ?? []);
}

export function withMarkedLine(file: string, layout: Layout, line: Omit<MarkedLine, 'id'>): string {
  const ids = line.from.filter((id) => /^\w+$/.test(id));
  const mark = `<!-- dreamt ${line.date}${ids.length > 0 ? ` from ${ids.join(' ')}` : ''} -->`;
  const given = oneLine(line.text).replace(/<[\s!]*![-–—]*|-->/g, '');
  const text = layout === 'list' ? given : given.replace(BULLET, '');

  // An item continues a list. Anything else is a paragraph, which no editor joins to another.
  const last = file.trimEnd().split('\n').at(-1) ?? '';
  const gap = text.startsWith('- ') && last.startsWith('- ') ? '\n' : '\n\n';
  return `${file.trimEnd()}${gap}${text} ${mark}\n`.trimStart();
}

/** The file to save. It keeps any text that may be the owner's. */
export function withoutMarkedLines(file: string, layout: Layout, ids: ReadonlySet<string>): string {
  let rest = file;

  for (const passage of passagesOf(file, layout).reverse()) {
    if (!ids.has(lineOf(file, passage)?.id ?? '')) continue;

    const { doubtAt, start, end } = passage;
    const before = rest.slice(0, start);
    const kept = doubtAt < start ? `${before.trimEnd()} ${PRIVATE_MARK}\n` : before;
    rest = joined(kept, rest.slice(end), layout === 'paragraphs' ? '\n\n' : '');
  }
  return `${rest.trimEnd()}\n`;
}

/** The file as a prompt shows it to someone who may not hear the agent's lines. */
export function ownersTextOf(file: string, layout: Layout): string {
  return passagesOf(file, layout).reduceRight(
    (rest, { doubtAt, end }) => joined(rest.slice(0, doubtAt), rest.slice(end)),
    file,
  );
}

/** The whole file as a prompt shows it. */
export function withoutMarks(file: string): string {
  return marksIn(file).reduceRight(
    (rest, { markAt, end }) => rest.slice(0, markAt).trimEnd() + rest.slice(end),
    file,
  );
}
