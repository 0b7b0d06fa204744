// The reasons to start a round of growth: a wish, a review, new lessons, a failure or an unmet drive.
import type { Context } from '../../kernel.ts';
import { DAY, HOUR } from '../../lib/units.ts';
import { traceSince } from '../../store/queries.ts';
import { lessonsAbout } from '../reflection/queries.ts';
import { lastRound, openWishes } from './queries.ts';
import { dueForReview } from './review.ts';
import { LAST_GROWTH } from './state.ts';

export type Trigger = 'wish' | 'review' | 'lessons' | 'failure' | 'need';

/** The shortest time between the starts of two rounds. */
const MIN_GAP_MS = 8 * HOUR;
/** A failing act or an unmet drive may outlast a round, so it starts another only after this long. */
const RETRY_GAP_MS = 7 * DAY;
/** This many lessons since the last round start another. */
const MIN_NEW_LESSONS = 3;
/** A drive reaches this level only if nothing has satisfied it for a long time. */
const UNMET_LEVEL = 0.9;
/** The failures of a step that a change of code might fix. The others come from outside, or from the budget. */
const FIXABLE_FAILURES = ['error', 'invalid', 'failed', 'stuck'];

/** This many unreadable pages of one site in a week are a reason for a round. */
const MIN_UNREADABLE = 3;

/** The public pages of the last week that were fetched and gave no text, the newest first. */
export function unreadablePages({ store, time }: Context): string[] {
  const lines = [...traceSince(store, time.now() - 7 * DAY)];
  const urls = lines.flatMap(({ event, url }) =>
    event === 'unreadable' && URL.canParse(`${url}`) ? `${url}` : [],
  );
  return [...new Set(urls.reverse())];
}

function keepsFailingAtSite(ctx: Context): boolean {
  const hosts = unreadablePages(ctx).map((url) => new URL(url).host);
  return hosts.some((host) => hosts.filter((other) => other === host).length >= MIN_UNREADABLE);
}

export const isFixable = (failure: unknown) => FIXABLE_FAILURES.includes(`${failure}`);

export function unmetDrives({ drives }: Context): string[] {
  return drives.all().flatMap(({ name }) => (drives.level(name) >= UNMET_LEVEL ? name : []));
}

/** Whether a health problem with this subject is about an act whose `run` failed. */
export const isActFailure = (subject: string) => subject.startsWith('act ');

export function findTrigger(ctx: Context): Trigger | undefined {
  const { store, time, health } = ctx;
  const starts = [store.open(LAST_GROWTH).get().grewAt, lastRound(store)?.at ?? ''];
  // A round that is dated far ahead ran under a wrong clock.
  const times = starts.map((at) => Date.parse(at)).filter((at) => at < time.now() + DAY);
  const lastStart = Math.max(0, ...times);
  const elapsedMs = time.now() - lastStart;

  if (elapsedMs < MIN_GAP_MS) return undefined;
  if (openWishes(store).length > 0) return 'wish';
  if (dueForReview(ctx).length > 0) return 'review';

  const newLessons = lessonsAbout(store, 'self').filter(({ at }) => Date.parse(at) > lastStart);
  if (newLessons.length >= MIN_NEW_LESSONS) return 'lessons';

  if (elapsedMs < RETRY_GAP_MS) return undefined;
  if (Object.keys(health.problems()).some(isActFailure) || keepsFailingAtSite(ctx))
    return 'failure';
  return unmetDrives(ctx).length > 0 ? 'need' : undefined;
}
