// The fixed words by which a person is told of an intention.
import type { Locale } from '../../locales/types.ts';
import { dayAndTime } from './queries.ts';
import type { Intention } from './state.ts';

/** What an intention is about, for the person: the address of a page to read, or else its subject. */
export function subjectOf({ kind, about, url }: Pick<Intention, 'kind' | 'about' | 'url'>): string {
  return (kind === 'read' && url) || about.replace(/[.。]$/, '');
}

/** What was recorded, with its day and time. */
export function confirmationOf(intention: Intention, locale: Locale): string {
  const { kind, when, repeat } = intention;
  const say = locale.intentions;
  const time = when && dayAndTime(when, locale);
  const schedule = time && repeat ? say.repeats[repeat.period](time) : time;

  return (say.recorded[kind] ?? say.recordedOther)(subjectOf(intention), schedule);
}
