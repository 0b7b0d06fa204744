// Reads bets, interests and notes.

import type { Context } from '../../kernel.ts';
import { type Audience, OWNER } from '../../lib/audience.ts';
import { isDate } from '../../lib/calendar.ts';
import { mean, round } from '../../lib/math.ts';
import * as is from '../../lib/shape.ts';
import { keyOfAddress } from '../../lib/typed-target.ts';
import type { TracedStep } from '../../loop/step.ts';
import type { LifeView, Store } from '../../store/types.ts';
import type { Passage } from '../memory/queries.ts';
import { type FeedRecord, FOLLOWING, type Followed } from './following/state.ts';
import { interestGraph } from './interest-graph.ts';
import { PURSUITS, type Pursuit } from './pursuits/state.ts';
import {
  BETS,
  FEEDS,
  type Interest,
  NOTES,
  PRIVATE_NOTE,
  type ReadingDetails,
  type SettledBet,
} from './state.ts';

export { folderExcerpts } from './folder/excerpts.ts';
export { matchFollowed } from './following/matching.ts';
export { MAX_FOLLOWED } from './following/state.ts';

export interface BetScore {
  count: number;
  /** The mean squared error. 0 is perfect, and always guessing 50% gives 0.25. */
  brier: number;
  /** The same for the best constant guess, chosen with hindsight. */
  constant: number;
  /** For each fifth of the scale that has bets: their mean chance, and the share that won. */
  bands: { chance: number; won: number; count: number }[];
}

type InterestView = Pick<LifeView, 'store' | 'persona' | 'time'>;

type NoteView = Pick<Context, 'store' | 'persona' | 'time'>;

const BANDS = 5;
/** How many notes a new one is compared with, how many a search finds, and how many sources of each. */
const MAX_NOTES = { compared: 60, found: 30, sources: 3 };

/** A score of fewer bets means nothing, and is not shown. */
export const MIN_SCORED_BETS = 10;

/** The latest bets, oldest first. */
export const settledBets = (store: Store): readonly SettledBet[] => store.open(BETS).get().bets;

export function betScore(bets: readonly SettledBet[]): BetScore {
  const shareWon = (some: readonly SettledBet[]) => mean(some.map(({ won }) => Number(won)));
  const bandOf = ({ chance }: SettledBet) => Math.min(BANDS - 1, Math.floor(chance * BANDS));
  const bands = Array.from({ length: BANDS }, (_, band) =>
    bets.filter((one) => bandOf(one) === band),
  );

  return {
    count: bets.length,
    brier: round(mean(bets.map(({ chance, won }) => (Number(won) - chance) ** 2))),
    constant: round(shareWon(bets) * (1 - shareWon(bets))),
    bands: bands
      .filter((band) => band.length > 0)
      .map((band) => ({
        chance: round(mean(band.map(({ chance }) => chance)), 2),
        won: round(shareWon(band), 2),
        count: band.length,
      })),
  };
}

/** The details of a step that read a page. Undefined for any other step. */
export function readingOf({ details }: TracedStep): ReadingDetails | undefined {
  const shape = {
    bet: { expect: is.prose, chance: is.fraction },
    worth: is.fraction,
    surprise: is.number(),
  };
  return is.flawIn(shape, details) ? undefined : (details as ReadingDetails);
}

/** From 0 to 1: how much the agent wants to read about it. */
export const appealOf = ({ strength, fatigue }: Interest) => strength * (1 - fatigue);

/** The interests as they are now, the most appealing first. */
export function currentInterests(view: InterestView): Interest[] {
  const { ranked, aged } = interestGraph(view);
  return ranked().map(aged);
}

/** The most appealing topics, best first. */
export function favouriteTopics(view: InterestView, count: number): string[] {
  return interestGraph(view)
    .ranked(count)
    .map(({ topic }) => topic);
}

/** The file names of the notes, oldest first. Each starts with its date. */
export const noteNames = (store: Store): string[] => store.list(NOTES.file);

/** Whether only the owner may hear of it. */
export const isPrivateNote = (name: string) => name.endsWith(PRIVATE_NOTE);

/** What the owner has had it follow, oldest first. */
export function allFollowed(store: Store, kind?: Followed['kind']): Followed[] {
  const { following } = store.open(FOLLOWING).get();
  return following.filter((one) => !kind || one.kind === kind);
}

/** The open pursuits and the latest that ended, the one last worked on last. */
export const allPursuits = (store: Store): readonly Pursuit[] =>
  store.open(PURSUITS).get().pursuits;

/** The health of the feed at this address, if it has been polled. */
export function feedRecordOf(store: Store, address: string): FeedRecord | undefined {
  const key = keyOfAddress(address);
  const { records } = store.open(FEEDS).get();
  return records.find((record) => record.key === key);
}

/** A note as Markdown. The name must come from `noteNames`, or it could lead out of the folder. */
export const noteText = (store: Store, name: string) => store.read(`${NOTES.file}/${name}`) ?? '';

/** With "learning:surprise" disabled, what it reads does not change its bets, interests or trust. */
export function learnsFromSurprise({ config }: Pick<LifeView, 'config'>): boolean {
  return !config.disables('learning', 'surprise');
}

/** The addresses that a note lists as its sources. */
const sourcesOf = (note: string) =>
  [...note.matchAll(/<(https?:[^>\s]+)>/g)].map(([, url = '']) => url);

/** Each note's file name and text, newest first. */
function* notesBackwards(store: Store, count: number): Generator<[name: string, note: string]> {
  for (const name of noteNames(store).reverse().slice(0, count)) {
    if (isDate(name.slice(0, 10))) yield [name, noteText(store, name)];
  }
}

/** Whether one of the latest notes already draws on all of these pages. */
export function hasNoteOn(store: Store, pages: readonly { url?: string }[]): boolean {
  for (const [, note] of notesBackwards(store, MAX_NOTES.compared)) {
    if (pages.every(({ url }) => note.includes(`<${url}>`))) return true;
  }
  return false;
}

/** The latest notes that match a pattern, and that were written on a later day than `after`. */
export function notePassages(
  view: NoteView,
  listener: Audience,
  pattern: RegExp,
  after: number,
  maxFiles: number,
): Passage[] {
  const label = view.persona.locale.story.note;
  const lastExcluded = after ? view.time.date(after) : '';
  const found: Passage[] = [];

  for (const [name, note] of notesBackwards(view.store, maxFiles)) {
    const date = name.slice(0, 10);
    if (date <= lastExcluded || found.length >= MAX_NOTES.found) break;
    if ((isPrivateNote(name) && listener !== OWNER) || !pattern.test(note)) continue;

    // The list of sources does not count as a match.
    const text = note.replace(/^## .*/ms, '').replace(/^# (.*)/, '$1:');
    const urls = sourcesOf(note).slice(0, MAX_NOTES.sources);
    if (pattern.test(text)) found.push({ at: `${date}T00:00`, label, text, urls });
  }
  return found;
}
