// The story: its life as people read it. A day of it runs from one waking to the next.
import type { Calendar } from '../lib/calendar.ts';
import { DAY } from '../lib/units.ts';
import type { Store } from './store.ts';

export interface StoryLine {
  at: string;
  kind: string;
  text: string;
  /** The word to show for a kind that the table of words does not know. */
  label?: string;
  /** The step in the trace that this line tells of. */
  step?: string;
}

export const storyLog = (store: Store) => store.log<StoryLine>('story.jsonl');

/** The date of the day that the story has reached, which after midnight is still yesterday's. */
export function currentDay(store: Store, calendar: Pick<Calendar, 'date'>): string | undefined {
  for (const line of storyLog(store).backwards()) {
    if (line.kind === 'wake') return calendar.date(Date.parse(line.at));
  }
}

/** The lines from the first waking on `date` up to the first waking on a later one. */
export function storyOfDay(
  store: Store,
  calendar: Pick<Calendar, 'date'>,
  date: string,
): StoryLine[] {
  const lines: StoryLine[] = [];

  // A day earlier is early enough in any zone.
  for (const line of storyLog(store).since(Date.parse(date) - DAY)) {
    const woke = line.kind === 'wake' ? calendar.date(Date.parse(line.at)) : '';
    if (woke > date) break;
    if (woke === date || lines.length > 0) lines.push(line);
  }
  return lines;
}
