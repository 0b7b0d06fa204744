// Finds the marks in a persona file, and the passage that each one ends. An editor may have re-wrapped
// the file, so a mark may have white space anywhere in it, and a line break alone proves nothing.

/** How the agent adds to a file: each sentence as a paragraph, or as an item of a list. */
export type Layout = 'paragraphs' | 'list';

/** Offsets into the file, in this order. */
export interface Passage {
  /** The text from here to `start` may be the owner's, or the beginning of the passage. */
  doubtAt: number;
  start: number;
  markAt: number;
  end: number;
  /** What the mark says after "dreamt". Undefined for the mark that only keeps a text private. */
  details?: string;
}

const broken = (word: string) => [...word].join('\\s*');

/** Some editors turn two hyphens into a dash. */
const OPEN = '<\\s*!\\s*(?:[-–—]\\s*){0,3}';
const CLOSE = '(?:[-–—]\\s*){1,3}>';
/** A mark that has lost its end runs to the end of its line. */
const DREAMT = `${broken('dreamt')}(?:([^<>]{0,1000}?)${CLOSE}|([^<\\n]*))`;
const MARK = new RegExp(`${OPEN}(?:${DREAMT}|${broken('private')}\\s*${CLOSE})`, 'gi');

const UP_TO_LAST_BLANK_LINE = /^.*\n[^\S\n]*\n/s;
const ITEM = /^[-*+]\s/;
/** No editor breaks a line that would fill less than this share of its width with the next word. */
const MIN_FILL = 0.75;

/** Editors count in characters, in bytes, or in columns, which lie between the two. */
const WIDTHS = [(text: string) => text.length, (text: string) => Buffer.byteLength(text)];

/** Whether the break before this line is too early to come from wrapping. */
function isDeliberateBreak(lines: readonly string[], index: number): boolean {
  const filled = `${lines[index - 1]} ${lines[index]?.split(/\s/)[0]}`;
  return WIDTHS.every((widthOf) =>
    lines.some((line) => widthOf(filled) < MIN_FILL * widthOf(line)),
  );
}

/** In a paragraph that ends with a mark: the line where the passage starts, and the first where it may. */
function startIn(lines: readonly string[], layout: Layout): { start: number; doubt: number } {
  const firstItem = lines.findIndex((line) => ITEM.test(line));
  const hasIndents = lines.some((line) => /^(?: {2}|\t)/.test(line));
  const last = lines.length - 1;
  let start = 0;
  let doubt = 0;

  for (const [index, line] of lines.entries()) {
    // Wrapping can bring a dash to the start of a line, so one item is not yet a list.
    if (firstItem < 0 || index <= firstItem || !ITEM.test(line)) continue;

    start = index;
    if (hasIndents || isDeliberateBreak(lines, index)) doubt = index;
  }

  // The first release wrote a sentence on the line directly after the owner's list.
  const isWholeLine = /^(?![-*+]\s)[^\s<].*<!--\sdreamt.*-->$/.test(lines[last] ?? '');
  if (!isWholeLine || !lines[last - 1]?.startsWith('- ')) return { start, doubt };

  if (isDeliberateBreak(lines, last)) return { start: last, doubt: last };
  return { start: layout === 'paragraphs' ? last : start, doubt };
}

/** Where each mark starts and ends. */
export function marksIn(file: string): Pick<Passage, 'markAt' | 'end'>[] {
  return Array.from(file.matchAll(MARK), (mark) => ({
    markAt: mark.index,
    end: mark.index + mark[0].length,
  }));
}

/** A passage runs to its mark from the previous mark, or from the start of its paragraph or list item. */
export function passagesOf(file: string, layout: Layout): Passage[] {
  let previousEnd = 0;

  return [...file.matchAll(MARK)].map((mark) => {
    const before = file.slice(previousEnd, mark.index).trimEnd();
    const paragraph = before.replace(UP_TO_LAST_BLANK_LINE, '').trimStart();
    const paragraphAt = paragraph ? previousEnd + before.length - paragraph.length : mark.index;
    const end = mark.index + mark[0].length;
    previousEnd = end;

    // A line that starts inside the mark starts no item.
    const lines = (file.slice(paragraphAt, mark.index) + mark[0].split('\n')[0]).split('\n');
    const { start, doubt } = startIn(lines, layout);
    const offsetOf = (index: number) =>
      lines.slice(0, index).reduce((offset, line) => offset + line.length + 1, paragraphAt);

    return {
      doubtAt: Math.min(offsetOf(layout === 'list' ? start : doubt), mark.index),
      start: Math.min(offsetOf(start), mark.index),
      markAt: mark.index,
      end,
      details: mark[1] ?? mark[2],
    };
  });
}
