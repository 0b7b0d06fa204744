// A simulated owner, who replies, starts conversations, makes requests, decides on drafts and sends
// corrections.

import { allIntentions } from '../features/intentions/queries.ts';
import type { Context } from '../kernel.ts';
import { OWNER } from '../lib/audience.ts';
import { hoursBetween } from '../lib/calendar.ts';
import { createDraw, inTurn } from '../lib/deck.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../lib/units.ts';
import type { Said } from '../voice/messages.ts';
import { dataFor } from './data/index.ts';
import { WEB_CONTENT } from './facts.ts';
import { createRequests } from './owner-requests.ts';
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
/** The chance that they answer a reminder. */
const THANKS_CHANCE = 0.1;
/** The share of each way to start a conversation. */
const OPENING_SHARES = { request: 0.35, happening: 0.2, question: 0.15, smallTalk: 0.3 };
/** A new owner asks for a reminder within this time, so that the first day has a promise that is kept. */
const FIRST_REQUEST_MS = [HOUR, 5 * HOUR] as const;

export const name = 'owner';
export const inject = ['persona', 'time', 'dice', 'store', 'conversation', 'outbox'];

export function apply(
  ctx: Context,
  { kind, simulatedTime }: { kind: OwnerKind; simulatedTime: SimulatedTime },
) {
  const { time, dice, outbox } = ctx;
  const { owner: lines, requests, everyday } = dataFor(ctx.persona);
  const draw = createDraw(dice);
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

  /** After a request, or news of their own, they follow up with no more than an "ok". */
  let isSubjectClosed = false;

  function say(text: string, closesSubject = false) {
    isSubjectClosed = closesSubject;
    ctx.conversation.hear({ from: OWNER, text });
  }

  const acknowledge = () => say(draw(requests.acknowledgements), true);

  function answer() {
    const correction = dice.roll() < CORRECTION_CHANCE ? corrections.shift() : undefined;
    say(correction ?? draw(lines.answers));
  }

  /** They take turns, so that the same thing does not happen twice in a few days. */
  let nextHappening = Math.floor(dice.roll() * everyday.happenings.length);

  const asks = createRequests(ctx, { say: (text) => say(text, true), schedule });

  const openings = {
    request: asks.anything,
    question: () => say(dice.pick(ctx.persona.pick(WEB_CONTENT).facts).question),
    smallTalk: () => say(draw(lines.openings)),

    happening() {
      const { mention } = inTurn(everyday.happenings, nextHappening++);
      say(mention.replace('{day}', dice.pick(everyday.days).words), true);
    },
  };

  /** The gaps between openings are exponentially distributed. */
  const scheduleOpening = () =>
    schedule((-Math.log(1 - dice.roll()) * DAY) / habits.openingsPerDay, () => {
      const ways = Object.keys(openings) as (keyof typeof openings)[];
      openings[dice.pick(ways, (way) => OPENING_SHARES[way])]();
      scheduleOpening();
    });

  function answerQuestionIn(text: string) {
    const asked = everyday.happenings.find(({ questions }) => questions.includes(text));
    if (asked) say(dice.pick(asked.outcomes)[0], true);
    else answer();
  }

  /** Two messages in a row, such as an answer and its report, get one follow-up. */
  let isTyping = false;

  function perhaps(chance: number, action: () => void) {
    if (isTyping || dice.roll() >= chance) return;

    isTyping = true;
    schedule(dice.between(MINUTE, 5 * MINUTE), () => {
      isTyping = false;
      action();
    });
  }

  const react = ({ text, replyTo, intention: id }: Said) => {
    if (replyTo) return perhaps(habits.followUpChance, isSubjectClosed ? acknowledge : answer);

    const intention = allIntentions(ctx.store).find((one) => one.id === id);
    if (!intention || intention.kind === 'ask_after') {
      return schedule(dice.between(5 * MINUTE, 3 * HOUR), () => answerQuestionIn(text));
    }
    perhaps(intention.kind === 'remind' ? THANKS_CHANCE : habits.followUpChance, acknowledge);
  };

  ctx.on('message/said', (said) => {
    if (said.to === OWNER && !said.notice) react(said);
  });

  ctx.on('outbox/added', ({ id }) =>
    schedule(dice.between(HOUR, 2 * DAY), () => {
      if (!outbox.pending().some((draft) => draft.id === id)) return;

      if (dice.roll() < APPROVAL_CHANCE) outbox.approve(id);
      else outbox.reject(id, dice.pick(lines.rejections));
    }),
  );

  schedule(dice.between(...FIRST_REQUEST_MS), asks.reminderSoon);
  scheduleOpening();
}
