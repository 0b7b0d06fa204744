// Keeps a line of the story short enough to read at a glance.
import { cut, sentences } from './text.ts';

/** In UTF-16 units. Messages and posts are told whole, and may be longer. */
export const MAX_LINE_LENGTH = 420;
/** What follows from a step never leaves less than this for the step itself. */
const MIN_MAIN_LENGTH = 260;

type Join = (parts: readonly string[]) => string;

/** As many whole sentences as fit. If they would leave half of the room unused, the next one is cut. */
function shorten(text: string, length: number): string {
  if (text.length <= length) return text;

  let end = 0;
  for (const sentence of sentences(text)) {
    const next = text.indexOf(sentence, end) + sentence.length;
    if (next > length) break;
    end = next;
  }
  return end > length / 2 ? text.slice(0, end) : cut(text, length);
}

/**
 * Joins what happened and its `results`, most important first, into one line. The first result is always
 * told, and `main` loses its last sentences to make room for it. The others are told if they fit.
 */
export function fitLine(join: Join, main: string, results: readonly string[] = []): string {
  const whole = join([main, ...results]);
  if (whole.length <= MAX_LINE_LENGTH) return whole;

  const [first = '', ...others] = results;
  const result = cut(first, MAX_LINE_LENGTH - Math.min(main.length, MIN_MAIN_LENGTH) - 1);
  const room = MAX_LINE_LENGTH - (result ? result.length + 1 : 0);

  return others.reduce(
    (line, other) => (line.length + other.length < MAX_LINE_LENGTH ? join([line, other]) : line),
    join([shorten(main, room), result]),
  );
}
