// What the owner's own prompts know of them: both sides of the conversation, and what is coming up.
import type { Context } from '../../kernel.ts';
import { OWNER } from '../../lib/audience.ts';
import { DAY } from '../../lib/units.ts';
import { upcomingFactLines } from '../conversation/facts/queries.ts';
import { historyLines, historyWith } from '../conversation/queries.ts';
import { intentionLine, openIntentions, readyAt } from '../intentions/queries.ts';

const MAX_TALK_BYTES = 4000;
const MAX_COMING_UP = 5;

/** As a prompt's material, by tag: the talk after `after`, and the intentions of the next days. */
export function ownerMaterial({ store, time, persona }: Context, after: number, daysAhead: number) {
  const talk = historyWith(store, OWNER, { after, maxBytes: MAX_TALK_BYTES });
  const comingUp = openIntentions(store, OWNER)
    .filter((one) => readyAt(one) < time.now() + daysAhead * DAY)
    .slice(0, MAX_COMING_UP);

  return {
    talk: { log: historyLines(talk, persona.locale) },
    'coming-up': [
      ...comingUp.map((intention) => intentionLine(intention, persona.locale)),
      ...upcomingFactLines(store, time.date(), daysAhead, persona.locale),
    ],
  };
}
