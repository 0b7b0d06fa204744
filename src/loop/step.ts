// One step: lets plugins refuse the act, runs it, applies its outcome, and writes it to the trace.

import type { Feeling } from '../body/state.ts';
import type { Context } from '../kernel.ts';
import { codeOf, Fault, messageOf } from '../lib/fault.ts';
import { round } from '../lib/math.ts';
import * as s from '../lib/schema.ts';
import { didYouMean } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import { validate } from '../lib/validate.ts';
import { type Act, type Outcome, urgencyOf } from './acts.ts';
import type { Choice } from './chooser.ts';
import type { Failures } from './failures.ts';

export interface Intent {
  act: string;
  /** A listener sets this to its reason, to stop the act. */
  refused?: string;
}

export interface Result extends Outcome {
  act: string;
}

/** A step's line in the trace. */
export interface TracedStep extends Pick<Choice, 'candidates'>, Pick<Outcome, 'details'> {
  at: string;
  event: 'act' | 'night';
  id: string;
  act: string;
  ok: boolean;
  /** The code of its failure. */
  failure?: string;
  note?: string;
  /** The act's drive, and that drive's level before the step. */
  drive?: string;
  level?: number;
  temperature: number;
  energy: number;
  mood?: Feeling;
  /** In USD. */
  cost: number;
}

declare module '../kernel.ts' {
  interface Events {
    /** Passes on the act that is about to run. A listener refuses it by setting `refused`, or by throwing. */
    'act/before'(intent: Intent): Intent | void | Promise<Intent | void>;
    /** Passes on an outcome before it is applied. A listener may return a changed one. */
    'act/result'(result: Result): Result | void | Promise<Result | void>;
  }
}

const OUTCOME: s.Schema = {
  type: 'object',
  required: ['ok'],
  properties: {
    ok: s.boolean(),
    story: s.string(),
    kind: s.choice(['held']),
    salience: s.number(),
    satisfies: s.record(s.number()),
  },
};

async function runAct(ctx: Context, act: Act): Promise<Result> {
  const intent = { act: act.name };
  const refuse = (plugin: string) => ({ ...intent, refused: `${plugin} failed` });
  const checked = await ctx.waterfall('act/before', intent, refuse);
  if (checked?.refused) throw new Fault('refused', checked.refused);

  const outcome = await ctx.time.unlessStuck('it', act.run());
  const result = await ctx.waterfall('act/result', { ...outcome, ...intent });

  const [error] = validate(OUTCOME, result).errors;
  if (error) throw new Error(t`its outcome is wrong: ${error}`);
  if (!result.ok) throw new Fault('failed', result.note ?? t`it gave no reason`);
  return result;
}

/** Reports an unknown drive or affect in an outcome, which would otherwise be ignored silently. */
function checkNames(ctx: Context, act: Act, { satisfies = {}, affect }: Outcome) {
  const named = [
    ...Object.keys(satisfies).map((name) => ({ kind: 'drive', name, registry: ctx.drives })),
    ...(affect ? [{ kind: 'affect', name: affect, registry: ctx.mood.affects }] : []),
  ];

  for (const { kind, name, registry } of named) {
    if (registry.get(name) || ctx.config.disables(kind, name)) continue;

    const known = registry.all().map((one) => one.name);
    const cause = t`the act "${act.name}" names "${name}", which is no ${kind}.`;
    const plugin = ctx.acts.ownerOf(act.name);
    ctx.health.reportPlugin(plugin, `${kind} ${name}`, cause + didYouMean(name, known));
  }
}

function applyOutcome(ctx: Context, act: Act, outcome: Outcome, step: string) {
  const { story, kind, salience, satisfies, affect } = outcome;
  checkNames(ctx, act, outcome);
  if (satisfies) ctx.drives.satisfy(satisfies);
  if (affect) ctx.mood.feel(affect);
  if (!story?.trim()) return;

  ctx.story.tell(kind ?? act.name, story, { label: kind ? undefined : act.label, step });
  if (salience !== undefined) ctx.story.remember({ text: story, salience });
}

/** Resolves to the code of the failure, or to undefined if the act succeeded. */
export async function runStep(ctx: Context, { act, candidates }: Choice, failures: Failures) {
  const id = ctx.dice.id();
  const isTalk = act.due !== undefined || urgencyOf(ctx, act) === 1;
  const meter = { act: act.name, isTalk, usd: 0, calls: 0 };
  const bodyBefore = {
    drive: act.drive,
    level: act.drive ? round(ctx.drives.level(act.drive)) : undefined,
    temperature: round(ctx.mood.temperature()),
    energy: round(ctx.energy.level()),
  };
  let outcome: Outcome;
  let failure: string | undefined;

  try {
    outcome = await ctx.budget.track(meter, () => runAct(ctx, act));
    applyOutcome(ctx, act, outcome, id);
    failures.clear(act);
  } catch (error) {
    failure = codeOf(error);
    if (failure === 'disk') throw error;

    outcome = { ok: false, note: ctx.net.scrub(messageOf(error)) };
    // A "deferred" act has planned its own retry.
    if (!ctx.time.stopping.aborted && failure !== 'deferred') failures.record(act, error);
  }

  ctx.trace.write(act.on === 'sleep' ? 'night' : 'act', {
    id,
    act: act.name,
    ok: outcome.ok,
    failure,
    note: outcome.note,
    details: outcome.details,
    candidates,
    ...bodyBefore,
    mood: ctx.mood.now(),
    cost: round(meter.usd, 6),
  });
  return failure;
}
