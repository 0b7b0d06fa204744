// Decides who is answered next, and when. The owner comes first. Guests share a quota of the day's
// ceilings.
import type { Context } from '../../kernel.ts';
import { audienceOf, OWNER, type Speaker } from '../../lib/audience.ts';
import { createCooldowns } from '../../lib/cooldowns.ts';
import { backoff, sum } from '../../lib/math.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../lib/units.ts';
import type { Heard } from '../../voice/messages.ts';
import { isUrgent } from './danger.ts';
import { REPLY_QUOTAS, type ReplyQuotas } from './state.ts';

/** The unanswered messages of one speaker, which get one answer together. */
export interface PendingReply {
  speaker: Speaker;
  /** Opening their attachments replaces these with their later versions. */
  messages: Heard[];
  dueAt: number;
}

/** A reply waits for further messages until either time has passed: since the last one, or since the first. */
const WAIT_MS = { afterLast: 3 * SECOND, afterFirst: 20 * SECOND };
/** The share of each ceiling that all guests together may use, and that one guest may. */
const GUEST_QUOTA = { all: 0.25, each: 0.125 };

/** The act that answers a person in danger. */
export const URGENT_REPLY = 'urgent_reply';

export type ReplyQueue = ReturnType<typeof createReplyQueue>;

export function createReplyQueue(ctx: Context) {
  const { time, budget } = ctx;
  const saved = ctx.store.open(REPLY_QUOTAS);
  const cooldowns = createCooldowns<Speaker>(time.now);

  function quotas(): ReplyQuotas {
    const { replies } = saved.get();
    return replies.day === time.date() ? replies : { day: time.date(), used: {}, told: [] };
  }

  function changeQuotas(changes: Partial<ReplyQuotas>) {
    saved.update((state) => (state.replies = { ...quotas(), ...changes }));
  }

  /** A message with a missing or future time is due at once. */
  function sentAt(message?: Heard): number {
    const at = Date.parse(message?.receivedAt ?? message?.at ?? '');
    return at <= time.now() ? at : 0;
  }

  const isAwaited = ({ awaitedUntil = '' }: Heard) => Date.parse(awaitedUntil) > time.now();

  /** An awaited message shares its answer only with earlier ones that nobody waits for elsewhere. */
  function firstTurnOf(pending: PendingReply): PendingReply {
    const { messages } = pending;
    const index = messages.findIndex(isAwaited);
    if (index < 0) return pending;

    const joinsEarlier = messages.slice(0, index).every(({ awaitedUntil }) => awaitedUntil);
    return { ...pending, messages: messages.slice(0, joinsEarlier ? index + 1 : index) };
  }

  function pendingReplyOf(speaker: Speaker, messages: Heard[]): PendingReply {
    const dueAt = Math.min(
      messages.some(isAwaited) ? 0 : Infinity,
      sentAt(messages.at(-1)) + WAIT_MS.afterLast,
      sentAt(messages[0]) + WAIT_MS.afterFirst,
    );
    return { speaker, messages, dueAt: Math.max(dueAt, cooldowns.until(speaker)) };
  }

  function allPending(): PendingReply[] {
    const bySpeaker = new Map<Speaker, Heard[]>();
    for (const message of ctx.conversation.waiting()) {
      bySpeaker.set(message.from, [...(bySpeaker.get(message.from) ?? []), message]);
    }

    return [...bySpeaker].map(([speaker, messages]) => pendingReplyOf(speaker, messages));
  }

  const urgent = () => allPending().filter(({ messages }) => isUrgent(ctx, messages));

  /** It leaves a person in danger to the urgent act, unless that is switched off. */
  function ordinary(): PendingReply[] {
    const hasUrgentAct = ctx.acts.get(URGENT_REPLY) !== undefined;
    return allPending().filter(({ messages }) => !hasUrgentAct || !isUrgent(ctx, messages));
  }

  function next(): PendingReply | undefined {
    const pending = ordinary().map(firstTurnOf);
    const isOwnerDueSoon = ({ speaker, dueAt }: PendingReply) =>
      speaker === OWNER && dueAt <= time.now() + WAIT_MS.afterLast;
    return pending.find(isOwnerDueSoon) ?? pending.sort((a, b) => a.dueAt - b.dueAt)[0];
  }

  function hasQuota(speaker: Speaker): boolean {
    if (speaker === OWNER) return true;

    const { used } = quotas();
    const isWithinQuota =
      sum(Object.values(used)) < GUEST_QUOTA.all && (used[speaker] ?? 0) < GUEST_QUOTA.each;
    return isWithinQuota && ctx.energy.affordsOnRequest(ctx.engine.usualCost('deep'));
  }

  /** Runs `work`, and counts its cost against a guest's quota whether or not it succeeds. */
  async function withQuota<T>(speaker: Speaker, work: () => Promise<T>): Promise<T> {
    const meter = { usd: 0, calls: 0 };
    try {
      const result = await budget.track(meter, work);
      cooldowns.clear(speaker);
      return result;
    } finally {
      const { used } = quotas();
      const shareOf = (unit: 'usd' | 'calls') => meter[unit] / budget.ceiling[unit] || 0;
      const total = (used[speaker] ?? 0) + Math.max(shareOf('usd'), shareOf('calls'));
      if (speaker !== OWNER) changeQuotas({ used: { ...used, [speaker]: total } });
    }
  }

  function retryLater(speaker: Speaker) {
    cooldowns.failed(speaker, (failures) => backoff(failures, 10 * MINUTE, DAY));
  }

  const retrySoon = (speaker: Speaker) => cooldowns.pause(speaker, WAIT_MS.afterFirst);

  /** The messages keep waiting. The speaker gets the notice once a day, which needs no model call. */
  function deferToTomorrow({ speaker, messages }: PendingReply, notice: string) {
    const { told } = quotas();
    cooldowns.pause(speaker, (24 - time.hour()) * HOUR + SECOND);
    if (told.includes(speaker)) return;

    changeQuotas({ told: [...told, speaker] });
    ctx.outlets.send({ to: audienceOf(speaker), text: notice, answers: messages, notice: true });
  }

  ctx.on('budget/eased', () => {
    const { told } = quotas();
    const resumed = told.filter(hasQuota);

    for (const speaker of resumed) cooldowns.clear(speaker);
    if (resumed.length > 0) changeQuotas({ told: told.filter((one) => !resumed.includes(one)) });
  });

  return { next, urgent, ordinary, hasQuota, withQuota, retrySoon, retryLater, deferToTomorrow };
}
