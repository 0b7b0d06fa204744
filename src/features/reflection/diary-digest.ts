// Adds the diary to what the agent knows of its own life when it talks to the owner.
import type { Context } from '../../kernel.ts';
import { OWNER } from '../../lib/audience.ts';
import { cut } from '../../lib/text.ts';
import type { DigestParts } from '../conversation/digest.ts';
import { timeLabel } from '../conversation/queries.ts';
import type { Passage } from '../memory/queries.ts';
import { diaryDates, diaryOf } from './queries.ts';

const MAX_ENTRY_LENGTH = 600;
/** A search stops after it has found this many pages, the latest first. */
const MAX_PAGES_FOUND = 30;

export function addDiary(ctx: Context, { listener, after, latest, archives }: DigestParts) {
  if (listener !== OWNER) return;

  const { store, persona, time } = ctx;
  const label = persona.locale.story.diary;
  const dates = diaryDates(store);
  const firstMinute = after ? time.iso(after).slice(0, 16) : '';

  /** Text that the owner wrote outside any entry counts as one entry, at the start of the day. */
  function entriesOf(date: string, page: string): Passage[] {
    const sections = page.replace(/^# .*/, '').split(/^## /m);
    const entries = sections.map((section) => {
      const [, clockTime = '00:00', text = ''] = /^(\d\d:\d\d)?(.*)$/s.exec(section) ?? [];
      return { at: `${date}T${clockTime}`, label, text: text.trim() };
    });
    return entries.filter(({ at, text }) => text && at > firstMinute);
  }

  function search(pattern: RegExp, maxFiles: number): Passage[] {
    const found: Passage[][] = [];

    for (const date of dates.toReversed().slice(0, maxFiles)) {
      const page = diaryOf(store, date) ?? '';
      if (pattern.test(page)) found.push(entriesOf(date, page));
      if (found.length >= MAX_PAGES_FOUND) break;
    }
    return found.flat();
  }

  const lastDate = dates.at(-1) ?? '';
  const last = lastDate && entriesOf(lastDate, diaryOf(store, lastDate) ?? '').at(-1);
  if (last) {
    const when = timeLabel(last.at, persona.locale);
    latest['last-diary'] = [`${when} ${cut(last.text, MAX_ENTRY_LENGTH)}`];
  }
  archives.push(search);
}
