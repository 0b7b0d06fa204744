// The data of the search index: the postings of each term, and a few facts about each entry.
import { copyString, termsOf } from '../../../lib/terms.ts';
import { MINUTE } from '../../../lib/units.ts';
import { BUILT_IN_LOCALES } from '../../../locales/index.ts';
import { dayOf } from './day-spans.ts';

export interface Entry {
  text: string;
  /** ISO 8601, with an offset or Z. */
  at: string;
  who?: string;
  /** Stands for the speaker of a turn in a conversation, if neither `who` nor the text names one. */
  side?: string;
  /** The conversation that it is part of, if there are several. */
  thread?: string;
}

/** All that the index keeps of an entry beside its terms. `facts` is without the speaker. */
export type Described = [facts: number, at: string, speaker: string, thread: string];

/**
 * What scoring needs to know about an entry is one integer: these flags, then its number of terms, then
 * its speaker's id, or 0. An object for each would add 7 MB for 100,000 entries.
 */
export const FLAGS = { isQuestion: 1, mentionsTime: 2, isFirstPerson: 4 };
const SHIFTS = { length: 3, speaker: 16 };
const MAX_LENGTH = 2 ** (SHIFTS.speaker - SHIFTS.length) - 1;
const MAX_SPEAKERS = 2 ** 14;

export const lengthOf = (facts: number) => (facts >> SHIFTS.length) & MAX_LENGTH;
export const speakerOf = (facts: number) => facts >> SHIFTS.speaker;

/** Consecutive entries on one day with no long pause between them, such as a conversation. */
export interface Session {
  day: number;
  thread: string;
  /** The positions of the first and last entries. */
  first: number;
  last: number;
}

export interface Speaker {
  id: number;
  nameTerms: string[];
}

export interface InvertedIndex {
  /** For each term, one posting for each entry that contains the term, in order of position. */
  postings: Map<string, number[]>;
  /** By position: the facts of each entry, and its session. */
  entries: number[];
  sessionIds: number[];
  sessions: Session[];
  speakersByName: Map<string, Speaker>;
  /** The sum of the entries' lengths. */
  totalLength: number;
  lastEntryTime: number;
}

/**
 * A posting is one integer: an entry's position, and the term's count in the low bits. Separate
 * arrays would add about 10 MB for 5,000 Chinese episodes. The count stops at 15, long after
 * further repeats have stopped adding much to a score.
 */
const COUNT_BITS = 4;
const MAX_COUNT = 2 ** COUNT_BITS - 1;

export const positionOf = (posting: number) => posting >> COUNT_BITS;
export const postingOffset = (position: number) => position << COUNT_BITS;
export const countOf = (posting: number) => posting & MAX_COUNT;

/** A longer pause starts a new session, because the subject has probably changed. */
const SESSION_GAP_MS = 30 * MINUTE;

/** A name of up to three words and a colon at the start of a text, as in a transcript. */
const SPEAKER_PREFIX =
  /^(\p{L}[\p{L}\p{M}\d.'_-]{0,23}(?: \p{Lu}[\p{L}\p{M}.'-]{0,23}){0,2})(?:: |：)/u;

/** A question mark at the end, or followed only by a note in square brackets. */
const QUESTION_END = /[?？]\s*(?:\[[^\]?？]*\]\s*)?$/;

export function createInvertedIndex(): InvertedIndex {
  return {
    postings: new Map(),
    entries: [],
    sessionIds: [],
    sessions: [],
    speakersByName: new Map(),
    totalLength: 0,
    lastEntryTime: 0,
  };
}

function addOccurrence({ postings }: InvertedIndex, term: string, position: number) {
  const newPosting = (position << COUNT_BITS) | 1;
  const list = postings.get(term);
  if (!list) {
    postings.set(copyString(term), [newPosting]);
    return;
  }

  const last = list[list.length - 1] as number;
  if (positionOf(last) !== position) list.push(newPosting);
  else if (countOf(last) < MAX_COUNT) list[list.length - 1] = last + 1;
}

function findOrAddSpeaker({ speakersByName }: InvertedIndex, name: string): Speaker | undefined {
  const known = speakersByName.get(name);
  if (known || !name || speakersByName.size >= MAX_SPEAKERS) return known;

  const speaker = { id: speakersByName.size + 1, nameTerms: termsOf(name) };
  speakersByName.set(copyString(name), speaker);
  return speaker;
}

/** Extends the last session with the entry, or starts a new session. Returns the session's id. */
function addToSession(index: InvertedIndex, at: string, thread: string, position: number): number {
  const { sessions, lastEntryTime } = index;
  const time = Date.parse(at);
  const day = dayOf(at);
  const session = sessions.at(-1);

  const isSoon = Math.abs(time - lastEntryTime) <= SESSION_GAP_MS;
  if (session?.day === day && session.thread === thread && isSoon) session.last = position;
  else sessions.push({ day, thread, first: position, last: position });

  index.lastEntryTime = time;
  return sessions.length - 1;
}

export function sessionAt({ sessions, sessionIds }: InvertedIndex, position: number): Session {
  return sessions[sessionIds[position] as number] as Session;
}

export function addFacts(index: InvertedIndex, [facts, at, speaker, thread]: Described) {
  const speakerId = findOrAddSpeaker(index, speaker)?.id ?? 0;

  index.totalLength += lengthOf(facts);
  index.sessionIds.push(addToSession(index, at, thread, index.entries.length));
  index.entries.push(facts | (speakerId << SHIFTS.speaker));
}

export function addEntry(
  index: InvertedIndex,
  { text, at, who, side = '', thread = '' }: Entry,
): Described {
  const name = who || copyString(SPEAKER_PREFIX.exec(text)?.[1] ?? '') || side;

  // An entry can also be found by its speaker's name.
  const terms = termsOf(text);
  const nameTerms = findOrAddSpeaker(index, name)?.nameTerms ?? [];
  terms.push(...nameTerms.filter((term) => !terms.includes(term)));

  for (const term of terms) addOccurrence(index, term, index.entries.length);

  let facts = Math.min(terms.length, MAX_LENGTH) << SHIFTS.length;
  if (QUESTION_END.test(text)) facts |= FLAGS.isQuestion;
  if (BUILT_IN_LOCALES.some(({ search }) => search.timeWords.test(text)))
    facts |= FLAGS.mentionsTime;
  if (BUILT_IN_LOCALES.some(({ search }) => search.firstPerson.test(text)))
    facts |= FLAGS.isFirstPerson;

  const described: Described = [facts, at, name, thread];
  addFacts(index, described);
  return described;
}
