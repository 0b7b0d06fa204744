// Reads intentions, and words them for people and prompts.
import type { Speaker } from '../../lib/audience.ts';
import { clockTimeOf, weekdayOf } from '../../lib/calendar.ts';
import type { Words } from '../../locales/types.ts';
import type { Store } from '../../store/types.ts';
import { INTENTIONS, type Intention } from './state.ts';

/** Oldest first. */
export function allIntentions(store: Store): readonly Intention[] {
  return store.open(INTENTIONS).get().intentions;
}

/** The time from which an intention is to be done. */
export const readyAt = ({ when, at }: Intention) => Date.parse(when ?? at);

/** The open intentions, for everyone or for one person, the earliest first. */
export function openIntentions(store: Store, person?: Speaker): Intention[] {
  return allIntentions(store)
    .filter((one) => one.status === 'open' && (!person || one.person === person))
    .sort((a, b) => readyAt(a) - readyAt(b));
}

/** A time as a person reads it: the weekday, the date and the time of day. */
export function dayAndTime(iso: string, { story }: Pick<Words, 'story'>): string {
  const date = iso.slice(0, 10);
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  return `${story.date(year, month, day, story.weekdays[weekdayOf(date)] ?? '')} ${clockTimeOf(iso)}`;
}

/** An intention as a prompt shows it. */
export function intentionLine(intention: Intention, { story }: Pick<Words, 'story'>): string {
  const { kind, about, url, when, repeat } = intention;
  const date = when?.slice(0, 10) ?? '';
  const time = when && `${story.weekdays[weekdayOf(date)]} ${date} ${clockTimeOf(when)}`;
  return [`${kind}: ${about}`, url, time, repeat?.period].filter(Boolean).join(' | ');
}
