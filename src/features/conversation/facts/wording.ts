// Chooses the facts about a person that a prompt shows, and words them.
import { addDays, weekdayOf } from '../../../lib/calendar.ts';
import { top } from '../../../lib/math.ts';
import { termCoverage } from '../../../lib/similarity.ts';
import type { Locale } from '../../../locales/types.ts';
import type { Note } from '../state.ts';
import { fallsOn } from './dates.ts';
import { birthdayOf, isCore, isTyped, kindOf } from './facts.ts';

/** How many facts a prompt gets for each reason, in this order. */
const MAX = { matching: 8, upcoming: 4, vital: 8, core: 6, latest: 4 };
const DAYS_AHEAD = 7;

/** Whether a fact has a word of the cue, in its text or among the other words that it is found by. */
export const relevanceOf = ({ text, words = '' }: Note, cue: string) =>
  termCoverage(cue, `${text} ${words}`);

/** The first day from today on, within `days`, that a fact is about. */
export function nextDayOf(note: Note, today: string, days: number): string | undefined {
  const { date, until } = note;
  const yearly = birthdayOf(note);
  if (until || !(date || yearly)) return undefined;

  const coming = Array.from({ length: days + 1 }, (_, index) => addDays(today, index));
  return coming.find((day) => day === date || (yearly && fallsOn(yearly, day)));
}

/** The most needed first. A past fact is chosen only if it matches the cue. */
export function chooseFacts(notes: readonly Note[], cue: string, today: string): Note[] {
  const newestFirst = notes.toReversed();
  const current = newestFirst.filter(({ until }) => !until);
  const matching = newestFirst.filter((note) => relevanceOf(note, cue) > 0);

  const chosen = [
    top(matching, MAX.matching, (note) => relevanceOf(note, cue)),
    current.filter((note) => nextDayOf(note, today, DAYS_AHEAD)).slice(0, MAX.upcoming),
    current.filter((note) => ['name', 'health'].includes(kindOf(note))).slice(0, MAX.vital),
    current.filter(isCore).slice(0, MAX.core),
    current.slice(0, MAX.latest),
  ];
  return [...new Set(chosen.flat())];
}

/** That a fact is past, or that its day is near. */
function remarkOn(note: Note, today: string | undefined, { prompts, story }: Locale) {
  const say = prompts.material;
  if (note.until) return say.pastSince(note.until);

  const day = today && nextDayOf(note, today, DAYS_AHEAD);
  if (!day) return undefined;
  return day === today ? say.isToday : say.isOn(`${story.weekdays[weekdayOf(day)]} ${day}`);
}

/** With the day on which it was said. Given `today`, also with its own day if that is near. */
export function factLine(note: Note, today: string | undefined, locale: Locale): string {
  const text = isTyped(note) ? locale.prompts.material.typed(note.text) : note.text;
  const line = `${note.at.slice(0, 10)} ${text}`;
  const remark = remarkOn(note, today, locale);
  return remark ? `${line} (${remark})` : line;
}
