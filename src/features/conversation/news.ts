// Finds something to tell a person: a retraction of what they were told, a recent reading that they
// have not heard about, an open question, or something in their own life to ask about.
import type { Context } from '../../kernel.ts';
import { type Audience, isPublic, OWNER, PUBLIC } from '../../lib/audience.ts';
import { top } from '../../lib/math.ts';
import type { Stamped } from '../../lib/origin.ts';
import { DAY } from '../../lib/units.ts';
import { isFirm } from '../beliefs/queries.ts';
import { allIntentions } from '../intentions/queries.ts';
import type { Intention } from '../intentions/state.ts';
import type { Episode } from '../memory/state.ts';
import { noteComparisons } from '../reading/folder/queries.ts';
import type { Note } from './state.ts';

export interface News {
  /** It names the prompt: a retraction, a reading, an open question, or their life. */
  subject: 'wrong' | 'news' | 'puzzle' | 'life' | 'pursuit' | 'sensed';
  /** What it is about, in a word or two. */
  topic?: string;
  /** The news, in a sentence or two. */
  text: string;
  /** Only its claim or its question. */
  gist: string;
  /** The address of the page that it comes from. */
  url?: string;
  /** For a retraction: the claim that they were told. */
  wrong?: string;
  /** They asked for it, so only the quiet hours and a pause hold it back. These words do if the model's fail. */
  promised?: string;
  /** A line that code adds to the message. */
  note?: string;
  from: Stamped[];
  /** Records that they have heard it. */
  markTold(): void;
}

/** A reading is news if it is among this many latest episodes, this recent, and this salient. */
const READING = { lookBack: 40, maxAgeMs: 4 * DAY, minSalience: 0.45 };
/** A fact about a person is worth asking about between these ages. */
const FACT_AGE_MS = { min: DAY, max: 30 * DAY };

export function retractionFor({ beliefs, people }: Context, person: Audience): News | undefined {
  const id = people.get(person).told.find((told) => beliefs.get(told)?.held === false);
  const givenUp = beliefs.get(id ?? '');
  if (!givenUp) return undefined;

  const heldRivals = givenUp.rivals
    .flatMap((rival) => beliefs.get(rival) ?? [])
    .filter((one) => one.held);
  const [replacement] = top(heldRivals, 1, ({ confidence }) => confidence);

  return {
    subject: 'wrong',
    text: replacement?.claim ?? '',
    gist: replacement?.claim ?? '',
    wrong: givenUp.claim,
    url: replacement?.evidence.at(-1)?.url,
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
    subject: 'news',
    topic: belief?.topic,
    text: episode.text,
    gist: belief?.claim ?? episode.text,
    url: episode.url,
    from: belief ? [episode, belief] : [episode],

    markTold() {
      people.markTold(person, [belief?.id ?? episode.id]);
      ctx.memory.strengthen([episode.id]);
    },
  };
}

/** For the owner alone: the latest reading that bears on a note of theirs. */
export function bearingForOwner({ store, memory, people, time }: Context): News | undefined {
  const { told, untold = [] } = people.get(OWNER);

  for (const comparison of noteComparisons(store).toReversed()) {
    const episode = memory.get(comparison.episode ?? '');
    if (!episode || time.now() - Date.parse(comparison.at) > READING.maxAgeMs) continue;
    if (told.includes(episode.id) || untold.includes(episode.id)) continue;

    const reading = memory.get(comparison.reading);
    return {
      subject: 'news',
      text: `${episode.text} ${reading?.text ?? ''}`.trim(),
      gist: episode.text,
      from: [episode],

      markTold() {
        people.markTold(OWNER, [episode.id, reading?.belief ?? comparison.reading]);
        memory.strengthen([episode.id]);
      },
    };
  }
}

/** The latest fact that they told about themselves, unless it has been asked about or will be. */
export function theirLifeFor({ people, store, time }: Context, person: Audience): News | undefined {
  const { notes, told, untold = [] } = people.get(person);

  function isWorthAsking({ id, at, until, from = [] }: Note): boolean {
    const age = time.now() - Date.parse(at);
    if (until || age < FACT_AGE_MS.min || age > FACT_AGE_MS.max) return false;
    if (told.includes(id) || untold.includes(id)) return false;

    const isFromSameMessage = (one: Intention) => one.from?.some((parent) => from.includes(parent));
    return !allIntentions(store).some((one) => one.kind === 'ask_after' && isFromSameMessage(one));
  }

  const note = notes.findLast(isWorthAsking);
  if (!note) return undefined;

  return {
    subject: 'life',
    text: `${note.at.slice(0, 10)} ${note.text}`,
    gist: note.text,
    from: [note],
    markTold: () => people.markTold(person, [note.id]),
  };
}

/** An open question is news only if the agent has not written first for `silenceMs`. */
export function questionFor(
  { people, threads, time }: Context,
  person: Audience,
  silenceMs: number,
): News | undefined {
  const { told, untold = [], wroteAt, since } = people.get(person);
  if (time.now() - Date.parse(wroteAt ?? since) < silenceMs) return undefined;

  const isNew = ({ id }: Stamped) => !told.includes(id) && !untold.includes(id);
  const thread = threads.open().find((one) => isPublic(one) && isNew(one));
  if (!thread) return undefined;

  return {
    text: `${thread.question} ${thread.thought ?? ''}`.trim(),
    gist: thread.question,
    subject: 'puzzle',
    from: [thread],
    markTold: () => people.markTold(person, [thread.id]),
  };
}
