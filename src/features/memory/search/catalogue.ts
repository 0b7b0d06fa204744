// All that the index keeps: which entries hold each term, and a few numbers about each entry.
import { memoised } from '../../../lib/memo.ts';
import { detached, termsOf } from '../../../lib/terms.ts';
import { MINUTE } from '../../../lib/units.ts';
import { dayOf } from './spans.ts';
import { traitsOf } from './traits.ts';

export interface Entry {
  text: string;
  /** ISO 8601, with an offset or Z. */
  at: string;
  who?: string;
}

/** An unbroken run of entries on one day, such as a conversation. */
export interface Sitting {
  day: number;
  first: number;
  last: number;
}

export interface Catalogue {
  /** For each term, `position << COUNT_BITS | count` of the entries that hold it, in order. */
  postings: Map<string, number[]>;
  /** Everyone who has spoken, by name. */
  speakers: Map<string, { id: number; terms: string[] }>;
  sittings: Sitting[];
  totalLength: number;
  latest: number;
  // The rest are by position.
  lengths: number[];
  sittingIds: number[];
  speakerIds: number[];
  traits: number[];
}

/** Repeats of a term add next to nothing long before the fifteenth. */
export const COUNT_BITS = 4;
export const MAX_COUNT = 2 ** COUNT_BITS - 1;

/** Speakers count from 1. */
const NOBODY = 0;
/** After a longer pause, what comes next is taken to be about something else. */
const SITTING_GAP = 30 * MINUTE;

/** Up to three words and a colon, as in a transcript. */
const SPEAKER = /^(\p{L}[\p{L}\p{M}\d.'_-]{0,23}(?: \p{Lu}[\p{L}\p{M}.'-]{0,23}){0,2})(?:: |：)/u;

export function createCatalogue(): Catalogue {
  return {
    postings: new Map(),
    speakers: new Map(),
    sittings: [],
    totalLength: 0,
    latest: 0,
    lengths: [],
    sittingIds: [],
    speakerIds: [],
    traits: [],
  };
}

function post({ postings }: Catalogue, term: string, position: number) {
  const list = postings.get(term);
  const last = list?.at(-1) ?? 0;

  if (!list) postings.set(detached(term), [(position << COUNT_BITS) | 1]);
  else if (last >> COUNT_BITS !== position) list.push((position << COUNT_BITS) | 1);
  else if ((last & MAX_COUNT) < MAX_COUNT) list[list.length - 1] = last + 1;
}

function speakerOf({ speakers }: Catalogue, name: string) {
  const speaker = speakers.get(name) ?? { id: speakers.size + 1, terms: termsOf(name) };
  if (!speakers.has(name)) speakers.set(detached(name), speaker);
  return speaker;
}

function seat(catalogue: Catalogue, at: string, position: number): number {
  const { sittings, latest } = catalogue;
  const [time, day, sitting] = [Date.parse(at), dayOf(at), sittings.at(-1)];

  if (sitting?.day === day && Math.abs(time - latest) <= SITTING_GAP) sitting.last = position;
  else sittings.push({ day, first: position, last: position });

  catalogue.latest = time;
  return sittings.length - 1;
}

/** An episode that has happened on several days is entered that many times in a row. */
const analyse = memoised(1, (text: string) => ({
  terms: termsOf(text),
  traits: traitsOf(text),
  prefix: SPEAKER.exec(text)?.[1],
}));

export function record(catalogue: Catalogue, { text, at, who }: Entry) {
  const position = catalogue.lengths.length;
  const { terms: own, traits, prefix } = analyse(text);
  const name = who || prefix;
  const speaker = name ? speakerOf(catalogue, name) : undefined;

  const terms = own.concat(speaker?.terms.filter((term) => !own.includes(term)) ?? []);
  for (const term of terms) post(catalogue, term, position);

  catalogue.totalLength += terms.length;
  catalogue.lengths.push(terms.length);
  catalogue.sittingIds.push(seat(catalogue, at, position));
  catalogue.speakerIds.push(speaker?.id ?? NOBODY);
  catalogue.traits.push(traits);
}
