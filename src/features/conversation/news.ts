// What it has to tell someone: a thing that it told them and no longer believes, the best of its
// recent reading that they have not heard, or a question that it is stuck on.

import type { Context } from '../../kernel.ts';
import { type Audience, isPublic, PUBLIC } from '../../lib/audience.ts';
import { top } from '../../lib/math.ts';
import type { Stamped } from '../../lib/origin.ts';
import { DAY } from '../../lib/units.ts';
import type { Episode } from '../memory/episode.ts';
import { settles } from '../reading/claims.ts';

export interface News {
  /** The thing itself, in a sentence or two, and the claim in it. */
  text: string;
  gist: string;
  /** For a retraction, what it had told them. */
  wrong?: string;
  /** It is no find, but a question that it cannot crack. */
  isPuzzle?: boolean;
  from: Stamped[];
  /** Records that they have now heard it. */
  markTold(): void;
}

const LOOK_BACK = 40;
const FRESH_FOR = 4 * DAY;
/** A reading that left less of a mark is not worth anyone's attention. */
const LEAST_SALIENCE = 0.45;

/** After this long with nothing to tell, an open question is worth telling. */
const LONG_SILENCE = 2 * DAY;

export function retractionFor({ beliefs, people }: Context, person: Audience): News | undefined {
  const id = people.get(person).told.find((told) => beliefs.get(told)?.held === false);
  const fallen = beliefs.get(id ?? '');
  if (!fallen) return undefined;

  const instead = fallen.rivals.flatMap((rival) => beliefs.get(rival) ?? []);
  const [now] = top(
    instead.filter(({ held }) => held),
    1,
    ({ confidence }) => confidence,
  );

  return {
    text: now?.claim ?? '',
    gist: now?.claim ?? '',
    wrong: fallen.claim,
    from: now ? [fallen, now] : [fallen],
    markTold: () => people.tell(person, now ? [now.id] : [], [fallen.id]),
  };
}

/** `leastConfidence` asks for a belief that firm behind the reading. */
export function findFor(ctx: Context, person: Audience, leastConfidence = 0): News | undefined {
  const { beliefs, people, time } = ctx;
  const { told, untold = [] } = people.get(person);

  function isWorthTelling({ id, at, url, salience, belief: beliefId = '' }: Episode): boolean {
    if (!url || salience < LEAST_SALIENCE || time.now() - Date.parse(at) > FRESH_FOR) return false;
    if ([told, untold].some((ids) => ids.includes(id) || ids.includes(beliefId))) return false;

    const belief = beliefs.get(beliefId);
    if (!belief) return leastConfidence === 0;
    return settles(ctx, belief) && belief.confidence >= leastConfidence;
  }

  const worthTelling = ctx.memory.recent(LOOK_BACK, PUBLIC).filter(isWorthTelling);
  const [episode] = top(worthTelling, 1, ({ salience }) => salience);
  if (!episode) return undefined;

  const belief = beliefs.get(episode.belief ?? '');
  return {
    text: episode.text,
    gist: belief?.claim ?? episode.text,
    from: belief ? [episode, belief] : [episode],

    markTold() {
      people.tell(person, [belief?.id ?? episode.id]);
      ctx.memory.rehearse([episode.id]);
    },
  };
}

export function puzzleFor({ people, threads, time }: Context, person: Audience): News | undefined {
  const { told, wroteAt, since } = people.get(person);
  if (time.now() - Date.parse(wroteAt ?? since) < LONG_SILENCE) return undefined;

  const thread = threads.open().find((one) => isPublic(one) && !told.includes(one.id));
  if (!thread) return undefined;

  return {
    text: `${thread.question} ${thread.thought ?? ''}`.trim(),
    gist: thread.question,
    isPuzzle: true,
    from: [thread],
    markTold: () => people.tell(person, [thread.id]),
  };
}
