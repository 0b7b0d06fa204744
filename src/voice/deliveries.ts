// The queue of messages that wait to be sent. Each try is recorded on the disk first, so a failed
// send is retried, and a send with an unknown result is repeated only where that is safe.

import type { Context } from '../kernel.ts';
import { codeOf, Fault, messageOf } from '../lib/fault.ts';
import { backoff } from '../lib/math.ts';
import type { Registry } from '../lib/registry.ts';
import { didYouMean } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../lib/units.ts';
import { asNonNegative, valueAt } from '../lib/validate.ts';
import type { Channel } from './channel.ts';
import { DELIVERIES, type Delivery } from './state.ts';

interface Dependencies {
  channels: Registry<Channel>;
  /** When the present quiet hours end, or 0 outside them. */
  quietUntil(): number;
  /** Hands a message that cannot be retried to the owner. */
  giveUp(delivery: Delivery, why: string): void;
}

/** A retry must finish while the other side still knows its id. It may take this long. */
const MAX_TRY_MS = 2 * MINUTE;
/** The longest wait for a retry. A saved time further ahead means that the clock was set back. */
const MAX_WAIT_MS = DAY;
/** After these failures the message may have arrived all the same. */
const UNKNOWN_RESULTS = ['unknown', 'timeout', 'stuck', 'stopped', 'dropped', 'too-large'];

export function createDeliveries(ctx: Context, { channels, quietUntil, giveUp }: Dependencies) {
  const { store, time, health } = ctx;
  const { inDoubt } = ctx.persona.locale.story.outbox;
  const saved = store.open(DELIVERIES);
  const all = () => saved.get().deliveries;

  const add = (delivery: Omit<Delivery, 'tries'>) =>
    saved.update((state) => state.deliveries.push({ ...delivery, tries: 0 }));

  const remove = (delivery: Delivery) =>
    saved.update((state) => (state.deliveries = all().filter((other) => other !== delivery)));

  function change(delivery: Delivery, changes: Partial<Delivery>) {
    Object.assign(delivery, changes);
    saved.touch();
  }

  function dueAt({ notBefore = '', unprompted }: Delivery): number {
    const retryAt = Date.parse(notBefore);
    const isPlausible = retryAt <= time.now() + MAX_WAIT_MS + MINUTE;
    return Math.max(isPlausible ? retryAt : 0, unprompted ? quietUntil() : 0);
  }

  /** The oldest delivery for each destination, so that a person gets their answers in order. */
  function queueHeads(): Delivery[] {
    const heads = new Map<string, Delivery>();
    for (const delivery of all().toReversed()) {
      heads.set(`${delivery.channel} ${delivery.to} ${delivery.unprompted}`, delivery);
    }
    return [...heads.values()];
  }

  function transmit({ id, to, text, chat, draft, channel: name }: Delivery) {
    const channel = channels.get(name);
    if (!channel) {
      const known = channels.all().map((one) => one.name);
      throw new Fault('setup', t`no plugin defines it.${didYouMean(name, known)}`);
    }
    if (!draft) return channel.send({ id, to, text, ...(chat && { chat }) });

    const offered = ctx.outbox.pending().find((one) => one.id === draft);
    return offered && channel.offer?.(offered);
  }

  function abandon(delivery: Delivery, why: string) {
    remove(delivery);
    if (!delivery.draft) giveUp(delivery, why);
  }

  function isSafeToRepeat({ channel, inDoubtSince }: Delivery): boolean {
    if (!inDoubtSince) return true;

    // A negative age means that the clock was set back, so the real age is unknown.
    const age = time.now() - Date.parse(inDoubtSince);
    return age >= 0 && age + MAX_TRY_MS < (channels.get(channel)?.idempotentFor ?? 0);
  }

  function handleFailure(delivery: Delivery, error: unknown, earlierDoubt: string | undefined) {
    const { channel, tries } = delivery;
    const code = codeOf(error);
    const cause = ctx.net.scrub(messageOf(error));
    const requestedWait = asNonNegative(
      valueAt(error, 'retryAfterMs') ?? valueAt(error, 'details', 'retryAfterMs'),
    );
    const mayHaveArrived = UNKNOWN_RESULTS.includes(code) && !valueAt(error, 'details', 'unsent');
    const wait = Math.min(MAX_WAIT_MS, requestedWait ?? backoff(tries, 15 * SECOND, 2 * HOUR));

    change(delivery, {
      notBefore: time.iso(time.now() + wait + SECOND),
      inDoubtSince: mayHaveArrived ? delivery.inDoubtSince : earlierDoubt,
    });
    if (code !== 'stopped') {
      health.report(`channel ${channel}`, t`Channel ${channel} is failing: ${cause}`);
    }

    if (code === 'rejected') abandon(delivery, cause);
    else if (!isSafeToRepeat(delivery)) abandon(delivery, inDoubt);
  }

  async function attempt(delivery: Delivery) {
    if (!isSafeToRepeat(delivery)) return abandon(delivery, inDoubt);

    const { inDoubtSince, tries } = delivery;
    change(delivery, { inDoubtSince: inDoubtSince ?? time.iso(), tries: tries + 1 });
    try {
      store.flush();
    } catch (error) {
      // Nothing was sent, so this try does not count.
      change(delivery, { inDoubtSince, tries });
      throw error;
    }

    try {
      await time.unlessStuck('sending', transmit(delivery));
      remove(delivery);
      health.clear(`channel ${delivery.channel}`);
    } catch (error) {
      handleFailure(delivery, error, inDoubtSince);
    }
  }

  async function deliverDue() {
    const next = () => queueHeads().find((delivery) => dueAt(delivery) <= time.now());
    if (next()) store.claim();

    for (let delivery = next(); delivery && !time.stopping.aborted; delivery = next()) {
      await attempt(delivery);
      store.flush();
    }
  }

  // Runs one pass at a time. A second pass would take a send in progress for an interrupted one.
  let running = Promise.resolve();
  function deliver() {
    running = running.then(deliverDue, deliverDue);
    return running;
  }

  return { add, deliver, nextAt: () => Math.min(...queueHeads().map(dueAt)) };
}
