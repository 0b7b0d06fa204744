// Messages on their way down a channel. Each is marked on the disk before it is sent, so a send
// that fails is tried again, and one whose fate is unknown is never blindly repeated.

import type { Context } from '../kernel.ts';
import type { Audience } from '../lib/audience.ts';
import { codeOf, Fault, messageOf } from '../lib/fault.ts';
import { backoff } from '../lib/math.ts';
import type { Registry } from '../lib/registry.ts';
import { didYouMean } from '../lib/text.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../lib/units.ts';
import { asAmount, valueAt } from '../lib/validate.ts';
import type { Store } from '../store/store.ts';
import type { Draft } from './queries.ts';

export interface Outgoing {
  /** The same on every try. */
  id: string;
  /** "owner", "public", or a guest as "channel:id". */
  to: Audience;
  text: string;
}

export interface Channel {
  name: string;
  /**
   * Throws if it was not sent, and is then tried again, after the error's `retryAfterMs` if it has
   * one. The error's `code` may say "rejected", for a text that will never be taken, or "unknown".
   */
  send(message: Outgoing): unknown;
  /** Shows that an answer is being written. It is called every few seconds. */
  typing?(to: Audience): unknown;
  /** Shows the owner a draft, with a way to approve or reject it. */
  offer?(draft: Draft): unknown;
  /** For `hh doctor`: what must be set up before it can send, as a sentence. */
  lacks?(): string | undefined;
  /** For how many milliseconds the other side knows a repeated `id`, and ignores it. */
  idempotentFor?: number;
  /** The most characters that it takes. */
  maxLength?: number;
}

export interface Delivery extends Outgoing {
  channel: string;
  /** It starts a conversation, and so waits out the quiet hours. */
  unprompted?: boolean;
  /** Set when it only offers the draft with this id. */
  draft?: string;
  tries: number;
  notBefore?: string;
  /** When the first try began that may have got through. */
  inDoubtSince?: string;
}

interface Needs {
  channels: Registry<Channel>;
  /** The time, now or later, from which it may start a conversation. */
  quietUntil(): number;
  /** Hands the owner what cannot be tried again. */
  giveUp(delivery: Delivery, why: string): void;
}

/** A try may take about this long, and must end while its id is still known. */
const LONGEST_TRY = 2 * MINUTE;
/** It never waits longer for a try, so one that is further off was set by another clock. */
const LONGEST_WAIT = DAY;
/** The failures after which the other side may have the message all the same. */
const IN_DOUBT = ['unknown', 'timeout', 'stuck', 'stopped', 'dropped', 'too-large'];

export const deliveriesDoc = (store: Store) =>
  store.doc('deliveries.json', { deliveries: [] as Delivery[] });

export function createDeliveries(ctx: Context, { channels, quietUntil, giveUp }: Needs) {
  const { store, time, health } = ctx;
  const doc = deliveriesDoc(store);
  const all = () => doc.get().deliveries;

  const add = (delivery: Omit<Delivery, 'tries'>) =>
    doc.update((state) => state.deliveries.push({ ...delivery, tries: 0 }));

  const remove = (delivery: Delivery) =>
    doc.update((state) => (state.deliveries = all().filter((other) => other !== delivery)));

  function change(delivery: Delivery, changes: Partial<Delivery>) {
    Object.assign(delivery, changes);
    doc.touch();
  }

  function dueAt({ notBefore = '', unprompted }: Delivery): number {
    const retryAt = Date.parse(notBefore);
    const isBelievable = retryAt <= time.now() + LONGEST_WAIT + MINUTE;
    return Math.max(isBelievable ? retryAt : 0, unprompted ? quietUntil() : 0);
  }

  /** The first in each line, so that a person gets their answers in order. */
  function heads(): Delivery[] {
    const lineOf = ({ channel, to, unprompted }: Delivery) => `${channel} ${to} ${unprompted}`;
    return [
      ...new Map(
        all()
          .toReversed()
          .map((one) => [lineOf(one), one]),
      ).values(),
    ];
  }

  function transmit({ id, to, text, draft, channel: wanted }: Delivery) {
    const channel = channels.get(wanted);
    if (!channel) {
      const known = channels.all().map((one) => one.name);
      throw new Fault('setup', `no plugin defines it.${didYouMean(wanted, known)}`);
    }
    if (!draft) return channel.send({ id, to, text });

    const offered = ctx.outbox.pending().find((one) => one.id === draft);
    return offered && channel.offer?.(offered);
  }

  function abandon(delivery: Delivery, why: string) {
    remove(delivery);
    if (!delivery.draft) giveUp(delivery, why);
  }

  function isSafeToRepeat({ channel, inDoubtSince }: Delivery): boolean {
    if (!inDoubtSince) return true;

    // After a clock set back there is no telling how long ago that was.
    const age = time.now() - Date.parse(inDoubtSince);
    return age >= 0 && age + LONGEST_TRY < (channels.get(channel)?.idempotentFor ?? 0);
  }

  function failed(delivery: Delivery, error: unknown, doubtBefore: string | undefined) {
    const [code, cause] = [codeOf(error), ctx.net.scrub(messageOf(error))];
    const asked = asAmount(
      valueAt(error, 'retryAfterMs') ?? valueAt(error, 'details', 'retryAfterMs'),
    );
    const isInDoubt = IN_DOUBT.includes(code) && !valueAt(error, 'details', 'unsent');
    const wait = Math.min(LONGEST_WAIT, asked ?? backoff(delivery.tries, 15 * SECOND, 2 * HOUR));

    change(delivery, {
      notBefore: time.iso(time.now() + wait + SECOND),
      inDoubtSince: isInDoubt ? delivery.inDoubtSince : doubtBefore,
    });
    if (code !== 'stopped') {
      health.report(
        `channel ${delivery.channel}`,
        `Channel ${delivery.channel} is failing: ${cause}`,
      );
    }

    if (code === 'rejected') abandon(delivery, cause);
    else if (!isSafeToRepeat(delivery)) abandon(delivery, ctx.persona.words.outbox.inDoubt);
  }

  async function attempt(delivery: Delivery) {
    if (!isSafeToRepeat(delivery)) return abandon(delivery, ctx.persona.words.outbox.inDoubt);

    const { inDoubtSince, tries } = delivery;
    change(delivery, { inDoubtSince: inDoubtSince ?? time.iso(), tries: tries + 1 });
    try {
      store.flush();
    } catch (error) {
      // This try never began, so it leaves no doubt.
      change(delivery, { inDoubtSince, tries });
      throw error;
    }

    try {
      await time.unlessStuck('sending', transmit(delivery));
      remove(delivery);
      health.clear(`channel ${delivery.channel}`);
    } catch (error) {
      failed(delivery, error, inDoubtSince);
    }
  }

  async function deliverDue() {
    const next = () => heads().find((delivery) => dueAt(delivery) <= time.now());
    if (next()) store.claim();

    for (let delivery = next(); delivery && !time.stopping.aborted; delivery = next()) {
      await attempt(delivery);
      store.flush();
    }
  }

  // One round at a time, or the second would take a send under way for one that was cut short.
  let round = Promise.resolve();
  function deliver() {
    round = round.then(deliverDue, deliverDue);
    return round;
  }

  return { add, deliver, nextAt: () => Math.min(...heads().map(dueAt)) };
}
