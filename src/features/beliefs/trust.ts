// Estimates how often each site is right, from the disputes in which other voices spoke too. It takes turns
// between the chance that each claim is true and the trust in each site (Dawid and Skene's method).
import { clamp, sum } from '../../lib/math.ts';
import { logOdds, recency, type TrustOf, trustOfVote } from './confidence.ts';
import type { Dispute, Vote } from './disputes.ts';
import { trustFrom } from './sources.ts';
import type { Tally } from './state.ts';

const ROUNDS = 5;
/** A site that errs is taken to choose among this many false claims. */
export const FALSE_CLAIMS = 2;
const WEIGHT_RANGE = [-1, 3] as const;

/** A dispute with only one voice is left out, because a site cannot confirm itself. */
const hasSeveralVoices = ({ votes }: Dispute) =>
  votes.some(({ sites }) => !sites.some((site) => votes[0]?.sites.includes(site)));

/** A dispute, with what stays the same in all rounds. */
interface PreparedDispute {
  votes: readonly Vote[];
  sideCount: number;
  /** For each vote, the index of its side. The belief's own is 0. */
  sides: number[];
  /** The votes for the belief, each with how much every vote counts at its time. */
  own: { vote: Vote; recencies: number[] }[];
}

function prepare({ belief, rivals, votes }: Dispute): PreparedDispute {
  const all = [belief, ...rivals];
  const own = votes
    .filter((vote) => vote.belief === belief)
    .map((vote) => ({ vote, recencies: votes.map((other) => recency(other, vote.time)) }));

  const sides = votes.map((vote) => all.indexOf(vote.belief));
  return { votes, sideCount: all.length, sides, own };
}

/** The chance that the belief was true at the time of those recencies. */
function chanceOf(
  { sideCount, sides }: PreparedDispute,
  weights: number[],
  recencies: number[],
): number {
  const logOddsBySide = new Array<number>(sideCount).fill(0);

  sides.forEach((side, index) => {
    const weight = (weights[index] as number) * (recencies[index] as number);
    logOddsBySide[side] = (logOddsBySide[side] as number) + weight;
  });

  const odds = logOddsBySide.map((one) => Math.exp(one));
  return (odds[0] as number) / (sum(odds) + Math.max(0, FALSE_CLAIMS + 1 - sideCount));
}

function addToTallies(dispute: PreparedDispute, trustOf: TrustOf, tallies: Map<string, Tally>) {
  const weightOf = (vote: Vote) =>
    vote.share *
    clamp(logOdds(trustOfVote(vote, trustOf)) + Math.log(FALSE_CLAIMS), ...WEIGHT_RANGE);
  const weights = dispute.votes.map(weightOf);

  for (const { vote, recencies } of dispute.own) {
    const chance = chanceOf(dispute, weights, recencies);

    for (const site of vote.sites) {
      const tally = tallies.get(site) ?? { right: 0, wrong: 0 };
      tally.right += vote.share * chance;
      tally.wrong += vote.share * (1 - chance);
      tallies.set(site, tally);
    }
  }
}

/** By site, how often it was right and how often wrong. */
export function tallySites(disputes: readonly Dispute[]): Map<string, Tally> {
  const prepared = disputes.filter(hasSeveralVoices).map(prepare);
  let tallies = new Map<string, Tally>();

  for (let round = 0; round < ROUNDS; round++) {
    const previous = tallies;
    const trustOf = (site: string) => trustFrom(previous.get(site));

    tallies = new Map();
    for (const dispute of prepared) addToTallies(dispute, trustOf, tallies);
  }
  return tallies;
}
