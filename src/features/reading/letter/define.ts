// The two ways to a letter on the week: the request of `hh week`, and the act that sends one weekly.
// The code that writes it is loaded on first use.
import type { Context } from '../../../kernel.ts';
import { OWNER } from '../../../lib/audience.ts';
import { addDays, WEEKDAYS, weekdayOf } from '../../../lib/calendar.ts';
import { splitText } from '../../../lib/split.ts';
import { DAY } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { settledBets } from '../queries.ts';
import { LAST_SENT, LETTER, WEEK_DAYS } from './state.ts';

/** A letter that a pause or downtime holds up for longer is skipped. */
const MAX_DAYS_LATE = 2;
/** So that a change of the day in the config does not send one week twice. */
const MIN_DAYS_APART = 4;

function sendLetter(ctx: Context): Act {
  const { store, time, outlets } = ctx;
  const { story, notes } = ctx.persona.locale;
  const day = ctx.config.outbound.weeklyLetter;

  /** The date of the letter that is to be sent now, if one is. */
  function owedFor(): string | undefined {
    if (!day) return undefined;

    const daysLate = (weekdayOf(time.date()) - WEEKDAYS.indexOf(day) + WEEK_DAYS) % WEEK_DAYS;
    const date = addDays(time.date(), -daysLate);
    const { letterSentFor } = store.open(LAST_SENT).get();
    const isSent = Math.abs(Date.parse(date) - Date.parse(letterSentFor)) < MIN_DAYS_APART * DAY;
    if (daysLate > MAX_DAYS_LATE || isSent) return undefined;

    const hasEverRead = settledBets(store).length > 0;
    return hasEverRead && ctx.intentions.mayDisturb(OWNER) ? date : undefined;
  }

  async function run(): Promise<Outcome> {
    const text = await (await import('./write.ts')).letterToSend(ctx);
    const date = owedFor();
    if (!date) return { ok: true, note: 'it may no longer be sent' };

    // The mark and the messages are one commit, so a restart neither repeats nor loses the letter.
    store.open(LAST_SENT).update((state) => (state.letterSentFor = date));
    for (const part of splitText(text, outlets.maxLength(OWNER))) {
      outlets.send({ to: OWNER, text: part });
    }
    return { ok: true, story: notes.letter.sent, satisfies: { expression: 0.5 } };
  }

  // It has no `cost`, because it also runs with no model.
  const due = () => (owedFor() ? time.now() - 1 : undefined);
  return { name: 'send_letter', label: story.labels.journal, due, run };
}

export function defineLetter(ctx: Context) {
  ctx.acts.define(sendLetter(ctx));

  // A letter may draw on anything that the owner may hear, so every erasure removes it.
  ctx.store.erasers.define({
    name: 'letter',
    records: () => [],
    remove() {
      const saved = ctx.store.open(LETTER);
      if (saved.get().letters.length > 0) saved.update((state) => (state.letters = []));
    },
  });

  ctx.requests.define({
    name: 'write-letter',

    // The result has none of the letter's words. The command reads them from the file.
    async run({ fresh }) {
      const { recentLetter } = await import('./queries.ts');
      if (!fresh && recentLetter(ctx)) return;

      const { writeLetter } = await import('./write.ts');
      await ctx.budget.track({ act: 'week', isTalk: true, usd: 0, calls: 0 }, () =>
        writeLetter(ctx),
      );
    },
  });
}
