// Gathers the records that go into a prompt for speaking to someone. The audience is enforced here:
// a record that the listener may not hear never reaches the prompt.
import type { Context } from '../../kernel.ts';
import { type Audience, mayHear, OWNER, PUBLIC } from '../../lib/audience.ts';
import { top } from '../../lib/math.ts';
import type { Stamped } from '../../lib/origin.ts';
import { termCoverage } from '../../lib/similarity.ts';
import { termsOf } from '../../lib/terms.ts';
import { cut } from '../../lib/text.ts';
import type { Belief } from '../beliefs/state.ts';
import type { Episode } from '../memory/state.ts';
import { isSaid, type TranscriptLine } from './queries.ts';
import type { Note } from './state.ts';

export interface Known {
  history: TranscriptLine[];
  /** The episodes that match the cue. */
  recalled: Episode[];
  /** The latest public episodes. */
  recent: Episode[];
  beliefs: Belief[];
  notes: Note[];
}

const MAX = { recalled: 5, recent: 2, beliefs: 3, notes: 8 };
/** In characters. */
const MAX_LINE_LENGTH = 280;
const MAX_QUERY_LENGTH = 4000;
/** A cue with fewer terms, such as "Says who?", is about the previous message. */
const MIN_CUE_TERMS = 4;
/** Speech has used a record if it contains this share of the record's terms. */
const MIN_COVERAGE = { episode: 0.25, belief: 0.5 };
/** A belief with less confidence is marked as unsure. */
const SURE = 0.6;

/** A person's name in the story, which only the owner reads. */
export function storyNameOf({ persona }: Context, person: Audience): string {
  const say = persona.locale.story;
  return person === OWNER ? say.you : say.guest(person.slice(person.indexOf(':') + 1));
}

/** Finds the records that match `cue` and that the listener may hear. */
export async function gatherKnown(ctx: Context, listener: Audience, cue: string): Promise<Known> {
  const isAllowed = ({ audience }: Stamped) => mayHear(listener, audience);
  const history = ctx.conversation.history(listener);
  const isInHistory = ({ from = [] }: Episode) => history.some(({ id }) => from.includes(id));

  const isShort = termsOf(cue).length < MIN_CUE_TERMS;
  const query = cut(isShort ? `${cue} ${history.at(-1)?.text ?? ''}` : cue, MAX_QUERY_LENGTH);

  const found = await ctx.memory.recall(query, { limit: 2 * MAX.recalled, audience: listener });
  const recalled = found.filter((episode) => !isInHistory(episode)).slice(0, MAX.recalled);
  const recent = ctx.memory.recent(MAX.recent, PUBLIC).filter((one) => !recalled.includes(one));

  const similar = ctx.beliefs.about(query, 4 * MAX.beliefs);
  const beliefs = similar.filter((one) => one.held && isAllowed(one)).slice(0, MAX.beliefs);

  // The notes that match the query come first, and then the latest.
  const newestFirst = ctx.people.get(listener).notes.filter(isAllowed).reverse();
  const notes = top(newestFirst, MAX.notes, ({ text }) => termCoverage(text, query));

  return { history, recalled, recent, beliefs, notes };
}

/** Every record that the speech may be based on. */
export const recordsIn = ({ recalled, recent, beliefs, notes }: Known): Stamped[] => [
  ...recalled,
  ...recent,
  ...beliefs,
  ...notes,
];

/** What the agent said earlier in this conversation. */
export const saidBefore = ({ history }: Known) => history.filter(isSaid).map(({ text }) => text);

/** The records as a prompt's material, by tag. */
export function materialOf(ctx: Context, listener: Audience, known: Known) {
  const labels = ctx.persona.locale.prompts.material;
  const isStillBelieved = ({ belief = '' }: Episode) => ctx.beliefs.get(belief)?.held !== false;

  function episodeLine(episode: Episode): string {
    const { at, who, text } = episode;
    const speaker = who ? `${who === listener ? labels.them : who}: ` : '';
    const warning = isStillBelieved(episode) ? '' : ` (${labels.fallen})`;
    return `${at.slice(0, 10)} ${speaker}${cut(text, MAX_LINE_LENGTH)}${warning}`;
  }

  function beliefLine({ claim, confidence, evidence }: Belief): string {
    const sites = evidence.slice(-3).map(({ site }) => site);
    return `${claim} (${[...(confidence < SURE ? [labels.unsure] : []), ...sites].join(', ')})`;
  }

  const historyLine = (line: TranscriptLine) =>
    `${isSaid(line) ? labels.me : labels.them}: ${cut(line.text, MAX_LINE_LENGTH)}`;

  return {
    'about-them': known.notes.map(({ text }) => text),
    'read-lately': known.recent
      .filter(isStillBelieved)
      .map(({ text }) => cut(text, MAX_LINE_LENGTH)),
    believed: known.beliefs.map(beliefLine),
    remembered: known.recalled.map(episodeLine),
    earlier: known.history.map(historyLine),
  };
}

/** Strengthens the episodes that the speech used, and records the belief that it passed on. */
export function markUsed(ctx: Context, listener: Audience, known: Known, speech: string) {
  const episodes = [...known.recalled, ...known.recent].filter(
    ({ text }) => termCoverage(text, speech) >= MIN_COVERAGE.episode,
  );
  const candidates = [
    ...known.beliefs,
    ...episodes.flatMap(({ belief = '' }) => ctx.beliefs.get(belief) ?? []),
  ];
  const [best] = top(candidates, 1, ({ claim }) => termCoverage(claim, speech));

  ctx.memory.strengthen(episodes.map(({ id }) => id));
  if (best?.held && termCoverage(best.claim, speech) >= MIN_COVERAGE.belief) {
    ctx.people.markTold(listener, [best.id]);
  }
}
