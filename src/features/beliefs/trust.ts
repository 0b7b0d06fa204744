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

/** Nobody's word confirms their own. */
const hasSeveralVoices = ({ votes }: Dispute) =>
  votes.some(({ sites }) => !sites.some((site) => votes[0]?.sites.includes(site)));

/** The chance that the belief was true at that time. */
function chanceOf({ belief, rivals, votes }: Dispute, weights: number[], time: number): number {
  const logOddsBySide = new Map([belief, ...rivals].map((side) => [side, 0]));

  for (const [index, vote] of votes.entries()) {
    const weight = (weights[index] as number) * recency(vote, time);
    logOddsBySide.set(vote.belief, (logOddsBySide.get(vote.belief) as number) + weight);
  }

  const odds = [...logOddsBySide.values()].map(Math.exp);
  return (odds[0] as number) / (sum(odds) + Math.max(0, FALSE_CLAIMS - rivals.length));
}

function addToTallies(dispute: Dispute, trustOf: TrustOf, tallies: Map<string, Tally>) {
  const weightOf = (vote: Vote) =>
    vote.share *
    clamp(logOdds(trustOfVote(vote, trustOf)) + Math.log(FALSE_CLAIMS), ...WEIGHT_RANGE);
  const weights = dispute.votes.map(weightOf);

  for (const vote of dispute.votes) {
    if (vote.belief !== dispute.belief) continue;

    const chance = chanceOf(dispute, weights, vote.time);
    for (const site of vote.sites) {
      const { right = 0, wrong = 0 } = tallies.get(site) ?? {};
      tallies.set(site, {
        right: right + vote.share * chance,
        wrong: wrong + vote.share * (1 - chance),
      });
    }
  }
}

/** By site, how often it was right and how often wrong. */
export function tallySites(disputes: readonly Dispute[]): Map<string, Tally> {
  const informative = disputes.filter(hasSeveralVoices);
  let tallies = new Map<string, Tally>();

  for (let round = 0; round < ROUNDS; round++) {
    const previous = tallies;
    const trustOf = (site: string) => trustFrom(previous.get(site));

    tallies = new Map();
    for (const dispute of informative) addToTallies(dispute, trustOf, tallies);
  }
  return tallies;
}
