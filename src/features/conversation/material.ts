// Gathers the records that go into a prompt for speaking to someone. The audience is enforced here:
// a record that the listener may not hear never reaches the prompt.
import type { Context } from '../../kernel.ts';
import { withHostsOnly } from '../../lib/address.ts';
import { type Audience, isGroup, isPublic, mayHear, OWNER } from '../../lib/audience.ts';
import { scaleToContext } from '../../lib/context-window.ts';
import { top } from '../../lib/math.ts';
import type { Stamped } from '../../lib/origin.ts';
import { termCoverage } from '../../lib/similarity.ts';
import { termsOf } from '../../lib/terms.ts';
import { cut } from '../../lib/text.ts';
import { nameFor } from '../../locales/people.ts';
import type { Heard } from '../../voice/messages.ts';
import type { Belief } from '../beliefs/state.ts';
import type { Episode } from '../memory/state.ts';
import { appNameOf } from './chats/members.ts';
import { chooseFacts, factLine } from './facts/wording.ts';
import { withOverheard } from './groups/overheard.ts';
import { gapLine, historyLines, historyWith, ownWordsOf, timeLabel } from './history.ts';
import type { Note } from './state.ts';
import { isSaid, type TranscriptLine } from './transcript.ts';

export interface Known {
  history: TranscriptLine[];
  /** The episodes that match the cue. */
  recalled: Episode[];
  /** The latest readings. */
  recent: Episode[];
  beliefs: Belief[];
  notes: Note[];
}

const MAX = { recalled: 5, recent: 4, beliefs: 3, repeatable: 6 };
/** The latest readings are looked for among this many episodes. */
const RECENT_EPISODES = 60;
/** A search is checked against the confidential ones among this many latest episodes. */
const SCREENED_EPISODES = 300;
/** In bytes, for the default context window: the whole HTTP body of a request, and its history. */
const MAX_BYTES = { request: 16_000, history: 7000 };
/** Who gets the room when a prompt does not fit. Every other piece has the weight 1. */
const WEIGHTS = {
  message: 60,
  system: 60,
  portrait: 8,
  'about-them': 8,
  earlier: 6,
  intentions: 6,
};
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
export function storyNameOf({ persona, store }: Context, person: Audience): string {
  const name = appNameOf(store, person) ?? person.slice(person.indexOf(':') + 1);
  return nameFor(OWNER, person, persona.locale, name);
}

/** The story's line for something that the agent said. */
export function saidLine(ctx: Context, to: Audience, text: string): string {
  const words = withHostsOnly(text);
  return to === OWNER ? words : ctx.persona.locale.story.saidTo(storyNameOf(ctx, to), words);
}

/** The size limit of a prompt for speaking to someone, and how it is shared. */
export function promptLimits({ config }: Context) {
  const maxBytes = scaleToContext(config.engine.contextTokens, MAX_BYTES.request);
  return { maxBytes, weights: WEIGHTS };
}

/** Finds the records that match `cue` and that the listener may hear. `answered` is left out of the history. */
export async function gatherKnown(
  ctx: Context,
  listener: Audience,
  cue: string,
  answered: readonly Heard[] = [],
): Promise<Known> {
  const isAllowed = ({ audience }: Stamped) => mayHear(listener, audience);
  const addressed = historyWith(ctx.store, listener, {
    maxBytes: scaleToContext(ctx.config.engine.contextTokens, MAX_BYTES.history),
    except: answered.map(({ id }) => id),
  });
  const history = isGroup(listener) ? withOverheard(ctx.store, listener, addressed) : addressed;

  // An older line may not fit in the prompt, so only the latest ones count as shown.
  const shown = history.slice(-2 * MAX.repeatable);
  const isInHistory = ({ from = [] }: Episode) => shown.some(({ id }) => from.includes(id));

  const isShort = termsOf(cue).length < MIN_CUE_TERMS;
  const query = cut(isShort ? `${cue} ${history.at(-1)?.text ?? ''}` : cue, MAX_QUERY_LENGTH);

  const found = await ctx.memory.recall(query, { limit: 2 * MAX.recalled, audience: listener });
  const recalled = found.filter((episode) => !isInHistory(episode)).slice(0, MAX.recalled);
  const recent = ctx.memory
    .recent(RECENT_EPISODES, listener)
    .filter((episode) => episode.url || isPublic(episode))
    .slice(-MAX.recent);

  const similar = ctx.beliefs.about(query, 4 * MAX.beliefs);
  const beliefs = similar.filter((one) => one.held && isAllowed(one)).slice(0, MAX.beliefs);

  const notes = chooseFacts(
    ctx.people.get(listener).notes.filter(isAllowed),
    query,
    ctx.time.date(),
  );

  const older = recalled.filter((episode) => !recent.includes(episode));
  return { history, recalled: older, recent, beliefs, notes };
}

/** Every record that the speech may be based on. */
export const recordsIn = ({ recalled, recent, beliefs, notes }: Known): Stamped[] => [
  ...recalled,
  ...recent,
  ...beliefs,
  ...notes,
];

/** The confidential episodes that an answer may draw on, directly or by way of the conversation. */
export function confidentialTexts({ memory }: Context, listener: Audience, known: Known): string[] {
  return [...known.recalled, ...memory.recent(SCREENED_EPISODES, listener)]
    .filter(({ isConfidential }) => isConfidential)
    .map(({ text }) => text);
}

/** The agent's latest messages in this conversation. */
export function saidBefore({ history }: Known): string[] {
  return history.filter(isSaid).slice(-MAX.repeatable).map(ownWordsOf);
}

/** What the other person said earlier in this conversation. */
export function theirWords({ history }: Known): string[] {
  return history.filter((line) => !isSaid(line)).map(({ text }) => text);
}

/** The records as a prompt's material, by tag. `until` is the time of what follows the history. */
export function materialOf(ctx: Context, listener: Audience, known: Known, until = '') {
  const { locale } = ctx.persona;
  const labels = locale.prompts.material;
  const isStillBelieved = ({ belief = '' }: Episode) => ctx.beliefs.get(belief)?.held !== false;

  function episodeLine(episode: Episode): string {
    const { at, who, text, url } = episode;
    const name = who === listener ? labels.them : appNameOf(ctx.store, `${who}`);
    const speaker = who ? `${name ?? who}: ` : '';
    const warning = isStillBelieved(episode) ? '' : ` (${labels.fallen})`;
    return `${at.slice(0, 10)} ${speaker}${cut(text, MAX_LINE_LENGTH)}${warning} ${url ?? ''}`;
  }

  function beliefLine({ claim, confidence, evidence }: Belief): string {
    const sites = evidence.slice(-3).map(({ site }) => site);
    return `${claim} (${[...(confidence < SURE ? [labels.unsure] : []), ...sites].join(', ')})`;
  }

  const readingLine = ({ at, text, url = '' }: Episode) =>
    `${timeLabel(at, locale)} ${cut(text, MAX_LINE_LENGTH)} ${url}`;
  const { portrait } = ctx.people.get(listener);
  const lastGap = gapLine(known.history.at(-1)?.at ?? '', until, locale);

  return {
    portrait: portrait?.text ? [`${portrait.at.slice(0, 10)} ${portrait.text}`] : [],
    'about-them': known.notes.map((note) => factLine(note, ctx.time.date(), locale)),
    'read-lately': known.recent.filter(isStillBelieved).map(readingLine),
    believed: known.beliefs.map(beliefLine),
    remembered: known.recalled.map(episodeLine),
    earlier: { log: [...historyLines(known.history, locale), ...lastGap] },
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
