// The arithmetic of belief. Each site has one voice on a matter, as loud as it is trusted, and
// fainter the more has been heard since.
import { decay, sum } from '../../lib/math.ts';
import type { Stamp } from '../../lib/origin.ts';
import { DAY } from '../../lib/units.ts';
import { type Tally, trustFrom } from './sources.ts';

export interface Evidence {
  at: string;
  url: string;
  site: string;
  /** The page's own words, as code found them there. */
  quote: string;
  /** Near 1: more after a surprise, and less once it has been thought over and doubted. */
  force: number;
  /** The reading that it came from. */
  episode: string;
}

export interface Reversal {
  at: string;
  /** Whether it took the claim up again, or gave it up. */
  held: boolean;
  cause: 'evidence' | 'reconcile' | 'trust' | 'forget';
  /** The id of the belief that it gave way to. */
  to?: string;
}

export interface Belief extends Stamp {
  id: string;
  at: string;
  claim: string;
  /** The reading in which the claim was put in these words. */
  wordedBy: string;
  topic?: string;
  confidence: number;
  /** A claim that it does not hold is kept too, for the day that more is heard. */
  held: boolean;
  /** For the claim, one piece from each site. What speaks against it is its rivals' evidence. */
  evidence: Evidence[];
  /** The ids of the beliefs that cannot be true along with this one. */
  rivals: string[];
  reversals: Reversal[];
  history: { at: string; confidence: number }[];
  /** When it last weighed this against a rival. */
  reconciledAt?: string;
}

type Trust = (site: string) => number;

interface Voice {
  belief: Belief;
  site: string;
  time: number;
  force: number;
}

/** A claim, its rivals, and all that has been said for any of them. */
export interface Matter {
  belief: Belief;
  rivals: readonly Belief[];
  voices: readonly Voice[];
  /** When the last voice was heard. */
  newest: number;
}

/** No single site is enough for this. */
export const CONFIDENT = 0.8;

/** What a wholly trusted site adds to the log-odds, and the most that any site can. */
const LOUDNESS = 1.7;
const LOUDEST = 1.6;
/** The odds against a claim that nobody has vouched for. */
const ODDS_AGAINST = 1.5;
/** Between two pieces of evidence this far apart, the world may well have changed. */
const HALF_LIFE = 30 * DAY;
/** Each round weighs the witnesses by the trust that the round before gave them. */
const AUDIT_ROUNDS = 3;

export const lastHeard = ({ at, evidence }: Belief) => Date.parse(evidence.at(-1)?.at ?? at);

/** The last word of each site on a claim and its rivals. */
function voicesOn(sides: readonly Belief[]): Voice[] {
  const latest: Voice[] = [];

  for (const belief of sides) {
    for (const { site, at, force } of belief.evidence) {
      const time = Date.parse(at);
      const index = latest.findIndex((voice) => voice.site === site);

      if (index < 0) latest.push({ belief, site, time, force });
      else if (time > (latest[index] as Voice).time) latest[index] = { belief, site, time, force };
    }
  }
  return latest;
}

export function disputeOf(belief: Belief, rivals: readonly Belief[]): Matter {
  const voices = voicesOn([belief, ...rivals]);
  return { belief, rivals, voices, newest: Math.max(...voices.map(({ time }) => time)) };
}

const loudness = ({ site, force }: Voice, trust: Trust) =>
  Math.min(LOUDEST, LOUDNESS * trust(site) ** 2 * force);
const earshot = (voice: Voice, from: number) => decay(Math.abs(from - voice.time), HALF_LIFE);

/** The weight of the voices on one side, as heard from the moment `time`. */
function support(side: Belief, voices: readonly Voice[], time: number, trust: Trust): number {
  let total = 0;
  for (const voice of voices) {
    if (voice.belief === side) total += loudness(voice, trust) * earshot(voice, time);
  }
  return total;
}

export function confidenceOf({ belief, rivals, voices, newest }: Matter, trust: Trust): number {
  const oddsOf = (side: Belief) => Math.exp(support(side, voices, newest, trust));
  if (!voices.some((voice) => voice.belief === belief)) return 0;

  const odds = oddsOf(belief);
  const against = ODDS_AGAINST + sum(rivals.map((rival) => oddsOf(rival) - 1));
  return odds / (odds + against);
}

/** Adds to the tally of each site that spoke for the belief what the others said in earshot of it. */
function crossExamine({ belief, voices }: Matter, trust: Trust, tallies: Map<string, Tally>) {
  const volumes = voices.map((voice) => loudness(voice, trust));

  for (const voice of voices) {
    if (voice.belief !== belief) continue;

    let agreed = 0;
    let denied = 0;
    for (let index = 0; index < voices.length; index++) {
      const witness = voices[index] as Voice;
      if (witness === voice) continue;

      const weight = (volumes[index] as number) * earshot(witness, voice.time);
      if (witness.belief === belief) agreed += weight;
      else denied += weight;
    }

    // However many spoke, a matter counts once.
    const scale = 1 / Math.max(1, agreed + denied);
    const tally = tallies.get(voice.site) ?? { right: 0, wrong: 0 };
    tally.right += agreed * scale;
    tally.wrong += denied * scale;
    tallies.set(voice.site, tally);
  }
}

/** How often each site was borne out by the others, and how often they said otherwise. */
export function audit(matters: readonly Matter[]): Map<string, Tally> {
  const witnessed = matters.filter(({ voices }) => voices.length > 1);
  let tallies = new Map<string, Tally>();

  for (let round = 0; round < AUDIT_ROUNDS; round++) {
    const before = tallies;
    const trust = (site: string) => trustFrom(before.get(site));

    tallies = new Map();
    for (const matter of witnessed) crossExamine(matter, trust, tallies);
  }
  return tallies;
}
