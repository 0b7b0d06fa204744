// Searches the older story, the diary and the notes for what a message is about. Nothing is indexed
// ahead: the files are scanned for the message's words, and only the matches are ranked.
import type { Context } from '../../kernel.ts';
import { OWNER } from '../../lib/audience.ts';
import { weekdayOf } from '../../lib/calendar.ts';
import { selectPassages } from '../../lib/passages.ts';
import { termCoverage } from '../../lib/similarity.ts';
import { termsOf } from '../../lib/terms.ts';
import { matchesAny, oneLine, withoutUrls } from '../../lib/text.ts';
import { DAY } from '../../lib/units.ts';
import { isDatedAhead, storyMatching, storySince } from '../../store/queries.ts';
import type { StoryLine } from '../../store/state.ts';
import { daysNamedIn, type Passage, rankPassages } from '../memory/queries.ts';
import type { DigestParts } from './digest.ts';

/**
 * How much of the story, and how many diary pages and notes, are scanned, from the latest back. Only a
 * message about the agent's own life waits for all of them, so that answers do not slow down with age.
 */
const REACH = {
  usual: { storyBytes: 1_000_000, files: 90 },
  all: { storyBytes: Infinity, files: Infinity },
};
/** The scan looks for this many of the longest words, and takes this many lines for each. */
const MAX_WORDS = 8;
const MAX_LINES_PER_WORD = 30;
/** Of the days that a message names, at most this many lines are ranked. */
const MAX_DATED_LINES = 200;
/** How many passages the prompt gets: for words, and for a message that names a day. */
const MAX_FOUND = { byWords: 3, byDay: 6 };
const MAX_PASSAGE_TOKENS = 200;
/** A passage is about a message if it has two of its terms, or this share of them. */
const MIN_COVERAGE = 0.25;
/** These lines of the story say nothing, or are in the conversation's own history. */
const NOT_SHOWN = ['idle', 'heard', 'reply', 'reach_out', 'send_reminder'];

export const isOwnLife = ({ kind }: StoryLine) => !NOT_SHOWN.includes(kind);

/** Terms are letters and digits, so they are safe in a pattern. A shorter one would match everywhere. */
function wordsToFind(cue: string): string[] {
  const isLongEnough = (term: string) => Buffer.byteLength(term) > 3 || /^[a-z]{3}$/.test(term);
  const terms = [...new Set(termsOf(cue))].filter(isLongEnough);
  return terms.sort((a, b) => b.length - a.length).slice(0, MAX_WORDS);
}

/** A stem that ends in "i" may be spelled with "y". A Latin word must start where the match does. */
function patternFor(words: readonly string[]): RegExp {
  const sources = words.map((word) => word.replace(/i$/, '[iy]').replace(/^[a-z]/, '\\b$&'));
  return new RegExp(sources.join('|') || '(?!)', 'i');
}

/** The latest lines for each word. A common word leaves the scan early, and so hides no rare one. */
function linesWith({ store }: Context, words: readonly string[], maxBytes: number): StoryLine[] {
  if (words.length === 0) return [];

  let wanted = words.map((word) => ({ word, pattern: patternFor([word]), count: 0 }));
  let pattern = patternFor(words);
  const lines: StoryLine[] = [];

  for (const line of storyMatching(store, (text) => pattern.test(text), maxBytes)) {
    const json = JSON.stringify(line);
    for (const one of wanted) one.count += Number(one.pattern.test(json));
    lines.push(line);
    if (wanted.every(({ count }) => count < MAX_LINES_PER_WORD)) continue;

    wanted = wanted.filter(({ count }) => count < MAX_LINES_PER_WORD);
    pattern = patternFor(wanted.map(({ word }) => word));
    if (wanted.length === 0) break;
  }
  return lines;
}

function linesOn({ store, time }: Context, days: { first: string; last: string } | undefined) {
  const lines: StoryLine[] = [];
  if (!days) return lines;

  for (const line of storySince(store, Date.parse(days.first) - DAY)) {
    if (isDatedAhead(line, time.now())) continue;

    const date = line.at.slice(0, 10);
    if (date > days.last || lines.length >= MAX_DATED_LINES) break;
    if (date >= days.first) lines.push(line);
  }
  return lines;
}

/** The passages that were found, each with its date, oldest first. */
export function lookBack(
  ctx: Context,
  { listener, after, latest, archives }: DigestParts,
  message: string,
): string[] {
  const { story: say, speech } = ctx.persona.locale;
  const cue = withoutUrls(message);
  const today = ctx.time.date();
  const words = wordsToFind(cue);
  const days = daysNamedIn(cue, today).find(({ first }) => first < today);

  const isAboutItself = matchesAny(speech.patterns.asksOfItsLife, cue.replaceAll('’', "'"));
  const reach = isAboutItself ? REACH.all : REACH.usual;

  const story =
    listener === OWNER ? [...linesWith(ctx, words, reach.storyBytes), ...linesOn(ctx, days)] : [];
  const passages: Passage[] = [
    ...story
      .filter((line) => isOwnLife(line) && Date.parse(line.at) > after)
      .map(({ at, kind, text }) => ({ at, text, label: say.labels[kind] ?? kind })),
    ...(words.length > 0 ? archives.flatMap((find) => find(patternFor(words), reach.files)) : []),
  ];

  const shown = Object.values(latest).flat().join('\n');
  const minCoverage = Math.min(MIN_COVERAGE, 2 / new Set(termsOf(cue)).size);
  const isOnDay = ({ at }: Passage) => days && at >= days.first && at.slice(0, 10) <= days.last;
  const isRelevant = (one: Passage) =>
    !shown.includes(one.text) && (isOnDay(one) || termCoverage(cue, one.text) >= minCoverage);

  const candidates = [...new Map(passages.map((one) => [one.text, one])).values()].filter(
    isRelevant,
  );
  const found = rankPassages(candidates, cue, today, days ? MAX_FOUND.byDay : MAX_FOUND.byWords);

  return found
    .sort((a, b) => a.at.localeCompare(b.at))
    .map(({ at, label, text, urls = [] }) => {
      const date = `${say.weekdays[weekdayOf(at.slice(0, 10))]} ${at.slice(0, 10)}`;
      const excerpt = oneLine(selectPassages(text, cue, MAX_PASSAGE_TOKENS));
      return [`${date} (${label})`, excerpt, ...urls].join(' ');
    });
}
