// Finds the sites that count as one: those whose pages keep being one text or crediting one origin, and those
// that share more errors than independent sites could. The test of shared errors follows Dong, Berti-Equille
// and Srivastava, "Integrating conflicting data: the role of source dependence" (2009).
import { sum, top } from '../../lib/math.ts';
import type { Dispute } from './disputes.ts';
import type { Belief } from './state.ts';
import { FALSE_CLAIMS } from './trust.ts';

/** By site, the site that stands for its cluster. */
type Leaders = Map<string, string>;

/** One matter that several clusters spoke on: the side that each took, and how many sides there are. */
interface Matter {
  sides: Map<string, Belief>;
  sideCount: number;
}

interface Pair {
  leaders: string[];
  matters: Matter[];
  agreements: number;
}

/** How two clusters answered a matter, with the chance from the others that one of their answers is true. */
interface Meeting {
  isAgreed: boolean;
  chance: number;
}

/** Two sites are alike if this many of the claims that they share, and this share of them, came as copies. */
const COPIES = { count: 3, share: 0.3 };
/** Two clusters must have met and agreed this often, and copying must explain that better, by this log ratio. */
const SHARED_ERRORS = { meetings: 5, agreement: 0.8, logRatio: 4 };
/** When a pair is judged, each other cluster is taken to be right this often. */
const OTHERS_ACCURACY = 0.7;
/** Good sites among poor ones seem to share errors too. So copying must also fit better than that case does. */
const AMONG_POOR = { othersAccuracy: 0.5, logRatio: 2 };
/** The cases that are tried. An independent site is right at least half of the time. */
const INDEPENDENT = [0.5, 0.65, 0.8, 0.9, 0.95];
const COPYING = [0.1, 0.3, 0.5, 0.7].flatMap((accuracy) =>
  [0.7, 0.95].map((rate) => ({ accuracy, rate })),
);

const pairKey = (a: string, b: string) => (a < b ? `${a} ${b}` : `${b} ${a}`);

function forEachPair<T>(items: readonly T[], visit: (first: T, second: T) => void) {
  items.forEach((first, index) => {
    for (let next = index + 1; next < items.length; next++) visit(first, items[next] as T);
  });
}

function merge(leaders: Leaders, pair: readonly string[]) {
  const [kept, absorbed] = pair.map((site) => leaders.get(site));
  for (const [site, leader] of leaders) if (leader === absorbed) leaders.set(site, kept as string);
}

function mergeCopies(leaders: Leaders, disputes: readonly Dispute[]) {
  const counts = new Map<string, { shared: number; copies: number }>();

  for (const { belief } of disputes) {
    forEachPair(belief.evidence, (a, b) => {
      const key = pairKey(a.site, b.site);
      const count = counts.get(key) ?? { shared: 0, copies: 0 };
      if (count.shared === 0) counts.set(key, count);

      count.shared++;
      if (a.kin?.[b.site] ?? b.kin?.[a.site]) count.copies++;
    });
  }

  for (const [key, { shared, copies }] of counts) {
    if (copies >= COPIES.count && copies >= COPIES.share * shared) merge(leaders, key.split(' '));
  }
}

/** A cluster takes the side that has the most of its votes. Each set of rivals counts once. */
function mattersOf(disputes: readonly Dispute[], leaders: Leaders): Matter[] {
  const isFirst = ({ belief, rivals }: Dispute) => rivals.every(({ id }) => belief.id < id);

  return disputes.filter(isFirst).map(({ rivals, votes }) => {
    const shares = new Map<string, Map<Belief, number>>();

    for (const { belief, sites, share } of votes) {
      for (const leader of sites.map((site) => leaders.get(site) as string)) {
        const bySide = shares.get(leader) ?? new Map<Belief, number>();
        shares.set(leader, bySide.set(belief, (bySide.get(belief) ?? 0) + share));
      }
    }

    const sideOf = (bySide: Map<Belief, number>) => top(bySide, 1, ([, share]) => share)[0]?.[0];
    const sides = [...shares].map(
      ([leader, bySide]) => [leader, sideOf(bySide) as Belief] as const,
    );
    return { sides: new Map(sides), sideCount: 1 + rivals.length };
  });
}

/** By pair of clusters, the matters that both spoke on, if there are enough. */
function sharedMatters(matters: readonly Matter[]): Pair[] {
  const pairs = new Map<string, Pair>();

  for (const matter of matters) {
    forEachPair([...matter.sides], ([a, sideOfA], [b, sideOfB]) => {
      const key = pairKey(a, b);
      const pair = pairs.get(key) ?? { leaders: [a, b], matters: [], agreements: 0 };
      if (pair.matters.length === 0) pairs.set(key, pair);

      pair.matters.push(matter);
      pair.agreements += Number(sideOfA === sideOfB);
    });
  }
  return [...pairs.values()].filter((pair) => pair.matters.length >= SHARED_ERRORS.meetings);
}

/** `suspects` are the pair, its likely copies and known copiers, which are not asked what is true. */
function meetingOf(
  { sides, sideCount }: Matter,
  { leaders }: Pair,
  suspects: string[],
  othersAccuracy: number,
): Meeting {
  const ratio = (othersAccuracy * FALSE_CLAIMS) / (1 - othersAccuracy);
  const odds = new Map<Belief | undefined, number>();

  for (const [leader, side] of sides) {
    if (!suspects.includes(leader)) odds.set(side, (odds.get(side) ?? 1) * ratio);
  }

  const total = sum([...odds.values()]) + Math.max(sideCount, FALSE_CLAIMS + 1) - odds.size;
  const theirs = [...new Set(leaders.map((leader) => sides.get(leader)))];
  const chance = sum(theirs.map((side) => odds.get(side) ?? 1)) / total;
  return { isAgreed: theirs.length === 1, chance };
}

function ifIndependent({ isAgreed, chance }: Meeting, accuracy: number): number {
  const error = (1 - accuracy) / FALSE_CLAIMS;
  return chance * accuracy * (isAgreed ? accuracy : error) + (1 - chance) * error ** 2;
}

/** At `rate` the two give one answer, and otherwise each its own. */
function ifCopying(meeting: Meeting, { accuracy, rate }: (typeof COPYING)[number]): number {
  const { isAgreed, chance } = meeting;
  const asOne = chance * accuracy + ((1 - chance) * (1 - accuracy)) / FALSE_CLAIMS;
  return (isAgreed ? rate * asOne : 0) + (1 - rate) * ifIndependent(meeting, OTHERS_ACCURACY);
}

/** The log likelihood of the meetings, in the case that explains them best. */
function bestFit<T>(
  meetings: readonly Meeting[],
  cases: readonly T[],
  likelihood: (meeting: Meeting, one: T) => number,
): number {
  const fit = (one: T) => sum(meetings.map((meeting) => Math.log(likelihood(meeting, one))));
  return Math.max(...cases.map(fit));
}

/**
 * While copiers count apart, they outvote honest sites, whose agreement then looks like a shared error too.
 * So only pairs that nearly always agree are judged. The closest is merged, and all are judged again.
 */
function closestPair(disputes: readonly Dispute[], leaders: Leaders): string[] | undefined {
  const matters = mattersOf(disputes, leaders);
  const known = [...leaders].flatMap(([site, leader]) => (site === leader ? [] : leader));
  const close = sharedMatters(matters).filter(
    (pair) => pair.agreements >= SHARED_ERRORS.agreement * pair.matters.length,
  );

  const judged = close.map((pair) => {
    const suspects = close
      .filter((other) => other.leaders.some((leader) => pair.leaders.includes(leader)))
      .flatMap((other) => other.leaders)
      .concat(known);
    const meetingsIf = (othersAccuracy: number) =>
      pair.matters.map((matter) => meetingOf(matter, pair, suspects, othersAccuracy));
    const independence = (accuracy: number) =>
      bestFit(meetingsIf(accuracy), INDEPENDENT, ifIndependent);
    const copying = bestFit(meetingsIf(OTHERS_ACCURACY), COPYING, ifCopying);

    const logRatio = copying - independence(OTHERS_ACCURACY);
    const isDependent =
      logRatio > SHARED_ERRORS.logRatio &&
      copying - independence(AMONG_POOR.othersAccuracy) > AMONG_POOR.logRatio;
    return { ...pair, logRatio, isDependent };
  });

  const dependent = judged.filter(({ isDependent }) => isDependent);
  return top(dependent, 1, ({ logRatio, matters }) => logRatio / matters.length)[0]?.leaders;
}

/** By site, the others that it counts as one with. The disputes must be made with no sites alike. */
export function findAlike(disputes: readonly Dispute[]): Map<string, string[]> {
  const leaders: Leaders = new Map();
  for (const { belief } of disputes) {
    for (const { site } of belief.evidence) leaders.set(site, site);
  }

  const nextPair = () => closestPair(disputes, leaders);

  mergeCopies(leaders, disputes);
  for (let pair = nextPair(); pair; pair = nextPair()) merge(leaders, pair);

  const clusters = new Map<string, string[]>();
  for (const [site, leader] of leaders)
    clusters.set(leader, [...(clusters.get(leader) ?? []), site]);

  const othersOf = (site: string, leader: string) =>
    (clusters.get(leader) as string[]).filter((other) => other !== site);
  return new Map([...leaders].map(([site, leader]) => [site, othersOf(site, leader)]));
}
