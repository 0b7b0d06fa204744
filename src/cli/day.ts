// `hh day`: a day's story.

import { addDays } from '../lib/calendar.ts';
import { currentDay, storyOfDay } from '../store/queries.ts';
import type { Input } from './commands.ts';
import { dateHeading, storyLine } from './lines.ts';
import { show } from './print.ts';
import { dateOf } from './values.ts';
import { openView, type View } from './view.ts';

/** The day that it is living, which after midnight is still yesterday's, or the calendar's. */
export function today({ store, calendar, now }: View): string {
  const date = calendar.date(now());
  const lived = currentDay(store, calendar);
  const { until } = store.doc('self.json', { until: '' }).get();
  return lived === addDays(date, -1) && now() <= Date.parse(until) ? lived : date;
}

export function run(input: Input) {
  const view = openView(input);
  const { store, calendar } = view;
  const { words } = view.persona;

  const [given] = input.args;
  const date = given ? dateOf(given, today(view)) : (currentDay(store, calendar) ?? today(view));

  show(input.flags.json, storyOfDay(store, calendar, date), (lines) => {
    const story = lines.map((line) => storyLine(line, words)).join('\n');
    return `${dateHeading(date, words)}\n\n${story || words.status.noStory}`;
  });
}
