// Collects the facts about the life that a round assesses. A public round gets only public ones.
import type { Context } from '../../../kernel.ts';
import { PUBLIC } from '../../../lib/audience.ts';
import { top } from '../../../lib/math.ts';
import { cut, oneLine } from '../../../lib/text.ts';
import { DAY } from '../../../lib/units.ts';
import { stepsSince } from '../../../loop/queries.ts';
import { lessonLines } from '../../reflection/queries.ts';
import { allRounds, describeReview, grownPlugin, grownPlugins } from '../queries.ts';
import type { Grown, Review, Round, Wish } from '../state.ts';
import { isFixable, unmetDrives, unreadablePages } from '../triggers.ts';
import { hasPrivateHelp } from './help-requests.ts';

const WEEK_MS = 7 * DAY;
/** How many of each are shown. */
const SHOWN = { episodes: 6, lessons: 8, tasks: 6, rejections: 4 };
/** Rejections are looked for among this many of the owner's latest decisions. */
const DECISIONS_SEARCHED = 30;

/** Each distinct name with its count, the most frequent first. */
function withCounts(names: string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return top(counts, Infinity, ([, count]) => count).map(([name, count]) => `${name} ${count}`);
}

function describeGrown({ name, kind = 'plugin', versions }: Grown): string {
  const { purpose, rolledBack } = versions.at(-1) ?? {};
  return `${name} (${kind}): ${purpose}${rolledBack ? ` (rolled back: ${rolledBack})` : ''}`;
}

const isPublicGrown = ({ versions }: Grown) => versions.every(({ isPublic }) => isPublic);

function earlierTasks(rounds: readonly Round[]): string[] {
  return rounds.flatMap(({ at, tasks }) =>
    tasks.map(
      ({ name, outcome, failure = '' }) =>
        `${at.slice(0, 10)} ${name}: ${outcome} ${cut(oneLine(failure), 160)}`,
    ),
  );
}

/** The owner's rejections of growth's drafts, for as long as they are in memory. */
function rejections({ config, outbox, memory }: Context): string[] {
  if (config.growth.autonomous) return [];

  return outbox
    .decided(DECISIONS_SEARCHED)
    .filter(({ kind }) => ['plugin', 'help-wanted', 'branch', 'removal'].includes(kind))
    .flatMap(({ episode = '' }) => memory.get(episode)?.text ?? []);
}

/** Whether a round has to see something that only the owner may hear. It is then the owner's alone. */
export function hasPrivateMatter(ctx: Context, wishes: readonly Wish[]): boolean {
  const runsPrivate = grownPlugins(ctx.store).some(
    (grown) => grown.running && !isPublicGrown(grown),
  );
  const isWishPrivate = wishes.some(({ isPublic }) => !isPublic);
  return runsPrivate || isWishPrivate || rejections(ctx).length > 0 || hasPrivateHelp(ctx);
}

/** For a public round, the owner's plugins and those that were grown in private have no names. */
function isVisible({ config, store }: Context, { isPublic }: Round, plugin = ''): boolean {
  const grown = grownPlugin(store, plugin);
  return (
    !isPublic || !config.pluginFiles.has(plugin) || (grown !== undefined && isPublicGrown(grown))
  );
}

export function visibleActs(ctx: Context, round: Round): string[] {
  const names = ctx.acts.all().map(({ name }) => name);
  return names.filter((name) => isVisible(ctx, round, ctx.acts.ownerOf(name)));
}

export type Material = ReturnType<typeof collectMaterial>;

/** Each key is a tag in the prompt, and a heading in `assessment.md`. */
export function collectMaterial(
  ctx: Context,
  round: Round,
  wishes: readonly Wish[],
  reviews: readonly Review[],
) {
  const { store, time, drives, memory, persona } = ctx;
  const { isPublic } = round;
  const acts = visibleActs(ctx, round);

  const steps = stepsSince(store, time.now() - WEEK_MS).filter(({ act }) => acts.includes(act));
  const failed = steps.filter(({ failure }) => isFixable(failure));
  const driveNames = drives
    .all()
    .map(({ name }) => name)
    .filter((name) => isVisible(ctx, round, drives.ownerOf(name)));
  const hasLessons = ctx.voice.sections.get('lessons-self') !== undefined;
  const rounds = allRounds(store).filter((one) => one.isPublic || !isPublic);

  return {
    'steps-this-week': [withCounts(steps.map(({ act }) => act)).join(', ')],
    failures: withCounts(failed.map(({ act, failure }) => `${act} (${failure})`)),
    'sites-i-could-not-read': withCounts(unreadablePages(ctx).map((url) => new URL(url).host)),
    drives: [driveNames.map((name) => `${name} ${drives.level(name).toFixed(2)}`).join(', ')],
    'unmet-drives': unmetDrives(ctx).filter((name) => driveNames.includes(name)),
    lately: memory.recent(SHOWN.episodes, PUBLIC).map(({ text }) => cut(text, 200)),
    lessons: hasLessons ? lessonLines(store, 'self', PUBLIC).slice(0, SHOWN.lessons) : [],
    grown: grownPlugins(store)
      .filter((grown) => !isPublic || isPublicGrown(grown))
      .map(describeGrown),
    'a-week-on': reviews.map((review) => describeReview(review, persona.locale)),
    'earlier-rounds': earlierTasks(rounds).slice(-SHOWN.tasks),
    'turned-down': isPublic ? [] : rejections(ctx).slice(-SHOWN.rejections),
    wishes: wishes.map(({ by, text }, index) => `from ${by}: ${text} (wish ${index + 1})`),
  };
}
