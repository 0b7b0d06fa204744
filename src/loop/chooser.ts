// Chooses what to do next, at no cost. Each act is scored, and one is drawn, not maximised.
import type { Context } from '../kernel.ts';
import { round, softmax } from '../lib/math.ts';
import { asAmount, asList, asText, valueAt } from '../lib/validate.ts';
import { type Act, affordanceOf, type Cost } from './acts.ts';

export interface Candidate {
  act: string;
  score: number;
}

export interface Choice {
  act: Act;
  candidates: (Candidate & { odds: number })[];
}

declare module '../kernel.ts' {
  interface Events {
    /** Relays the scored candidates before the draw. */
    'act/candidates'(candidates: Candidate[]): Candidate[] | void | Promise<Candidate[] | void>;
  }
}

/** The act that is always among the candidates. */
const FALLBACK = 'idle';
/** A drive below this asks for nothing. */
const FAINTEST_DRIVE = 0.2;
/** The power of energy in a score: the dearer the act, the more tiredness counts against it. */
const EFFORT: Record<Cost, number> = { free: 0, fast: 0.5, deep: 1 };
/** What is left of a score for having been the last act, the one before, and so on. */
const REPETITION = [0.55, 0.75, 0.9];
const LEAST_SCORE = 0.001;

export function createChooser(ctx: Context, isAvailable: (act: Act) => boolean) {
  const { acts, drives } = ctx;

  function scoreOf(act: Act, energy: number, recent: readonly string[]): number {
    const drive = drives.get(act.drive ?? '');
    const level = drive ? drives.level(drive.name) : 0;
    const isWanted = drive && !act.on && (level >= FAINTEST_DRIVE || act.name === FALLBACK);
    if (!isWanted || !isAvailable(act)) return 0;

    const freshness = REPETITION.reduce(
      (left, share, age) => (recent[age] === act.name ? left * share : left),
      1,
    );
    return (
      level *
      drive.weight *
      affordanceOf(ctx, act) *
      energy ** EFFORT[act.cost ?? 'free'] *
      freshness
    );
  }

  /** Keeps what is usable of a list that plugins have handled. */
  function usable(relayed: unknown): Candidate[] {
    return asList(relayed)
      .map((candidate) => ({
        act: asText(valueAt(candidate, 'act')),
        score: asAmount(valueAt(candidate, 'score')) ?? 0,
      }))
      .filter(({ act, score }) => acts.get(act) && score > 0);
  }

  /** `recent` names the latest acts, newest first. */
  async function candidatesAfter(recent: readonly string[]): Promise<Choice['candidates']> {
    const energy = ctx.energy.level();
    const scored = acts
      .all()
      .map((act) => ({
        act: act.name,
        score: Math.max(scoreOf(act, energy, recent), act.name === FALLBACK ? LEAST_SCORE : 0),
      }))
      .filter(({ score }) => score > 0);

    const offered = usable(await ctx.waterfall('act/candidates', scored));
    const odds = softmax(
      offered.map(({ score }) => score),
      ctx.mood.temperature(),
    );
    return offered.map(({ act, score }, index) => ({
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
