// What the agent knows of its own life when it answers: the latest of it always, and older parts by
// search. The story and the diary are the owner's alone.
import type { Context } from '../../kernel.ts';
import { type Audience, mayHear, OWNER } from '../../lib/audience.ts';
import { clockTimeOf } from '../../lib/calendar.ts';
import { cut } from '../../lib/text.ts';
import { HOUR } from '../../lib/units.ts';
import { isDatedAhead, storyOfDay, storySince } from '../../store/queries.ts';
import type { StoryLine } from '../../store/state.ts';
import type { Passage } from '../memory/queries.ts';
import { folderExcerpts, notePassages } from '../reading/queries.ts';
import { isOwnLife, lookBack } from './look-back.ts';
import { hiddenBefore, timeLabel } from './queries.ts';

/** What other features add to a digest. */
export interface DigestParts {
  listener: Audience;
  /** Anything written at this time or before may hold an erased record, and must be left out. */
  after: number;
  /** Short material for the prompt, by tag. */
  latest: Record<string, string[]>;
  /** Functions that give the older passages which match a pattern, from their latest `maxFiles` files. */
  archives: ((pattern: RegExp, maxFiles: number) => Passage[])[];
}

declare module '../../kernel.ts' {
  interface Events {
    /** A digest is being made for a prompt. A listener adds to it. */
    'conversation/digest'(parts: DigestParts): void;
  }
}

const MAX = { today: 8, questions: 3 };
/** In characters. */
const MAX_LINE_LENGTH = 240;
/** A dream within this time before waking was last night's. */
const NIGHT_MS = 16 * HOUR;

function storyDigest(ctx: Context, after: number) {
  const { locale } = ctx.persona;
  const isShown = (line: StoryLine) => isOwnLife(line) && Date.parse(line.at) > after;

  const day = storyOfDay(ctx, ctx.story.today());
  const wokeAt = Date.parse(day[0]?.at ?? '') || ctx.time.now();
  const dream = [...storySince(ctx.store, wokeAt - NIGHT_MS)].findLast(
    (line) => line.kind === 'dream' && isShown(line) && !isDatedAhead(line, ctx.time.now()),
  );

  // Waking and the thought of the day come first, and are kept however full the day is.
  const lines = day.filter((line) => isShown(line) && line.kind !== 'dream');
  const today = lines.filter((_, index) => index < 1 || index >= lines.length - MAX.today);
  return {
    today: today.map(({ at, text }) => `${clockTimeOf(at)} ${cut(text, MAX_LINE_LENGTH)}`),
    'last-dream': dream ? [`${timeLabel(dream.at, locale)} ${dream.text}`] : [],
  };
}

/** As a prompt's material, by tag. `cue` is what to search the older parts for. */
export function digestFor(ctx: Context, listener: Audience, cue: string) {
  const after = hiddenBefore(ctx.store);
  const questions = ctx.threads.open().filter(({ audience }) => mayHear(listener, audience));

  const parts: DigestParts = {
    listener,
    after,
    latest: {
      ...(listener === OWNER && storyDigest(ctx, after)),
      'their-notes': listener === OWNER ? folderExcerpts(ctx, cue) : [],
      wondering: questions.slice(0, MAX.questions).map(({ question }) => question),
    },
    archives: [(pattern, maxFiles) => notePassages(ctx, listener, pattern, after, maxFiles)],
  };
  ctx.emit('conversation/digest', parts);

  return { ...parts.latest, 'looked-back': lookBack(ctx, parts, cue) };
}
