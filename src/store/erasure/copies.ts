// Recognises a line that was written together with an erased record, and quotes it.
import { oneLine, withoutUrls } from '../../lib/text.ts';
import { SECOND } from '../../lib/units.ts';
import { type Listed, timeOf } from './select.ts';
import type { Matcher } from './types.ts';

/** A line is a copy of a record if it is this close in time, and has this many of its first characters. */
const COPY = { withinMs: 2 * SECOND, length: 60 };

export function copyFinder(erased: readonly Listed[]): Matcher['isCopy'] {
  const bySecond = new Map<number, string[]>();

  for (const record of erased) {
    const start = withoutUrls(record.text.replace(/https?:.*/s, '')).slice(0, COPY.length);
    if (!start) continue;

    for (let ms = -COPY.withinMs; ms <= COPY.withinMs; ms += SECOND) {
      const second = Math.floor((timeOf(record) + ms) / SECOND);
      bySecond.set(second, [...(bySecond.get(second) ?? []), start]);
    }
  }

  const isIn = (text: string, start: string) =>
    start.length < COPY.length ? text.endsWith(start) : text.includes(start);

  return (text, time) =>
    bySecond.get(Math.floor(time / SECOND))?.some((start) => isIn(oneLine(text), start)) ?? false;
}
