// Renders an archive of lessons for the prompt, in three ages: the recent in full, the older in a
// sentence, and the oldest gathered by theme. However long the archive, it stays within its room.
import type { Audience } from '../../lib/audience.ts';
import type { Stamp } from '../../lib/origin.ts';
import { DAY } from '../../lib/units.ts';

export interface Lesson extends Stamp {
  id: string;
  at: string;
  /** What it noticed, and what it will do differently. */
  noticed: string;
  change: string;
  theme: string;
}

export interface LessonLine {
  text: string;
  audience: Audience;
}

export interface Room {
  lines: number;
  bytes: number;
}

const RECENT = 14 * DAY;
const OLD = 56 * DAY;
/** How much of the room may be used by the end of each age. What one leaves, the next may have. */
const SHARES = [0.5, 0.75, 1];
/** A theme is given by this many of its latest lessons. */
const FOR_A_THEME = 2;

/** The largest themes first. A theme is gathered apart for each audience. */
function byTheme(lessons: readonly Lesson[]): LessonLine[] {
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
      const changes = group.slice(0, FOR_A_THEME).map(({ change }) => change);
      return { text: `${theme} (${group.length}): ${changes.join(' ')}`, audience };
    });
}

export function renderLessons(archive: readonly Lesson[], now: number, room: Room): LessonLine[] {
  const aged = (from: number, to: number) =>
    archive.filter(({ at }) => now - Date.parse(at) >= from && now - Date.parse(at) < to).reverse();

  const ages = [
    aged(-Infinity, RECENT).map(({ noticed, change, audience }) => ({
      text: `${noticed} ${change}`,
      audience,
    })),
    aged(RECENT, OLD).map(({ change, audience }) => ({ text: change, audience })),
    byTheme(aged(OLD, Infinity)),
  ];

  const lines: LessonLine[] = [];
  let bytes = 0;

  for (const [age, candidates] of ages.entries()) {
    const isLast = ages.slice(age + 1).every((later) => later.length === 0);
    const share = isLast ? 1 : (SHARES[age] ?? 1);

    for (const line of candidates) {
      const size = Buffer.byteLength(`- ${line.text}\n`);
      if (lines.length >= share * room.lines || bytes + size > share * room.bytes) break;

      lines.push(line);
      bytes += size;
    }
  }
  return lines;
}
