// Parses a query into weighted terms, the speakers that it names and the days that it refers to.
import { termsOf } from '../../../lib/terms.ts';
import { BUILT_IN_LOCALES } from '../../../locales/index.ts';
import { spansIn } from './dates.ts';
import type { DaySpan } from './day-spans.ts';
import { emphasisIn, focusOf, SINGLE_CHARACTER } from './focus.ts';
import type { InvertedIndex, Speaker } from './inverted-index.ts';

export interface QueryTerm {
  postings: number[];
  weight: number;
  /** A speaker's name says nothing about the subject, so it does not count for neighbours. */
  isSpeakerName: boolean;
}

export interface Query {
  terms: QueryTerm[];
  /** Their ids. */
  namedSpeakers: Set<number>;
  spans: DaySpan[];
  asksWhen: boolean;
  /** 1 for a question, and less for a rambling cue. */
  focus: number;
  /**
   * Scales the speaker, date and time boosts. It is 1 for a question and less for a long text,
   * which mentions names and dates only in passing.
   */
  boostScale: number;
}

/** A query with more dates than this is not about any one of them. */
const MAX_SPANS = 60;
/** A question of one or two sentences has at most this many distinct terms. */
const MAX_QUESTION_TERMS = 40;

/** A name in a text usually just addresses that person. Their own entries get a boost instead. */
const SPEAKER_NAME_WEIGHT = 0.3;
/** One character is often half of a word, and the bigrams that contain it also count. */
const SINGLE_CHARACTER_WEIGHT = 0.7;

type TermCounts = Map<string, number>;

function countTerms(text: string): TermCounts {
  const counts: TermCounts = new Map();
  for (const term of termsOf(text)) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}

function inverseDocumentFrequency(entriesWithTerm: number, entries: number): number {
  return Math.log(1 + (entries - entriesWithTerm + 0.5) / (entriesWithTerm + 0.5));
}

/** The speakers whose names are in the query. For a name with spaces, the first word is enough. */
function findNamedSpeakers({ speakersByName }: InvertedIndex, counts: TermCounts): Speaker[] {
  const named: Speaker[] = [];

  for (const [name, speaker] of speakersByName) {
    const { nameTerms } = speaker;
    if (!counts.has(nameTerms[0] ?? '')) continue;
    if (name.includes(' ') || nameTerms.every((term) => counts.has(term))) named.push(speaker);
  }
  return named;
}

/** The query's terms that are in the index, highest weight first. */
function weighTerms(
  index: InvertedIndex,
  counts: TermCounts,
  speakers: Speaker[],
  postingsOf: Setting['postingsOf'],
  emphasisOf: ReturnType<typeof emphasisIn>,
) {
  const terms: QueryTerm[] = [];

  for (const [term, count] of counts) {
    const postings = postingsOf(term);
    if (postings.length === 0) continue;

    const isSpeakerName = speakers.some(({ nameTerms }) => nameTerms.includes(term));
    const idf = inverseDocumentFrequency(postings.length, index.entries.length);
    const repeatFactor = 1 + Math.log(count) / 2;
    const discount =
      (isSpeakerName ? SPEAKER_NAME_WEIGHT : 1) *
      (SINGLE_CHARACTER.test(term) ? SINGLE_CHARACTER_WEIGHT : 1);

    const weight = idf * repeatFactor * discount * emphasisOf(term, idf);
    terms.push({ postings, weight, isSpeakerName });
  }
  return terms.sort((a, b) => b.weight - a.weight);
}

/** Keeps the first term, and those after it that fit within the limit. */
function limitPostings(terms: QueryTerm[], limit: number): QueryTerm[] {
  let total = 0;

  return terms.filter(({ postings }, rank) => {
    total += postings.length;
    return rank === 0 || total <= limit;
  });
}

interface Setting {
  today: string;
  asker?: string;
  maxPostings: number;
  postingsOf(term: string): number[];
}

export function parseQuery(index: InvertedIndex, text: string, setting: Setting): Query {
  const { today, asker = '', maxPostings, postingsOf } = setting;
  const counts = countTerms(text);
  const speakers = findNamedSpeakers(index, counts);

  const focus = focusOf([...counts.keys()]);
  const terms = weighTerms(index, counts, speakers, postingsOf, emphasisIn(text, focus));

  const isAboutAsker = BUILT_IN_LOCALES.some(({ search }) => search.firstPerson.test(text));
  const self = isAboutAsker ? (index.speakersByName.get(asker) ?? []) : [];

  return {
    terms: limitPostings(terms, maxPostings),
    focus,
    namedSpeakers: new Set(speakers.concat(self).map(({ id }) => id)),
    spans: spansIn(text, today).slice(0, MAX_SPANS),
    asksWhen: BUILT_IN_LOCALES.some(({ search }) => search.asksWhen.test(text)),
    boostScale: Math.min(1, MAX_QUESTION_TERMS / counts.size),
  };
}
