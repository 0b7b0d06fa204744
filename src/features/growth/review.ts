// Counts, a week after something was installed, whether it helped. No model takes part in this.
import type { Context } from '../../kernel.ts';
import { parseHttpUrl } from '../../lib/address.ts';
import { mean, round, sum } from '../../lib/math.ts';
import { DAY } from '../../lib/units.ts';
import { asList, valueAt } from '../../lib/validate.ts';
import { livedTime, stepsSince } from '../../loop/queries.ts';
import type { TracedStep } from '../../loop/step.ts';
import { traceSince } from '../../store/queries.ts';
import { readingOf } from '../reading/queries.ts';
import { allRounds, grownPlugins, runningVersion } from './queries.ts';
import type { Grown, Review, Version } from './state.ts';

type Verdict = Pick<Review, 'figures' | 'helped'>;

const WEEK_MS = 7 * DAY;
/** A habit or a skill must be used this often in the week. */
const MIN_USES = 2;
/** A habit may fail at most this share of its steps. */
const MAX_FAILED_SHARE = 0.2;
/** The pages of a sense must be worth this much on average, of 10. */
const MIN_WORTH = 4;
/** A week's score differs from the last by about this many points by chance. */
const CHANCE_POINTS = 5;

/** What has run for a lived week, and has not been reviewed. The use of a card cannot be counted. */
export function dueForReview({ store, time }: Context): [Grown, Version][] {
  const lived = livedTime(store, time.now());
  const done = allRounds(store).flatMap(({ reviews = [] }) => reviews);

  return grownPlugins(store).flatMap((grown): [Grown, Version][] => {
    const version = runningVersion(grown);
    if (!version || grown.kind === 'card' || lived.since(Date.parse(version.at)) < WEEK_MS)
      return [];

    const isDone = done.some((one) => one.name === grown.name && one.version === version.number);
    return isDone ? [] : [[grown, version]];
  });
}

/** From 0 to 100: the worth of the pages that the steps read, or else the share that went without a fault. */
function scoreOf(steps: readonly TracedStep[]): number {
  const isSound = ({ ok, details }: TracedStep) =>
    ok && asList(valueAt(details, 'broken')).length === 0;
  return Math.round(
    100 * mean(steps.map((step) => readingOf(step)?.worth ?? Number(isSound(step)))),
  );
}

function judge(ctx: Context, { name, kind = 'plugin' }: Grown, version: Version): Verdict {
  const { store, acts } = ctx;
  const since = Date.parse(version.at);
  const steps = stepsSince(store, since - WEEK_MS);
  const after = steps.filter(({ at }) => Date.parse(at) >= since);
  const uses = [...traceSince(store, since)].filter(
    (line) => line.event === 'grown' && line.name === name,
  );

  if (kind === 'plugin') {
    const own = after.filter(({ act }) => acts.ownerOf(act) === name);
    const failed = own.filter(({ ok }) => !ok).length;
    const hasActs = acts.all().some((act) => acts.ownerOf(act.name) === name);
    const isUseful = own.length - failed >= MIN_USES && failed <= MAX_FAILED_SHARE * own.length;
    return { figures: { steps: own.length, failed }, helped: hasActs ? isUseful : undefined };
  }

  if (kind === 'skill') {
    const isOfAct = ({ act }: TracedStep) => act === version.act;
    const earlier = steps.filter((step) => isOfAct(step) && !after.includes(step));
    const [scoreBefore, scoreAfter] = [scoreOf(earlier), scoreOf(after.filter(isOfAct))];
    const helped = uses.length >= MIN_USES && scoreAfter >= scoreBefore - CHANCE_POINTS;
    return { figures: { prompts: uses.length, scoreBefore, scoreAfter }, helped };
  }

  if (kind === 'reader') return { figures: { pages: uses.length }, helped: uses.length > 0 };

  const offered = new Set(uses.flatMap(({ urls }) => asList(urls)));
  const read = after.filter(({ note = '' }) => offered.has(parseHttpUrl(note)?.href));
  const worths = read.flatMap((step) => readingOf(step)?.worth ?? []);
  const worth = round((10 * sum(worths)) / Math.max(1, worths.length), 1);
  return {
    figures: { leads: offered.size, pages: worths.length, worth },
    helped: worth >= MIN_WORTH,
  };
}

export function review(ctx: Context, [grown, version]: [Grown, Version]): Review {
  return { name: grown.name, version: version.number, ...judge(ctx, grown, version) };
}
