// What the cards share: their words, their dates and colours, and the readings that several need.

import type { Context } from '../../kernel.ts';
import { isDate } from '../../lib/calendar.ts';
import { DAY } from '../../lib/units.ts';
import type { TracedStep } from '../../loop/step.ts';
import type { StoryLine } from '../../store/state.ts';
import type { Query } from '../types.ts';

export type Kit = ReturnType<typeof createKit>;

/** How far back the cards look, so that an old life costs no more to show than a young one. */
export const RECENT_DAYS = 14;

/** A line has the colour of the drive behind it. These kinds have none of their own. */
const TONES: Record<string, string> = {
  wake: 'sun',
  orient: 'sun',
  sleep: 'night',
  dream: 'night',
  heard: 'connection',
  reply: 'connection',
  held: 'connection',
};

export function createKit(ctx: Context) {
  const { persona, store, story, time } = ctx;
  const say = persona.locale.panel;
  const self = store.doc('self.json', { at: '', thought: '', energy: 1, sleepDebt: 0 });

  function dateFormat(options: Intl.DateTimeFormatOptions) {
    const format = new Intl.DateTimeFormat(persona.locale.tag, { ...options, timeZone: 'UTC' });
    return (iso: string) => format.format(Date.parse(iso.slice(0, 10)));
  }

  const isLiving = () => time.simulated || store.writer() !== undefined;

  /** A life that is not running is shown as it was left. */
  const moment = () => (!isLiving() && Date.parse(self.get().at)) || time.now();

  const today = store.derived(story.today);
  const todaysStory = store.derived(() => story.ofDay(today()));

  const recentStory = store.derived(() => [
    ...store.log<StoryLine>('story.jsonl').since(moment() - RECENT_DAYS * DAY),
  ]);

  const todaysSteps = store.derived(() => {
    const woke = Date.parse(todaysStory()[0]?.at ?? '') || moment();
    const lines = store.log<TracedStep>('trace.jsonl').since(Math.max(woke, moment() - 2 * DAY));
    return [...lines].filter(({ event }) => event === 'act');
  });

  return {
    ...{ say, self, isLiving, moment, today, todaysStory, recentStory, todaysSteps },

    /** The day that the reader has turned to. */
    dayOf: ({ day = '' }: Query) => (isDate(day) && day < today() ? day : today()),
    weekday: dateFormat({ weekday: 'long' }),
    longDate: dateFormat({ dateStyle: 'long' }),
    shortDate: dateFormat({ day: 'numeric', month: 'short' }),

    toneOf: (kind: string) => `tone-${TONES[kind] ?? ctx.acts.get(kind)?.drive ?? 'other'}`,
    actName: (act: string) => say.acts[act] ?? ctx.acts.get(act)?.label ?? act,
    driveName: (drive: string) =>
      persona.locale.story.drives[drive] ?? ctx.drives.get(drive)?.label ?? drive,
  };
}
