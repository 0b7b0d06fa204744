// Formats the lines of the story and of the trace for a terminal.
import { clockTimeOf, weekdayOf } from '../lib/calendar.ts';
import { dollars, percent } from '../lib/format.ts';
import { cut, oneLine } from '../lib/text.ts';
import { asList, valueAt } from '../lib/validate.ts';
import type { Words } from '../locales/types.ts';
import type { StoryLine, TraceLine } from '../store/state.ts';
import { hanging, pad, print } from './print.ts';

/** The most that is shown of an event's details. */
const MAX_DETAILS_LENGTH = 400;

/** Uses the locale's words, because `Intl` would cost every command about 25 ms, and the daemon 8 MB. */
export function dateHeading(date: string, { story }: Words): string {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  return story.date(year, month, day, story.weekdays[weekdayOf(date)] ?? '');
}

export function storyLine(
  { at, kind, text, label }: StoryLine,
  { story: { labels, labelWidth } }: Words,
): string {
  const word = oneLine(label ?? labels[kind] ?? kind);
  return hanging(`${clockTimeOf(at)}  ${pad(word, labelWidth)}  `, `${text}`);
}

/** Returns a function that prints a line of the story, after a heading if it starts a new day. */
export function storyPrinter(words: Words): (line: StoryLine) => void {
  let day: string | undefined;

  return (line) => {
    const date = line.at.slice(0, 10);
    if (day === undefined || (line.kind === 'wake' && date !== day)) {
      print(`${day ? '\n' : ''}${dateHeading(date, words)}\n`);
      day = date;
    }
    print(storyLine(line, words));
  };
}

export function traceLine({ at, event, ...rest }: TraceLine): string {
  const heading = `${at.slice(0, 19).replace('T', ' ')}  ${pad(`${event}`, 9)}`;
  const isStep = event === 'act' || event === 'night';
  if (!isStep) return `${heading} ${cut(JSON.stringify(rest), MAX_DETAILS_LENGTH)}`;

  const odds = asList(rest.candidates).map(
    (one) => `${valueAt(one, 'act')} ${percent(Number(valueAt(one, 'odds')))}`,
  );
  const parts = [
    rest.id,
    `${rest.act} ${rest.ok ? 'ok' : `failed (${rest.failure})`}`,
    dollars(Number(rest.cost)),
    `energy ${rest.energy}`,
    odds.length > 0 && `[${odds.join(', ')}]`,
    rest.note && oneLine(`${rest.note}`),
  ];
  return `${heading} ${parts.filter(Boolean).join('  ')}`;
}
