// The registry of acts, which are the things that the agent can do.

import type { Context } from '../kernel.ts';
import { messageOf } from '../lib/fault.ts';
import { clamp } from '../lib/math.ts';
import { createRegistry, type Registry } from '../lib/registry.ts';
import * as s from '../lib/schema.ts';
import { didYouMean } from '../lib/text.ts';
import { t } from '../lib/translate.ts';

export type Cost = 'free' | 'fast' | 'deep';

export interface Outcome {
  /** If false, only the note is used. */
  ok: boolean;
  /** A short text for the trace. */
  note?: string;
  /** More data for the trace. */
  details?: Record<string, unknown>;
  /** A line for the story, in the agent's own words. */
  story?: string;
  /** The kind of that line. The default is the act's name. */
  kind?: 'held';
  /** From 0 to 1. If given, the story line is also remembered as an episode with this salience. */
  salience?: number;
  /** How much the act lowers each drive. */
  satisfies?: Record<string, number>;
  /** The name of an affect to feel. */
  affect?: string;
}

export interface Act {
  name: string;
  /** The word before its lines in the story. */
  label?: string;
  /** The drive that it serves. An act without one is never drawn. */
  drive?: string;
  /** The most expensive model tier that it calls. The default is "free". */
  cost?: Cost;
  /** Runs once on waking or on falling asleep, instead of being drawn. */
  on?: 'wake' | 'sleep';
  /** From 0 to 1: whether there is anything to do it on. */
  affordance?(): number;
  /** From 0 to 1: how much a person is waiting for it. It raises the odds, and at 1 the next step comes soon. */
  urgency?(): number;
  /** The time from which it runs ahead of the draw, or undefined if nothing waits for it. */
  due?(): number | undefined;
  /** What happens if it falls due in sleep: it runs, or it wakes the agent and runs. By default it waits. */
  whenAsleep?: 'run' | 'wake';
  run(): Outcome | Promise<Outcome>;
}

declare module '../kernel.ts' {
  interface Services {
    acts: Registry<Act>;
  }
}

type NumericMethod = 'affordance' | 'urgency' | 'due';

/** Calls one of an act's numeric methods. If it throws or gives no number, that is reported. */
function callSafely({ acts, health }: Context, act: Act, method: NumericMethod) {
  const subject = `${method} ${act.name}`;
  try {
    const answer = act[method]?.();
    const isValid = Number.isFinite(answer) || (answer === undefined && method === 'due');
    if (!isValid) throw new Error(t`it gave ${answer}, not a number`);

    health.clear(subject);
    return answer;
  } catch (error) {
    const cause = t`"${method}" of the act "${act.name}" failed: ${messageOf(error)}`;
    health.reportPlugin(acts.ownerOf(act.name), subject, cause);
  }
}

export function affordanceOf(ctx: Context, act: Act): number {
  return act.affordance ? clamp(callSafely(ctx, act, 'affordance') ?? 0) : 1;
}

/** An act from an older plugin may have a field of this name that is no method. */
export function urgencyOf(ctx: Context, act: Act): number {
  return typeof act.urgency === 'function' ? clamp(callSafely(ctx, act, 'urgency') ?? 0) : 0;
}

export const dueTimeOf = (ctx: Context, act: Act) => callSafely(ctx, act, 'due');

/** Reports each act whose drive does not exist. */
export function checkActs({ config, acts, drives, health }: Context) {
  const known = drives.all().map((drive) => drive.name);

  for (const { name: act, drive } of acts.all()) {
    if (!drive || known.includes(drive) || config.disables('drive', drive)) {
      health.clear(`drive of ${act}`);
      continue;
    }

    const cause = t`the act "${act}" serves "${drive}", which is no drive.`;
    health.reportPlugin(acts.ownerOf(act), `drive of ${act}`, cause + didYouMean(drive, known));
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
