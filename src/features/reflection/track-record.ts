// The material from which the agent learns about itself: figures that code has counted, and the
// owner's messages. It has no text from a page or a guest, so neither can change who the agent is.
import type { Context } from '../../kernel.ts';
import { OWNER } from '../../lib/audience.ts';
import { sum } from '../../lib/math.ts';
import { allBeliefs, allThreads } from '../beliefs/queries.ts';
import type { Episode } from '../memory/state.ts';
import { settledBets } from '../reading/queries.ts';

/** How many of the latest episodes are searched for the owner's messages. */
const LOOK_BACK = 60;

/** The number of pages read since a time, and sentences on its bets, beliefs and questions. */
export function trackRecordSince({ store, persona }: Context, since: number) {
  const say = persona.locale.prompts.trackRecord;
  const isRecent = (at = '') => Date.parse(at) > since;

  const bets = settledBets(store).filter(({ at }) => isRecent(at));
  const expected = Math.round(sum(bets.map(({ hunch }) => hunch)));
  const givenUp = allBeliefs(store).filter(
    ({ held, reversals }) => !held && isRecent(reversals.at(-1)?.at),
  );
  const ended = allThreads(store).filter(({ endedAt }) => isRecent(endedAt));
  const closed = ended.filter(({ status }) => status === 'closed').length;

  return {
    pages: bets.length,
    figures: [
      say.bets(bets.length, expected, bets.filter(({ won }) => won).length),
      say.reversed(givenUp.length, givenUp.filter(({ evidence }) => evidence.length === 1).length),
      say.questions(closed, ended.length - closed),
    ],
  };
}

export function ownerMessagesSince({ memory }: Context, since: number): Episode[] {
  return memory
    .recent(LOOK_BACK, OWNER)
    .filter(({ origin, at }) => origin === 'owner' && Date.parse(at) > since);
}
