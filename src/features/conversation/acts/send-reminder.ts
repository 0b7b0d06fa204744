// send_reminder: sends each reminder at its time. It calls no model, so sleep, the quiet hours, an empty
// allowance and an outage do not delay it.
import type { Context } from '../../../kernel.ts';
import { clockTimeOf } from '../../../lib/calendar.ts';
import { termCoverage } from '../../../lib/similarity.ts';
import { SECOND } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { dayAndTime, readyAt } from '../../intentions/queries.ts';
import type { Intention } from '../../intentions/state.ts';

const LATE_AFTER_MS = 90 * SECOND;
/** The planned words are used if they have this share of the terms of the reminder's subject. */
const MIN_COVERAGE = 0.5;

export function sendReminder({ intentions, time }: Context): Act {
  const reminders = () => intentions.open().filter(({ kind }) => kind === 'remind');

  /** The planned words may say "now" or "in an hour", so a late reminder has fixed ones. */
  function messageFor(reminder: Intention): string {
    const { about, words = '', when = '' } = reminder;
    const locale = intentions.localeOf(reminder);
    const say = locale.intentions;

    if (time.now() - readyAt(reminder) > LATE_AFTER_MS) {
      const dueAt = when.startsWith(time.date()) ? clockTimeOf(when) : dayAndTime(when, locale);
      return say.lateReminder(locale.story.sentence(about), dueAt);
    }
    const saysIt = termCoverage(about, words) >= MIN_COVERAGE;
    return saysIt ? words : say.reminder(locale.story.sentence(about));
  }

  function run(): Outcome {
    const ready = reminders().filter((reminder) => readyAt(reminder) <= time.now());
    for (const reminder of ready) intentions.keep(reminder, messageFor(reminder));

    return { ok: true, note: ready.map(({ id }) => id).join(' ') };
  }

  return { name: 'send_reminder', whenAsleep: 'run', due: () => reminders().map(readyAt)[0], run };
}
