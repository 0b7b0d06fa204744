// Renders an archive of lessons for the prompt, within a fixed size. Recent lessons are shown in
// full, older ones in one sentence, and the oldest grouped by theme.
import { withoutUrls } from '../../lib/text.ts';
import { DAY } from '../../lib/units.ts';
import type { Lesson, LessonLine } from './state.ts';

interface Limit {
  lines: number;
  bytes: number;
}

const RECENT_MS = 14 * DAY;
const OLD_MS = 56 * DAY;
/** The share of the limit that may be used by the end of each age group. */
const CUMULATIVE_SHARES = [0.5, 0.75, 1];
const LESSONS_PER_THEME = 2;
const MAX_OBSERVATIONS = { each: 3, inAll: 60 };

/** One line for each theme and audience, the largest first. */
function groupByTheme(lessons: readonly Lesson[]): LessonLine[] {
  const groups = new Map<string, Lesson[]>();
  for (const lesson of lessons) {
    const key = `${lesson.audience} ${lesson.theme.toLowerCase()}`;
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(lesson);
  }

  return [...groups.values()]
    .sort((a, b) => b.length - a.length)
    .map((group) => {
      const [{ theme, audience }] = group as [Lesson];
      const changes = group.slice(0, LESSONS_PER_THEME).map(({ change }) => change);
      return { text: `${theme} (${group.length}): ${changes.join(' ')}`, audience };
    });
}

export const isFromOthers = ({ origin }: Lesson) => origin === 'guest' || origin === 'web';

/**
 * Others could word their messages so as to plant a rule. So such a lesson shows only what was noticed,
 * as a quotation, and never the change of behaviour. The latest few are kept for each audience.
 */
export function renderObservations(
  archive: readonly Lesson[],
  frame: (noticed: string) => string,
): LessonLine[] {
  const latest = archive.slice(-MAX_OBSERVATIONS.inAll).reverse();
  const rankOf = (lesson: Lesson) =>
    latest.filter(({ audience }) => audience === lesson.audience).indexOf(lesson);

  return latest
    .filter((lesson) => rankOf(lesson) < MAX_OBSERVATIONS.each)
    .map(({ noticed, audience }) => ({
      text: frame(withoutUrls(noticed).replace(/["“”]/g, "'")),
      audience,
      isFromOthers: true,
    }));
}

export function renderLessons(archive: readonly Lesson[], now: number, limit: Limit): LessonLine[] {
  const ageOf = ({ at }: Lesson) => now - Date.parse(at);
  const aged = (from: number, to: number) =>
    archive.filter((lesson) => ageOf(lesson) >= from && ageOf(lesson) < to).reverse();

  const groups = [
    aged(-Infinity, RECENT_MS).map(({ noticed, change, audience }) => ({
      text: `${noticed} ${change}`,
      audience,
    })),
    aged(RECENT_MS, OLD_MS).map(({ change, audience }) => ({ text: change, audience })),
    groupByTheme(aged(OLD_MS, Infinity)),
  ];

  const lines: LessonLine[] = [];
  let bytes = 0;

  for (const [index, candidates] of groups.entries()) {
    const isLast = groups.slice(index + 1).every((older) => older.length === 0);
    const share = isLast ? 1 : (CUMULATIVE_SHARES[index] ?? 1);

    for (const line of candidates) {
      const size = Buffer.byteLength(`- ${line.text}\n`);
      if (lines.length >= share * limit.lines || bytes + size > share * limit.bytes) break;

      lines.push(line);
      bytes += size;
    }
  }
  return lines;
}
