// Reads the facts about the owner that have a day.
import { OWNER } from '../../../lib/audience.ts';
import type { Locale } from '../../../locales/types.ts';
import type { Store } from '../../../store/types.ts';
import { allPeople } from '../queries.ts';
import { factLine, nextDayOf } from './wording.ts';

export { birthdayOf, kindOf } from './facts.ts';

const MAX_UPCOMING = 5;

/** Those whose day is today or within `days`, as a prompt shows them. */
export function upcomingFactLines(
  store: Store,
  today: string,
  days: number,
  locale: Locale,
): string[] {
  const { notes = [] } = allPeople(store).find(({ id }) => id === OWNER) ?? {};

  return notes
    .filter((note) => nextDayOf(note, today, days))
    .slice(-MAX_UPCOMING)
    .map((note) => factLine(note, today, locale));
}
