// `hh day`: a day's story.
import { bodyOf } from '../body/queries.ts';
import { addDays } from '../lib/calendar.ts';
import { lastWakingDate, storyOfDay } from '../store/queries.ts';
import type { Input } from './commands.ts';
import { dateOf } from './dates.ts';
import { dateHeading, storyLine } from './lines.ts';
import { openView, type View } from './open.ts';
import { show } from './print.ts';

/** The date that "today" means. After midnight it is still yesterday's, until the present phase ends. */
export function today(view: View): string {
  const now = view.time.now();
  const date = view.time.date(now);
  const woke = lastWakingDate(view);
  const phaseEnd = Date.parse(bodyOf(view.store)?.until ?? '');
  return woke === addDays(date, -1) && now <= phaseEnd ? woke : date;
}

/** Without `given`, it is the day of the last waking. */
export function dayOf(view: View, given?: string) {
  const { words } = view;
  const date = given
    ? dateOf(given, today(view), view.words)
    : (lastWakingDate(view) ?? today(view));

  const lines = storyOfDay(view, date);
  const story = lines.map((line) => storyLine(line, words)).join('\n');
  return {
    lines,
    text: `${dateHeading(date, words)}\n\n${story || words.commands.status.noStory}`,
  };
}

export async function run(input: Input) {
  const { lines, text } = dayOf(await openView(input), input.args[0]);
  show(input.flags.json, lines, () => text);
}
