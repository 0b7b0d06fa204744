// The queries that several cards need. Each result is cached until the next request.
import { bodyOf } from '../../body/queries.ts';
import type { Context } from '../../kernel.ts';
import { clockTimeOf, isDate } from '../../lib/calendar.ts';
import { minuteOf } from '../../lib/format.ts';
import { DAY } from '../../lib/units.ts';
import { lastUpdateOf, stepsSince } from '../../loop/queries.ts';
import { statusOf } from '../../status/queries.ts';
import { isDatedAhead, lastWakingDate, storyOfDay, storySince } from '../../store/queries.ts';
import type { Query } from '../types.ts';

export type Snapshot = ReturnType<typeof createSnapshot>;

/** How far back the cards read, so that an old life's long logs do not slow the page. */
const RECENT_DAYS = 14;

/** Limits the steps of "today" when the last waking was long ago. */
const MAX_DAY_LENGTH_MS = 2 * DAY;

export function createSnapshot(view: Context) {
  const { store, time } = view;
  const say = view.persona.locale.panel.presence;

  const results = new Map<() => unknown, unknown>();
  view.on('panel/visited', () => results.clear());

  function cached<T>(query: () => T): () => T {
    return () => {
      if (!results.has(query)) results.set(query, query());
      return results.get(query) as T;
    };
  }

  const status = cached(() => statusOf(view));

  /** A simulated life counts as running. */
  const isRunning = () => time.simulated || store.writer() !== undefined;

  /** The time that the panel shows: now, or the last update of a life that is not running. */
  function shownTime(): number {
    const stoppedAt = isRunning() ? undefined : lastUpdateOf(store)?.at;
    return Date.parse(stoppedAt ?? '') || time.now();
  }

  /** Undefined until the life is born. Its times are in milliseconds. */
  const body = cached(() => {
    const saved = bodyOf(store);
    return saved && { ...saved, since: Date.parse(saved.since), until: Date.parse(saved.until) };
  });

  const isAwake = () => isRunning() && !status().stalled && status().phase === 'awake';

  /** The words after its name. */
  function stateText(): string {
    const { phase, since = '', until = '', stalled } = status();
    if (!phase) return say.unborn;
    if (stalled || !isRunning()) return say.lastSeen(minuteOf(status().at ?? ''));
    return phase === 'asleep' ? say.asleep(clockTimeOf(until)) : say.awake(clockTimeOf(since));
  }

  const isDatedRight = (line: { at: string }) => !isDatedAhead(line, time.now());

  const today = cached(() => lastWakingDate(view) ?? time.date(time.now()));
  const todaysStory = cached(() => storyOfDay(view, today()));
  const recentStory = cached(() =>
    [...storySince(store, shownTime() - RECENT_DAYS * DAY)].filter(isDatedRight),
  );

  const todaysSteps = cached(() => {
    const wokeAt = Date.parse(todaysStory()[0]?.at ?? '') || shownTime();
    return stepsSince(store, Math.max(wokeAt, shownTime() - MAX_DAY_LENGTH_MS)).filter(
      isDatedRight,
    );
  });

  /** The date in the page's query if it is a past one, and otherwise today's. */
  const selectedDay = ({ day = '' }: Query) => (isDate(day) && day < today() ? day : today());

  return {
    status,
    stateText,
    isRunning,
    isAwake,
    shownTime,
    body,
    today,
    todaysStory,
    recentStory,
    todaysSteps,
    selectedDay,
  };
}
