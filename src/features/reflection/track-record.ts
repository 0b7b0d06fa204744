// The material of lessons. Those about itself come only from figures that code has counted, so no page
// or guest can change who the agent is. Those about people come from their messages.
import type { Context } from '../../kernel.ts';
import { OWNER } from '../../lib/audience.ts';
import { sum, top } from '../../lib/math.ts';
import type { Stamped } from '../../lib/origin.ts';
import { allBeliefs, allThreads } from '../beliefs/queries.ts';
import type { Episode } from '../memory/state.ts';
import { settledBets } from '../reading/queries.ts';

/** Something that a guest or a stranger wrote. */
export type Overheard = Stamped & { at: string; text: string };

declare module '../../kernel.ts' {
  interface Events {
    /** Passes on what others have written. A listener may add to it. */
    'lessons/overheard'(records: Overheard[]): Overheard[];
  }
}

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

/** What was written since then within one audience: that of the guest, or the public, with the most. */
export async function othersMessagesSince(ctx: Context, since: number): Promise<Overheard[]> {
  const ofGuests = ctx.memory
    .recent(LOOK_BACK, OWNER)
    .filter(({ origin, audience }) => origin === 'guest' && audience !== OWNER);
  const all = await ctx.waterfall('lessons/overheard', ofGuests);
  const recent = all.filter(({ at }) => Date.parse(at) > since);

  const groups = recent.map(({ audience }) => recent.filter((one) => one.audience === audience));
  return top(groups, 1, ({ length }) => length)[0] ?? [];
}

export function ownerMessagesSince({ memory }: Context, since: number): Episode[] {
  return memory
    .recent(LOOK_BACK, OWNER)
    .filter(({ origin, at }) => origin === 'owner' && Date.parse(at) > since);
}
