// Computes confidence in beliefs and trust in sites. Each site counts once in a dispute, weighted by
// its trust. Older evidence counts less.
import { decay, sum } from '../../lib/math.ts';
import { DAY } from '../../lib/units.ts';
import type { LivedTime } from '../../loop/queries.ts';
import { trustFrom } from './sources.ts';
import type { Belief, Tally } from './state.ts';

export type TrustOf = (site: string) => number;

/** A site's latest evidence in a dispute. */
interface Vote {
  belief: Belief;
  site: string;
  /** In lived time, where now is 0. */
  time: number;
  force: number;
}

/** A belief, its rivals, and the votes for any of them. */
export interface Dispute {
  belief: Belief;
  rivals: readonly Belief[];
  votes: readonly Vote[];
}

/** A vote adds `perTrust` × trust² × force to the log-odds, and at most `max`. */
const VOTE_WEIGHT = { perTrust: 1.7, max: 1.6 };
/** The odds against a claim that has no evidence. */
const PRIOR_ODDS_AGAINST = 1.5;
/** A vote counts half at this distance in time, because the facts may have changed in between. */
const HALF_LIFE_MS = 30 * DAY;
/** Each round weights the sites by the trust from the round before. */
const TRUST_ROUNDS = 3;

export const lastEvidenceTime = ({ at, evidence }: Belief) => Date.parse(evidence.at(-1)?.at ?? at);

function votesFor(belief: Belief, lived: LivedTime): Vote[] {
  return belief.evidence.map(({ site, at, force }) => ({
    belief,
    site,
    time: -lived.since(Date.parse(at)),
    force,
  }));
}

export function disputesOf(
  beliefs: readonly Belief[],
  rivalsOf: (one: Belief) => Belief[],
  lived: LivedTime,
) {
  const votesByBelief = new Map(beliefs.map((belief) => [belief, votesFor(belief, lived)]));

  return beliefs.map((belief): Dispute => {
    const rivals = rivalsOf(belief);
    const latestBySite = new Map<string, Vote>();

    for (const side of [belief, ...rivals]) {
      for (const vote of votesByBelief.get(side) ?? votesFor(side, lived)) {
        const other = latestBySite.get(vote.site);
        if (!other || vote.time > other.time) latestBySite.set(vote.site, vote);
      }
    }
    return { belief, rivals, votes: [...latestBySite.values()] };
  });
}

function weightOf({ site, force }: Vote, trustOf: TrustOf): number {
  return Math.min(VOTE_WEIGHT.max, VOTE_WEIGHT.perTrust * trustOf(site) ** 2 * force);
}

const recency = (vote: Vote, time: number) => decay(Math.abs(time - vote.time), HALF_LIFE_MS);

export function confidenceOf({ belief, rivals, votes }: Dispute, trustOf: TrustOf): number {
  if (!votes.some((vote) => vote.belief === belief)) return 0;

  const newest = Math.max(...votes.map(({ time }) => time));

  function oddsOf(side: Belief): number {
    let logOdds = 0;
    for (const vote of votes) {
      if (vote.belief === side) logOdds += weightOf(vote, trustOf) * recency(vote, newest);
    }
    return Math.exp(logOdds);
  }

  const odds = oddsOf(belief);
  const against = PRIOR_ODDS_AGAINST + sum(rivals.map((rival) => oddsOf(rival) - 1));
  return odds / (odds + against);
}

/** For each site that voted for the belief, adds how much the other sites agreed and disagreed. */
function addToTallies({ belief, votes }: Dispute, trustOf: TrustOf, tallies: Map<string, Tally>) {
  const weights = votes.map((vote) => weightOf(vote, trustOf));

  for (const vote of votes) {
    if (vote.belief !== belief) continue;

    let agreed = 0;
    let disagreed = 0;
    for (const [index, other] of votes.entries()) {
      if (other === vote) continue;

      const weight = (weights[index] as number) * recency(other, vote.time);
      if (other.belief === belief) agreed += weight;
      else disagreed += weight;
    }

    // A dispute adds at most 1 to a tally, however many sites voted.
    const scale = 1 / Math.max(1, agreed + disagreed);
    const tally = tallies.get(vote.site) ?? { right: 0, wrong: 0 };
    tally.right += agreed * scale;
    tally.wrong += disagreed * scale;
    tallies.set(vote.site, tally);
  }
}

/** By site, how often other sites confirmed it and how often they contradicted it. */
export function tallySites(disputes: readonly Dispute[]): Map<string, Tally> {
  const withSeveralSites = disputes.filter(({ votes }) => votes.length > 1);
  let tallies = new Map<string, Tally>();

  for (let round = 0; round < TRUST_ROUNDS; round++) {
    const previous = tallies;
    const trustOf = (site: string) => trustFrom(previous.get(site));

    tallies = new Map();
    for (const dispute of withSeveralSites) addToTallies(dispute, trustOf, tallies);
  }
  return tallies;
}
