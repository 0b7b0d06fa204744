// Chooses the lines of the older conversation that a prompt shows, and words them.
import type { Context } from '../../../kernel.ts';
import type { Audience } from '../../../lib/audience.ts';
import { weekdayOf } from '../../../lib/calendar.ts';
import { selectPassages } from '../../../lib/passages.ts';
import type { Material } from '../../../model/types.ts';
import type { Hit } from '../../memory/queries.ts';
import { ownWordsOf } from '../history.ts';
import { fullText } from '../message-text.ts';
import { isSaid, personOf, type TranscriptLine } from '../transcript.ts';
import type { Archive } from './archive.ts';

export interface Cue {
  /** What to search for, such as the message. */
  text: string;
  /** The same with what else it may be about, such as the turns before it. It gets fewer of the places. */
  wider?: string;
  /** The most lines to find. */
  limit: number;
  /** How many of the latest lines are left out, because the prompt has them anyway. */
  skipped: number;
}

export interface FoundLine {
  position: number;
  line: TranscriptLine;
}

/** This many of the best lines come with both neighbours. The others do if there is room at the end. */
const WITH_NEIGHBOURS = 3;
/** A line with less than this share of the best score is noise. */
const MIN_SCORE_SHARE = 0.1;
/** The wider cue gets one place in this many. */
const WIDER_EVERY = 5;
/** A longer line is cut to the passages that bear on the cue. */
const MAX_LINE_TOKENS = 400;

function positionsOf(hits: readonly Hit[]): number[] {
  const minScore = MIN_SCORE_SHARE * (hits[0]?.score ?? 0);
  return hits.filter(({ score }) => score >= minScore).map(({ position }) => position);
}

/** The best first. */
export function findLines(archive: Archive, person: Audience, cue: Cue): FoundLine[] {
  const queries = [cue.text, cue.wider ?? ''];
  const [ranked = [], wider = []] = archive
    .search(person, queries, cue.limit, cue.skipped)
    .map(positionsOf);

  for (const [rank, position] of wider.slice(0, Math.ceil(cue.limit / WIDER_EVERY)).entries()) {
    ranked.splice((rank + 1) * WIDER_EVERY - 1, 0, position);
  }

  const withNeighbours = (position: number) => [position, ...archive.neighboursOf(position)];
  const positions = new Set([
    ...ranked.slice(0, WITH_NEIGHBOURS).flatMap(withNeighbours),
    ...ranked,
    ...ranked.flatMap(withNeighbours),
  ]);

  return [...positions].slice(0, cue.limit).flatMap((position) => {
    const line = archive.lineAt(position);
    return line && personOf(line) === person ? { position, line } : [];
  });
}

/** As many of the best lines as fit, in the order of time. Each has its date, and a new day its weekday. */
export function foundMaterial(
  { persona }: Context,
  found: readonly FoundLine[],
  cue: string,
): Material {
  const { locale } = persona;
  const { prompts, story } = locale;

  const lines = found.map(({ position, line }) => ({
    position,
    date: line.at.slice(0, 10),
    speaker: isSaid(line) ? prompts.material.me : prompts.material.them,
    text: selectPassages(
      isSaid(line) ? ownWordsOf(line) : fullText(line, locale, 0),
      cue,
      MAX_LINE_TOKENS,
    ),
  }));

  function best(count: number): string[] {
    const chosen = lines.slice(0, count).sort((a, b) => a.position - b.position);

    return chosen.map(({ date, speaker, text }, index) => {
      const weekday =
        date === chosen[index - 1]?.date ? '' : `${story.shortWeekdays[weekdayOf(date)]} `;
      return `${weekday}${date} ${speaker}: ${text}`;
    });
  }

  return { count: lines.length, best };
}
