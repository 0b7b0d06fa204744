// Computes confidence in a belief. Each vote is weighted by the trust in its sites, and older votes count less.
import { clamp, decay, mean, sum } from '../../lib/math.ts';
import { DAY } from '../../lib/units.ts';
import type { Dispute, Vote } from './disputes.ts';
import type { Belief } from './state.ts';

export type TrustOf = (site: string) => number;

/**
 * A vote adds the log-odds of its trust, plus `bonus`, to the log-odds of its side. A site that is usually
 * wrong counts against what it says. No single vote makes a belief sure.
 */
const VOTE_WEIGHT = { bonus: 0.2, min: -1.2, max: 1.6 };
/** The odds of a claim that nobody has made: beside one claim, and beside several. */
const UNSTATED_ODDS = { alone: 1.5, amongRivals: 0.5 };
/** A vote counts half at this distance in time, because the facts may have changed in between. */
const HALF_LIFE_MS = 30 * DAY;

export const lastEvidenceTime = ({ at, evidence }: Belief) => Date.parse(evidence.at(-1)?.at ?? at);

export const logOdds = (chance: number) => Math.log(chance / (1 - chance));

export const trustOfVote = ({ sites }: Vote, trustOf: TrustOf) => mean(sites.map(trustOf));

export const recency = (vote: Vote, time: number) =>
  decay(Math.abs(time - vote.time), HALF_LIFE_MS);

function weightOf(vote: Vote, trustOf: TrustOf): number {
  const { bonus, min, max } = VOTE_WEIGHT;
  return vote.share * clamp((logOdds(trustOfVote(vote, trustOf)) + bonus) * vote.force, min, max);
}

export function confidenceOf({ belief, rivals, votes }: Dispute, trustOf: TrustOf): number {
  if (!votes.some((vote) => vote.belief === belief)) return 0;

  const newest = Math.max(...votes.map(({ time }) => time));

  /** Negative weights count only if no vote for the side has a positive one. */
  function oddsOf(side: Belief): number {
    const weights = votes
      .filter((vote) => vote.belief === side)
      .map((vote) => weightOf(vote, trustOf) * recency(vote, newest));

    const support = weights.filter((weight) => weight > 0);
    return Math.exp(support.length > 0 ? sum(support) : mean(weights));
  }

  const odds = oddsOf(belief);
  const unstated = rivals.length > 0 ? UNSTATED_ODDS.amongRivals : UNSTATED_ODDS.alone;
  return odds / (odds + unstated + sum(rivals.map((rival) => Math.max(1, oddsOf(rival)))));
}
