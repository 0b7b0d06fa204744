// How the cards label things: dates and times, the names of acts and drives, and their colours.
import type { Context } from '../../kernel.ts';
import { clockTimeOf } from '../../lib/calendar.ts';

export type Labels = ReturnType<typeof createLabels>;

/** A story line has the colour of its act's drive. These kinds of line have no drive. */
const COLOURS: Record<string, string> = {
  wake: 'sun',
  orient: 'sun',
  sleep: 'night',
  dream: 'night',
  heard: 'connection',
  reply: 'connection',
  held: 'connection',
};

export function createLabels({ persona: { locale }, time, acts, drives }: Context) {
  /** The formatter reads only the date at the start of its text, so no time zone can shift it. */
  function dateFormatter(options: Intl.DateTimeFormatOptions) {
    const format = new Intl.DateTimeFormat(locale.tag, { ...options, timeZone: 'UTC' });
    return (iso: string) => format.format(Date.parse(iso.slice(0, 10)));
  }

  const shortDate = dateFormatter({ day: 'numeric', month: 'short' });

  return {
    weekday: dateFormatter({ weekday: 'long' }),
    shortWeekday: dateFormatter({ weekday: 'short' }),
    longDate: dateFormatter({ dateStyle: 'long' }),
    shortDate,
    /** The time of day, with the date unless that is today's. */
    moment: (iso: string) =>
      iso.startsWith(time.date()) ? clockTimeOf(iso) : `${shortDate(iso)} ${clockTimeOf(iso)}`,
    clockTime: (at: number) => clockTimeOf(time.iso(at)),

    act: (name: string) => locale.panel.acts[name] ?? acts.get(name)?.label ?? name,
    drive: (name: string) => locale.story.drives[name] ?? drives.get(name)?.label ?? name,

    /** The CSS class that colours an act, or a kind of story line. */
    colourClass: (kind: string) => `tone-${COLOURS[kind] ?? acts.get(kind)?.drive ?? 'other'}`,
  };
}
