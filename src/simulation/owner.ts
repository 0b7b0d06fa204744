// A simulated owner, who replies, starts conversations, decides on drafts and sends corrections.
import type { Context } from '../kernel.ts';
import { OWNER } from '../lib/audience.ts';
import { hoursBetween } from '../lib/calendar.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../lib/units.ts';
import { dataFor } from './data/index.ts';
import { WEB_CONTENT } from './facts.ts';
import type { SimulatedTime } from './time.ts';

/** How often each kind of owner starts a conversation, and the chance that they answer a reply. */
const HABITS = {
  quiet: { openingsPerDay: 0.4, followUpChance: 0.15 },
  talkative: { openingsPerDay: 3, followUpChance: 0.5 },
  silent: undefined,
};

export type OwnerKind = keyof typeof HABITS;
export const OWNER_KINDS = Object.keys(HABITS) as OwnerKind[];

const WAKE_HOUR = 8;
const AWAKE_HOURS = 15;
const CORRECTION_CHANCE = 0.04;
const APPROVAL_CHANCE = 0.7;

export const name = 'owner';
export const inject = ['persona', 'time', 'dice', 'conversation', 'outbox'];

export function apply(
  ctx: Context,
  { kind, simulatedTime }: { kind: OwnerKind; simulatedTime: SimulatedTime },
) {
  const { time, dice, outbox } = ctx;
  const lines = dataFor(ctx.persona).owner;
  const corrections = [...lines.corrections];
  const habits = HABITS[kind];
  if (!habits) return;

  /** Runs an action after a delay. If the owner is asleep by then, runs it in their first hour awake. */
  function schedule(delayMs: number, action: () => void) {
    const due = time.now() + delayMs;
    const hoursAwake = hoursBetween(WAKE_HOUR, time.hour(due));
    const sleepDelayMs = hoursAwake < AWAKE_HOURS ? 0 : (24 - hoursAwake + dice.roll()) * HOUR;
    simulatedTime.at(Math.round((due + sleepDelayMs) / SECOND) * SECOND, action);
  }

  const say = (text: string) => ctx.conversation.hear({ from: OWNER, text });

  function answer() {
    const correction = dice.roll() < CORRECTION_CHANCE ? corrections.shift() : undefined;
    say(correction ?? dice.pick(lines.answers));
  }

  /** The gaps between openings are exponentially distributed. */
  const scheduleOpening = () =>
    schedule((-Math.log(1 - dice.roll()) * DAY) / habits.openingsPerDay, () => {
      const { question } = dice.pick(ctx.persona.pick(WEB_CONTENT).facts);
      say(dice.pick([question, dice.pick(lines.openings), dice.pick(lines.openings)]));
      scheduleOpening();
    });

  ctx.on('message/said', ({ to, replyTo, notice }) => {
    if (to !== OWNER || notice) return;

    if (!replyTo) {
      schedule(dice.between(5 * MINUTE, 3 * HOUR), answer);
    } else if (dice.roll() < habits.followUpChance) {
      schedule(dice.between(MINUTE, 5 * MINUTE), answer);
    }
  });

  ctx.on('outbox/added', ({ id }) =>
    schedule(dice.between(HOUR, 2 * DAY), () => {
      if (!outbox.pending().some((draft) => draft.id === id)) return;

      if (dice.roll() < APPROVAL_CHANCE) outbox.approve(id);
      else outbox.reject(id, dice.pick(lines.rejections));
    }),
  );

  scheduleOpening();
}
