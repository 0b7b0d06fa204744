// Collects the facts about the life that a round assesses. They come from memory and the trace, and
// not from the story, because the story keeps what `hh forget` has erased.
import type { Context } from '../../../kernel.ts';
import { PUBLIC } from '../../../lib/audience.ts';
import { top } from '../../../lib/math.ts';
import { cut, oneLine } from '../../../lib/text.ts';
import { DAY } from '../../../lib/units.ts';
import { stepsSince } from '../../../loop/queries.ts';
import { lessonLines } from '../../reflection/queries.ts';
import { allRounds, grownPlugins } from '../queries.ts';
import type { Grown, Wish } from '../state.ts';
import { isFixable, unmetDrives } from '../triggers.ts';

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

function describeGrown({ name, versions }: Grown): string {
  const { purpose, rolledBack } = versions.at(-1) ?? {};
  return `${name}: ${purpose}${rolledBack ? ` (rolled back: ${rolledBack})` : ''}`;
}

function earlierTasks({ store }: Context): string[] {
  return allRounds(store).flatMap(({ at, tasks }) =>
    tasks.map(
      ({ name, outcome, failure = '' }) =>
        `${at.slice(0, 10)} ${name}: ${outcome} ${cut(oneLine(failure), 160)}`,
    ),
  );
}

/** The owner's rejections of growth's drafts, for as long as they are in memory. */
function rejections({ outbox, memory }: Context): string[] {
  return outbox
    .decided(DECISIONS_SEARCHED)
    .filter(({ kind }) => kind === 'plugin' || kind === 'help-wanted')
    .flatMap(({ episode = '' }) => memory.get(episode)?.text ?? []);
}

export type Material = ReturnType<typeof collectMaterial>;

/** Each key is a tag in the prompt, and a heading in `assessment.md`. */
export function collectMaterial(ctx: Context, wishes: readonly Wish[]) {
  const { store, time, drives, memory, config } = ctx;
  const steps = stepsSince(store, time.now() - WEEK_MS);
  const hasLessons = ctx.voice.sections.get('lessons-self') !== undefined;
  const failed = steps.filter(({ failure }) => isFixable(failure));
  const levels = drives.all().map(({ name }) => `${name} ${drives.level(name).toFixed(2)}`);

  return {
    'steps-this-week': [withCounts(steps.map(({ act }) => act)).join(', ')],
    failures: withCounts(failed.map(({ act, failure }) => `${act} (${failure})`)),
    drives: [levels.join(', ')],
    'unmet-drives': unmetDrives(ctx),
    lately: memory.recent(SHOWN.episodes, PUBLIC).map(({ text }) => cut(text, 200)),
    lessons: hasLessons ? lessonLines(store, 'self', PUBLIC).slice(0, SHOWN.lessons) : [],
    grown: grownPlugins(store).map(describeGrown),
    'earlier-rounds': earlierTasks(ctx).slice(-SHOWN.tasks),
    'turned-down': config.growth.autonomous ? [] : rejections(ctx).slice(-SHOWN.rejections),
    wishes: wishes.map(({ by, text }) => `from ${by}: ${text}`),
  };
}
