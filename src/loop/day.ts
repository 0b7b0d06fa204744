// The passing of time in the body: drives grow, mood drifts, it wakes and it falls asleep.
import type { Turn } from '../body/clock.ts';
import type { Context } from '../kernel.ts';
import { clamp, round } from '../lib/math.ts';
import { HOUR, MINUTE } from '../lib/units.ts';
import { usualGap } from './pace.ts';

export interface DayState {
  /** When the body was last brought up to date. */
  at: string;
  energy: number;
  nextStepAt: string;
  stepsToday: number;
  /** The latest acts, newest first. */
  recentActs: string[];
  /** The acts that have yet to run since it woke. */
  onWaking: string[];
  /** The last day on which it said that it had run out of money. */
  spentOn: string;
}

declare module '../kernel.ts' {
  interface Events {
    'life/wake'(turn: Turn): unknown;
    'life/sleep'(turn: Turn): unknown;
  }
}

const NEWBORN: DayState = {
  at: '',
  energy: 1,
  nextStepAt: '',
  stepsToday: 0,
  recentActs: [],
  onWaking: [],
  spentOn: '',
};

export function createDay(ctx: Context) {
  const { time, clock, story } = ctx;
  const { words } = ctx.persona;
  const self = ctx.store.doc('self.json', NEWBORN);

  async function wake(turn: Turn) {
    const lines = {
      birth: words.born,
      roused: words.roused,
      rhythm: words.woke(round(turn.hours, 1)),
      downtime: words.back(Math.round(turn.hours / 24)),
    };
    story.tell('wake', lines[turn.cause]);
    if (turn.cause !== 'birth') ctx.drives.satisfy({ rest: 1 });

    self.update((state) => {
      state.nextStepAt = time.iso();
      state.stepsToday = 0;
      state.onWaking = ctx.acts
        .all()
        .filter((act) => act.on === 'wake')
        .map((act) => act.name);
    });
    await ctx.parallel('life/wake', turn);
  }

  async function sleep(turn: Turn) {
    if (turn.cause === 'rhythm') story.tell('sleep', words.slept(Math.round(turn.hours)));
    await ctx.parallel('life/sleep', turn);
  }

  async function take(turns: Turn[]) {
    for (const turn of turns) await (turn.phase === 'awake' ? wake(turn) : sleep(turn));
  }

  function pass(hours: number) {
    if (clock.phase() === 'awake') ctx.drives.grow(hours);
    ctx.mood.drift(hours);

    self.update((state) => {
      state.at = time.iso();
      state.energy = round(ctx.energy.level());
    });
  }

  /** The clock has been set back, so what was planned by it is too far off. */
  const isClockBehind = () => time.now() < Date.parse(self.get().at) - 5 * MINUTE;

  function passToNow() {
    if (isClockBehind()) {
      self.update((state) => (state.nextStepAt = time.iso(time.now() + usualGap(clock.dayHours))));
    }

    const last = Date.parse(self.get().at) || time.now();
    pass(clamp((time.now() - last) / HOUR, 0, clock.dayHours));
  }

  return {
    self,
    pass,
    passToNow,
    isClockBehind,
    rouse: () => take(clock.rouse()),

    /** Brings the body up to the present in one stride. */
    async catchUp() {
      passToNow();
      await take(clock.advance());
    },
  };
}
