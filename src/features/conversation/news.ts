// Finds something to tell a person: a retraction of what they were told, a recent reading that they
// have not heard about, or an open question.
import type { Context } from '../../kernel.ts';
import { type Audience, isPublic, PUBLIC } from '../../lib/audience.ts';
import { top } from '../../lib/math.ts';
import type { Stamped } from '../../lib/origin.ts';
import { DAY } from '../../lib/units.ts';
import { isFirm } from '../beliefs/queries.ts';
import type { Episode } from '../memory/state.ts';

export interface News {
  /** The news, in a sentence or two. */
  text: string;
  /** Only its claim or its question. */
  gist: string;
  /** For a retraction: the claim that they were told. */
  wrong?: string;
  /** It is an open question, not a reading. */
  isQuestion?: boolean;
  from: Stamped[];
  /** Records that they have heard it. */
  markTold(): void;
}

/** A reading is news if it is among this many latest episodes, this recent, and this salient. */
const READING = { lookBack: 40, maxAgeMs: 4 * DAY, minSalience: 0.45 };
/** An open question is news only if the agent has not written first for this long. */
const MIN_SILENCE_MS = 2 * DAY;

export function retractionFor({ beliefs, people }: Context, person: Audience): News | undefined {
  const id = people.get(person).told.find((told) => beliefs.get(told)?.held === false);
  const givenUp = beliefs.get(id ?? '');
  if (!givenUp) return undefined;

  const heldRivals = givenUp.rivals
    .flatMap((rival) => beliefs.get(rival) ?? [])
    .filter((one) => one.held);
  const [replacement] = top(heldRivals, 1, ({ confidence }) => confidence);

  return {
    text: replacement?.claim ?? '',
    gist: replacement?.claim ?? '',
    wrong: givenUp.claim,
    from: replacement ? [givenUp, replacement] : [givenUp],
    markTold: () => people.markTold(person, replacement ? [replacement.id] : [], [givenUp.id]),
  };
}

/** With `minConfidence`, the reading must be evidence for a belief with at least that confidence. */
export function readingFor(ctx: Context, person: Audience, minConfidence = 0): News | undefined {
  const { beliefs, people, time } = ctx;
  const { told, untold = [] } = people.get(person);

  function isWorthTelling({ id, at, url, salience, belief: beliefId = '' }: Episode): boolean {
    if (!url || salience < READING.minSalience) return false;
    if (time.now() - Date.parse(at) > READING.maxAgeMs) return false;
    if ([told, untold].some((ids) => ids.includes(id) || ids.includes(beliefId))) return false;

    const belief = beliefs.get(beliefId);
    if (!belief) return minConfidence === 0;
    return isFirm(belief, beliefs) && belief.confidence >= minConfidence;
  }

  const candidates = ctx.memory.recent(READING.lookBack, PUBLIC).filter(isWorthTelling);
  const [episode] = top(candidates, 1, ({ salience }) => salience);
  if (!episode) return undefined;

  const belief = beliefs.get(episode.belief ?? '');
  return {
    text: episode.text,
    gist: belief?.claim ?? episode.text,
    from: belief ? [episode, belief] : [episode],

    markTold() {
      people.markTold(person, [belief?.id ?? episode.id]);
      ctx.memory.strengthen([episode.id]);
    },
  };
}

export function questionFor(
  { people, threads, time }: Context,
  person: Audience,
): News | undefined {
  const { told, wroteAt, since } = people.get(person);
  if (time.now() - Date.parse(wroteAt ?? since) < MIN_SILENCE_MS) return undefined;

  const thread = threads.open().find((one) => isPublic(one) && !told.includes(one.id));
  if (!thread) return undefined;

  return {
    text: `${thread.question} ${thread.thought ?? ''}`.trim(),
    gist: thread.question,
    isQuestion: true,
    from: [thread],
    markTold: () => people.markTold(person, [thread.id]),
  };
}
