// A simulated owner, who answers, writes first, decides on drafts, and now and then corrects it.
import type { Context } from '../kernel.ts';
import { OWNER } from '../lib/audience.ts';
import { hoursBetween } from '../lib/calendar.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../lib/units.ts';
import { LINES } from './data/owner.ts';
import { LORE } from './facts.ts';
import type { SimulatedTime } from './time.ts';

/** How often each kind writes first, and how likely they are to keep a conversation going. */
const KINDS = {
  quiet: { firstWordsADay: 0.4, goesOn: 0.15 },
  talkative: { firstWordsADay: 3, goesOn: 0.5 },
  silent: undefined,
};

export type OwnerKind = keyof typeof KINDS;
export const OWNER_KINDS = Object.keys(KINDS) as OwnerKind[];

/** The owner is about from this hour, for this many. */
const UP = { from: 8, hours: 15 };
const CORRECTING = 0.04;
const APPROVING = 0.7;

export const name = 'owner';
export const inject = ['persona', 'time', 'dice', 'conversation', 'outbox'];

export function apply(ctx: Context, { kind, world }: { kind: OwnerKind; world: SimulatedTime }) {
  const { time, dice, outbox } = ctx;
  const lines = ctx.persona.pick(LINES);
  const corrections = [...lines.corrections];
  const habits = KINDS[kind];
  if (!habits) return;

  function after(delay: number, happen: () => void) {
    const due = time.now() + delay;
    const sinceUp = hoursBetween(UP.from, time.hour(due));
    const asleep = sinceUp < UP.hours ? 0 : (24 - sinceUp + dice.roll()) * HOUR;
    world.at(Math.round((due + asleep) / SECOND) * SECOND, happen);
  }

  const say = (text: string) => ctx.conversation.hear({ from: OWNER, text });

  function answer() {
    const correction = dice.roll() < CORRECTING ? corrections.shift() : undefined;
    say(correction ?? dice.pick(lines.answers));
  }

  const writeFirstSometime = () =>
    after((-Math.log(1 - dice.roll()) * DAY) / habits.firstWordsADay, () => {
      const { question } = dice.pick(ctx.persona.pick(LORE).facts);
      say(dice.pick([question, dice.pick(lines.openings), dice.pick(lines.openings)]));
      writeFirstSometime();
    });

  ctx.on('message/said', ({ to, replyTo, notice }) => {
    if (to !== OWNER || notice) return;

    if (!replyTo) after(dice.between(5 * MINUTE, 3 * HOUR), answer);
    else if (dice.roll() < habits.goesOn) after(dice.between(MINUTE, 5 * MINUTE), answer);
  });

  ctx.on('outbox/added', ({ id }) =>
    after(dice.between(HOUR, 2 * DAY), () => {
      if (!outbox.pending().some((draft) => draft.id === id)) return;

      if (dice.roll() < APPROVING) outbox.approve(id);
      else outbox.reject(id, dice.pick(lines.rejections));
    }),
  );

  writeFirstSometime();
}
