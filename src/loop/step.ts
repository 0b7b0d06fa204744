// One step: asks leave, runs the act, lets its outcome take effect, and traces all of it.

import type { Feeling } from '../body/mood.ts';
import type { Bet } from '../features/reading/reading-list.ts';
import type { Context } from '../kernel.ts';
import { createCooldowns } from '../lib/cooldowns.ts';
import { codeOf, Fault, messageOf } from '../lib/fault.ts';
import { backoff, round } from '../lib/math.ts';
import * as s from '../lib/schema.ts';
import { didYouMean } from '../lib/text.ts';
import { HOUR, MINUTE } from '../lib/units.ts';
import { validate } from '../lib/validate.ts';
import type { Act, Outcome } from './acts.ts';
import type { Choice } from './chooser.ts';

export interface Intent {
  act: string;
  /** Set this, to the reason, to stop the act. */
  refused?: string;
}

export interface Result extends Outcome {
  act: string;
}

/** A step, as the trace has it. */
export interface TracedStep extends Pick<Choice, 'candidates'> {
  at: string;
  event: 'act' | 'night';
  id: string;
  act: string;
  ok: boolean;
  note?: string;
  drive?: string;
  level?: number;
  temperature: number;
  energy: number;
  mood?: Feeling;
  cost: number;
  /** Those of a reading. Other acts have others. */
  details?: {
    bet?: Bet;
    verdict?: 'right' | 'partly' | 'wrong';
    worth?: number;
    surprise?: number;
    belief?: string;
  };
}

declare module '../kernel.ts' {
  interface Events {
    /** Relays the act about to run. A listener that fails has refused it. */
    'act/before'(intent: Intent): Intent | void | Promise<Intent | void>;
    /** Relays an outcome before it takes effect. */
    'act/result'(result: Result): Result | void | Promise<Result | void>;
  }
}

/** An act is rested from this many failures in a row. */
const PATIENCE = 2;

const restAfter = (failures: number) => (failures < PATIENCE ? 0 : backoff(failures, MINUTE, HOUR));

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

export function createStepper(ctx: Context) {
  const { time, budget, health } = ctx;
  // By the act itself, so that a new version of it starts afresh.
  const rests = createCooldowns<Act>(time.now);

  async function run(act: Act): Promise<Result> {
    const intent = { act: act.name };
    const leave = await ctx.waterfall('act/before', intent, (plugin) => ({
      ...intent,
      refused: `${plugin} failed`,
    }));
    if (leave?.refused) throw new Fault('refused', leave.refused);

    const outcome = await time.unlessStuck('it', act.run());
    const result = await ctx.waterfall('act/result', { ...outcome, ...intent });

    const [error] = validate(OUTCOME, result).errors;
    if (error) throw new Error(`its outcome is wrong: ${error}`);
    return result;
  }

  /** A mistyped name would otherwise do nothing, in silence. */
  function checkNames(act: Act, { satisfies = {}, affect }: Outcome) {
    const named = [
      ...Object.keys(satisfies).map((name) => ({ kind: 'drive', name, known: ctx.drives })),
      ...(affect ? [{ kind: 'affect', name: affect, known: ctx.mood.affects }] : []),
    ];

    for (const { kind, name, known } of named) {
      if (known.get(name) || ctx.config.disables(kind, name)) continue;

      const hint = didYouMean(
        name,
        known.all().map((one) => one.name),
      );
      const blamed = ctx.config.blame(ctx.acts.ownerOf(act.name));
      health.report(
        `${kind} ${name}`,
        `${blamed}: the act "${act.name}" names "${name}", which is no ${kind}.${hint}`,
      );
    }
  }

  function takeEffect(act: Act, outcome: Outcome, step: string) {
    const { story, kind, salience, satisfies, affect } = outcome;
    checkNames(act, outcome);
    if (satisfies) ctx.drives.satisfy(satisfies);
    if (affect) ctx.mood.feel(affect);
    if (!story?.trim()) return;

    ctx.story.tell(kind ?? act.name, story, { label: kind ? undefined : act.label, step });
    if (salience !== undefined) ctx.memory.remember({ text: story, salience });
  }

  /** A fault has been told by the door where it arose. Anything else is a bug in the act. */
  function failed(act: Act, error: unknown) {
    const isBenched = ['stuck', 'runaway'].includes(codeOf(error));
    const failures = rests.failed(act, isBenched ? () => Infinity : restAfter);

    if (isBenched) ctx.trace.write('benched', { act: act.name, failure: codeOf(error) });

    if (codeOf(error) === 'invalid' && failures >= PATIENCE) {
      const fix = 'See "hh trace", or try a larger model.';
      health.report(
        `act ${act.name}`,
        `The model keeps giving unusable answers for "${act.name}". ${fix}`,
      );
    } else if (
      !(error instanceof Fault) ||
      isBenched ||
      ['unreadable', 'setup', 'usage'].includes(error.code)
    ) {
      const message = `${ctx.config.blame(ctx.acts.ownerOf(act.name))}: the act "${act.name}" failed: ${messageOf(error)}`;
      health.report(`act ${act.name}`, ctx.net.scrub(message));
    }
  }

  /** Resolves to the code of its failure, if it failed. */
  async function step({ act, candidates }: Choice): Promise<string | undefined> {
    const id = ctx.dice.id();
    const level = act.drive ? round(ctx.drives.level(act.drive)) : undefined;
    const body = {
      drive: act.drive,
      level,
      temperature: round(ctx.mood.temperature()),
      energy: round(ctx.energy.level()),
    };
    const spentBefore = budget.today().usd;
    let result: Outcome;
    let failure: string | undefined;

    budget.chargeTo(act.name);
    try {
      result = await run(act);
      if (!result.ok) throw new Fault('failed', result.note ?? 'it gave no reason');

      takeEffect(act, result, id);
      rests.clear(act);
      health.clear(`act ${act.name}`);
    } catch (error) {
      failure = codeOf(error);
      if (failure === 'disk') throw error;

      result = { ok: false, note: ctx.net.scrub(messageOf(error)) };
      // An act that has put its work off has seen to its own next try.
      if (!time.stopping.aborted && failure !== 'deferred') failed(act, error);
    }
    budget.chargeTo(undefined);

    const { ok, note, details } = result;
    const cost = round(Math.max(0, budget.today().usd - spentBefore), 6);
    ctx.trace.write(act.on === 'sleep' ? 'night' : 'act', {
      id,
      act: act.name,
      ok,
      failure,
      note,
      details,
      candidates,
      ...body,
      mood: ctx.mood.now(),
      cost,
    });
    return failure;
  }

  return { step, failed, isCoolingDown: rests.isCoolingDown };
}
