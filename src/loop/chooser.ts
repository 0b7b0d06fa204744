// Chooses the next act without a model call. It scores each act, and draws one by a softmax.
import type { Context } from '../kernel.ts';
import { round, softmax } from '../lib/math.ts';
import { asList, asNonNegative, asText, valueAt } from '../lib/validate.ts';
import { type Act, affordanceOf, type Cost, urgencyOf } from './acts.ts';

export interface Candidate {
  act: string;
  score: number;
}

export interface Choice {
  act: Act;
  /** Empty if the act was not drawn. */
  candidates: (Candidate & { odds: number })[];
}

declare module '../kernel.ts' {
  interface Events {
    /** Passes on the scored candidates before the draw. A listener may return a changed list. */
    'act/candidates'(candidates: Candidate[]): Candidate[] | void | Promise<Candidate[] | void>;
  }
}

/** This act is always a candidate, with at least this score. */
const FALLBACK = { act: 'idle', minScore: 0.001 };
/** The acts of a drive below this level are left out. */
const MIN_DRIVE_LEVEL = 0.2;
/** The exponent of energy in a score. Low energy counts more against an expensive act. */
const ENERGY_EXPONENT: Record<Cost, number> = { free: 0, fast: 0.5, deep: 1 };
/** A score is multiplied by these if the act was the last one, the one before, and so on. */
const REPETITION_FACTORS = [0.55, 0.75, 0.9];

/** Added to the score at full urgency. Other scores are under 1, so the act then wins most draws. */
const URGENCY_SCORE = 4;

export function createChooser(ctx: Context, isAvailable: (act: Act) => boolean) {
  const { acts, drives } = ctx;

  function scoreOf(act: Act, energy: number, recent: readonly string[]): number {
    const drive = drives.get(act.drive ?? '');
    const level = drive ? drives.level(drive.name) : 0;
    const urgency = urgencyOf(ctx, act);
    const isWanted = level >= MIN_DRIVE_LEVEL || urgency > 0 || act.name === FALLBACK.act;
    if (!drive || act.on || !isWanted || !isAvailable(act)) return 0;

    const effort = energy ** ENERGY_EXPONENT[act.cost ?? 'free'];
    const novelty = REPETITION_FACTORS.reduce(
      (product, factor, age) => (recent[age] === act.name ? product * factor : product),
      1,
    );
    const score = level * drive.weight * affordanceOf(ctx, act) * effort * novelty;
    return score + URGENCY_SCORE * urgency;
  }

  /** Drops the invalid entries of a list that plugins may have changed. */
  function validCandidates(list: unknown): Candidate[] {
    return asList(list)
      .map((candidate) => ({
        act: asText(valueAt(candidate, 'act')),
        score: asNonNegative(valueAt(candidate, 'score')) ?? 0,
      }))
      .filter(({ act, score }) => acts.get(act) && score > 0);
  }

  /** `recent` names the latest acts, newest first. */
  async function candidatesAfter(recent: readonly string[]): Promise<Choice['candidates']> {
    const energy = ctx.energy.level();
    const minScoreOf = ({ name }: Act) => (name === FALLBACK.act ? FALLBACK.minScore : 0);
    const scored = acts
      .all()
      .map((act) => ({
        act: act.name,
        score: Math.max(scoreOf(act, energy, recent), minScoreOf(act)),
      }))
      .filter(({ score }) => score > 0);

    const candidates = validCandidates(await ctx.waterfall('act/candidates', scored));
    const scores = candidates.map(({ score }) => score);
    const odds = softmax(scores, ctx.mood.temperature());

    return candidates.map(({ act, score }, index) => ({
      act,
      score: round(score),
      odds: round(odds[index] ?? 0),
    }));
  }

  async function choose(recent: readonly string[]): Promise<Choice | undefined> {
    const candidates = await candidatesAfter(recent);
    const act = acts.get(ctx.dice.pick(candidates, ({ odds }) => odds)?.act);
    return act && { act, candidates };
  }

  return { candidatesAfter, choose };
}
