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
}

/** What scoring needs to know about an entry. The entry's text is not stored. */
export interface EntryFacts {
  /** The number of terms. */
  length: number;
  sessionId: number;
  speaker?: Speaker;
  isQuestion: boolean;
  mentionsTime: boolean;
  isFirstPerson: boolean;
}

/** Consecutive entries on one day with no long pause between them, such as a conversation. */
export interface Session {
  day: number;
  /** The positions of the first and last entries. */
  first: number;
  last: number;
}

export interface Speaker {
  nameTerms: string[];
}

export interface InvertedIndex {
  /** For each term, one posting for each entry that contains the term, in order of position. */
  postings: Map<string, number[]>;
  /** By position. */
  entries: EntryFacts[];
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

function findOrAddSpeaker({ speakersByName }: InvertedIndex, name: string): Speaker {
  const known = speakersByName.get(name);
  if (known) return known;

  const speaker = { nameTerms: termsOf(name) };
  speakersByName.set(copyString(name), speaker);
  return speaker;
}

/** Extends the last session with the entry, or starts a new session. Returns the session's id. */
function addToSession(index: InvertedIndex, at: string, position: number): number {
  const { sessions, lastEntryTime } = index;
  const time = Date.parse(at);
  const day = dayOf(at);
  const session = sessions.at(-1);

  const continues = session?.day === day && Math.abs(time - lastEntryTime) <= SESSION_GAP_MS;
  if (continues) session.last = position;
  else sessions.push({ day, first: position, last: position });

  index.lastEntryTime = time;
  return sessions.length - 1;
}

export function addEntry(index: InvertedIndex, { text, at, who }: Entry) {
  const position = index.entries.length;
  const name = who || SPEAKER_PREFIX.exec(text)?.[1];
  const speaker = name ? findOrAddSpeaker(index, name) : undefined;

  // An entry can also be found by its speaker's name.
  const terms = termsOf(text);
  if (speaker) terms.push(...speaker.nameTerms.filter((term) => !terms.includes(term)));

  for (const term of terms) addOccurrence(index, term, position);

  index.totalLength += terms.length;
  index.entries.push({
    length: terms.length,
    sessionId: addToSession(index, at, position),
    speaker,
    isQuestion: QUESTION_END.test(text),
    mentionsTime: BUILT_IN_LOCALES.some(({ search }) => search.timeWords.test(text)),
    isFirstPerson: BUILT_IN_LOCALES.some(({ search }) => search.firstPerson.test(text)),
  });
}
