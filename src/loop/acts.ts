// The things that it can do.
import type { Context } from '../kernel.ts';
import { messageOf } from '../lib/fault.ts';
import { clamp } from '../lib/math.ts';
import { createRegistry, type Registry } from '../lib/registry.ts';
import * as s from '../lib/schema.ts';
import { didYouMean } from '../lib/text.ts';

export type Cost = 'free' | 'fast' | 'deep';

export interface Outcome {
  /** When false, nothing here but the note takes effect. */
  ok: boolean;
  /** For the trace. */
  note?: string;
  details?: Record<string, unknown>;
  /** For the story, in its own words. */
  story?: string;
  /** The story line's kind, where that is not the act's name. */
  kind?: 'held';
  /** From 0 to 1. If given, the story is also remembered, as an episode this deep. */
  salience?: number;
  /** How much it lowers each drive. */
  satisfies?: Record<string, number>;
  /** The name of an affect to feel. */
  affect?: string;
}

export interface Act {
  name: string;
  /** The word before its lines in the story. */
  label?: string;
  /** The drive that makes it wanted. An act without one is never drawn. */
  drive?: string;
  /** The dearest tier that it calls; "free" unless given. */
  cost?: Cost;
  /** Runs once on waking, or on falling asleep, instead of being drawn. */
  on?: 'wake' | 'sleep';
  /** From 0 to 1: is there anything to do it on? */
  affordance?(): number;
  /** The time from which it goes ahead of the draw, while something waits for it. */
  due?(): number | undefined;
  run(): Outcome | Promise<Outcome>;
}

declare module '../kernel.ts' {
  interface Services {
    acts: Registry<Act>;
  }
}

/** Asks an act for a number. One that throws or gives nonsense is reported, and counts as silent. */
export function consult(
  { config, acts, health }: Context,
  act: Act,
  question: 'affordance' | 'due',
) {
  const subject = `${question} ${act.name}`;
  try {
    const answer = act[question]?.();
    const isSound = Number.isFinite(answer) || (answer === undefined && question === 'due');
    if (!isSound) throw new Error(`it gave ${answer}, not a number`);

    health.clear(subject);
    return answer;
  } catch (error) {
    const owner = acts.ownerOf(act.name);
    health.report(
      subject,
      `${config.blame(owner)}: "${question}" of the act "${act.name}" failed: ${messageOf(error)}`,
    );
  }
}

export function affordanceOf(ctx: Context, act: Act): number {
  return act.affordance ? clamp(consult(ctx, act, 'affordance') ?? 0) : 1;
}

/** Reports each act that serves no drive there is. */
export function checkActs({ config, acts, drives, health }: Context) {
  const known = drives.all().map((drive) => drive.name);

  for (const { name: act, drive } of acts.all()) {
    if (!drive || known.includes(drive) || config.disables('drive', drive)) {
      health.clear(`drive of ${act}`);
      continue;
    }

    const message = `${config.blame(acts.ownerOf(act))}: the act "${act}" serves "${drive}", which is no drive.`;
    health.report(`drive of ${act}`, message + didYouMean(drive, known));
  }
}

export const name = 'acts';
export const inject = ['config'];

export function apply(ctx: Context) {
  const properties = {
    label: s.string(),
    drive: s.string(),
    cost: s.choice(['free', 'fast', 'deep']),
    on: s.choice(['wake', 'sleep']),
  };
  ctx.provide('acts', createRegistry<Act>(ctx, 'act', { methods: ['run'], properties }));
}
