// The door to other people. One function sends, so approval, quiet hours and audience hold for
// every channel. A simulation keeps the record and sends nothing.

import type { Heard } from '../features/conversation/inbox.ts';
import type { Context } from '../kernel.ts';
import { type Audience, mayHear, OWNER, PUBLIC } from '../lib/audience.ts';
import { hoursBetween, hoursOf } from '../lib/calendar.ts';
import { Fault } from '../lib/fault.ts';
import { leakIn, saysSomething } from '../lib/leaks.ts';
import { inherit, type Stamped } from '../lib/origin.ts';
import { createRegistry, type Registry } from '../lib/registry.ts';
import { plain } from '../lib/text.ts';
import { HOUR, SECOND } from '../lib/units.ts';
import { type Channel, createDeliveries, type Delivery } from './deliveries.ts';

export interface Message {
  to: Audience;
  text: string;
  /** The records that it draws on, all of which the listener must be allowed to hear. */
  from?: readonly Stamped[];
  /** The messages that it answers. Without any, it starts a conversation. */
  answers?: readonly Heard[];
  /** It leaves those messages waiting for their real answer. */
  notice?: true;
}

export interface Outlets {
  channels: Registry<Channel>;
  /** What is for the public becomes a draft. What is unprompted is not sent in the quiet hours. */
  send(message: Message): 'sent' | 'drafted' | 'quiet';
  isQuiet(): boolean;
  /** The most characters that the channel to this listener takes. */
  maxLength(to: Audience): number;
  /** Shows the sender of a message that it is typing, until the returned function is called. */
  typing(message: Heard): () => void;
  /** Sends whatever is due, and says when something next will be. */
  deliver(): Promise<void>;
  nextAt(): number;
}

declare module '../kernel.ts' {
  interface Services {
    outlets: Outlets;
  }
}

/** Sends nowhere: what it says is in `messages.jsonl`, where `hh chat` and `hh watch` find it. */
const LOCAL = 'cli';
const TYPING_EVERY = 4 * SECOND;

export const name = 'outlets';
export const inject = [
  ...['config', 'persona', 'store', 'time', 'net', 'health'],
  ...['conversation', 'outbox'],
];

export function apply(ctx: Context) {
  const { time, outbox } = ctx;
  const { toOwner, toWorld, quietHours } = ctx.config.outbound;
  const say = ctx.persona.words.outbox;
  const registry = createRegistry<Channel>(ctx, 'channel', { methods: ['send'] });
  const channels = registry(ctx);
  const deliveries = createDeliveries(ctx, { channels, quietUntil, giveUp });

  function quietUntil(): number {
    if (!quietHours) return 0;

    const [from = 0, to = 0] = quietHours.map(hoursOf);
    const isQuiet = hoursBetween(from, time.hour()) < hoursBetween(from, to);
    return isQuiet ? Math.ceil(time.now() + hoursBetween(time.hour(), to) * HOUR) : 0;
  }

  function channelFor(to: Audience, via?: string): string {
    if (to === PUBLIC) return toWorld.channel;
    return via ?? (to === OWNER ? toOwner.channel : to.slice(0, to.indexOf(':')));
  }

  function enqueue(delivery: Omit<Delivery, 'tries'>) {
    if (delivery.channel !== LOCAL && !time.simulated) deliveries.add(delivery);
  }

  function giveUp({ id, to, text, channel }: Delivery, why: string) {
    outbox.add({
      kind: 'resend',
      title: say.resend(channel, why),
      text,
      data: { id, to, channel },
    });
  }

  function dispatch({ to, text, answers, notice }: Message, unprompted: boolean) {
    const replyTo = notice ? undefined : answers?.map(({ id }) => id);
    const { id } = ctx.conversation.record({ to, text, replyTo, notice });
    enqueue({ id, to, text, unprompted, channel: channelFor(to, answers?.at(-1)?.via) });
  }

  function send(message: Message) {
    const { to, from = [], answers = [] } = message;
    const text = plain(message.text).trim();
    const stamp = inherit(from);

    const flaw = saysSomething(text) ? leakIn(text) : 'nothing';
    if (flaw) throw new Fault('invalid', `This is not speech, and was not sent: it holds ${flaw}.`);
    if (!mayHear(to, stamp.audience) || answers.some((heard) => heard.from !== to)) {
      throw new Fault('refused', `It draws on something that ${to} may not hear.`);
    }

    if (to === PUBLIC && !toWorld.autonomous) {
      outbox.add({ kind: 'post', title: say.post(toWorld.channel), text, from: stamp.from });
      return 'drafted';
    }

    const unprompted = answers.length === 0;
    if (unprompted && quietUntil() > 0) return 'quiet';

    dispatch({ ...message, text, answers: unprompted ? undefined : answers }, unprompted);
    return 'sent';
  }

  function typing({ from, via }: Heard) {
    const channel = time.simulated ? undefined : channels.get(channelFor(from, via));
    const done = new AbortController();

    async function show() {
      while (channel?.typing && !done.signal.aborted) {
        await channel.typing(from);
        await time.sleep(TYPING_EVERY, done.signal);
      }
    }

    // If the channel is down, the answer itself will say so.
    show().catch(() => {});
    return () => done.abort();
  }

  channels.define({ name: LOCAL, send() {} });

  outbox.kinds.define({
    name: 'post',
    approved({ text }) {
      dispatch({ to: PUBLIC, text }, false);
      return toWorld.channel === LOCAL ? say.recorded : say.goesTo(toWorld.channel);
    },
  });

  outbox.kinds.define({
    name: 'resend',
    approved({ text, data }) {
      const delivery = data as Pick<Delivery, 'id' | 'to' | 'channel'>;
      enqueue({ ...delivery, text });
      return say.goesTo(delivery.channel);
    },
  });

  ctx.on('outbox/added', ({ id, kind }) => {
    const channel = toOwner.channel;
    if (kind === 'resend' || !channels.get(channel)?.offer) return;

    enqueue({ id, to: OWNER, text: '', channel, draft: id, unprompted: true });
  });

  const shared = {
    send,
    typing,
    deliver: deliveries.deliver,
    nextAt: deliveries.nextAt,
    isQuiet: () => quietUntil() > 0,
    maxLength: (to: Audience) => channels.get(channelFor(to))?.maxLength ?? Infinity,
  };
  ctx.provide('outlets', (owner) => ({ ...shared, channels: registry(owner) }));
}
