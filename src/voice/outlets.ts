// Sends messages to people. Every message goes through `send`, so approval, quiet hours and
// audience are enforced for every channel.

import type { Context } from '../kernel.ts';
import { type Audience, audienceOf, mayHear, OWNER, PUBLIC } from '../lib/audience.ts';
import { hoursBetween, hoursOf } from '../lib/calendar.ts';
import { Fault } from '../lib/fault.ts';
import { leakIn, saysSomething } from '../lib/leaks.ts';
import { inherit, type Stamped } from '../lib/origin.ts';
import { createRegistry, type Registry } from '../lib/registry.ts';
import { didYouMean, plain } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import { HOUR, SECOND } from '../lib/units.ts';
import { type Channel, SHIPPED_CHANNELS } from './channel.ts';
import { createDeliveries } from './deliveries.ts';
import type { Destination, Heard, Said } from './messages.ts';
import { type Delivery, type Draft, MESSAGES } from './state.ts';

export interface Message {
  to: Audience;
  text: string;
  /** The records that the text is based on. The listener must be allowed to hear all of them. */
  from?: readonly Stamped[];
  /** The messages that it answers. Without any, it starts a conversation. */
  answers?: readonly Heard[];
  /** It is only a notice: those messages still wait for their answer. */
  notice?: true;
  /** The intention that it belongs to, with the channel of the request. It is sent in the quiet hours too. */
  intention?: { id: string; via?: string };
  /** @internal It answers nothing, but the listener is waiting for it. It is sent in the quiet hours too. */
  isAwaited?: true;
  /** @internal For public speech that does not go to `outbound.toWorld`. `title` is that of its draft. */
  destination?: { channel: string; chat: string; title: string };
  /** Where the lines start that code added to the agent's words. */
  notesAt?: number;
}

export interface Outlets {
  channels: Registry<Channel>;
  /** A message to the public becomes a draft. An unprompted one is not sent in the quiet hours. */
  send(message: Message): 'sent' | 'drafted' | 'quiet';
  /** Whether it is the quiet hours now. */
  isQuiet(): boolean;
  /** The longest message that the channel to this listener accepts, in characters. */
  maxLength(to: Audience): number;
  /** Shows a typing indicator to the sender of a message, until the returned function is called. */
  typing(message: Heard): () => void;
  /** Sends every queued message that is due. */
  deliver(): Promise<void>;
  /** When the next queued message is due. */
  nextAt(): number;
  /** Reports each channel that the config names and no plugin defines. */
  checkChannels(): void;
}

export interface OutletsOptions {
  /** If false, messages are only recorded, and no channel is called. */
  usesChannels?: boolean;
}

declare module '../kernel.ts' {
  interface Services {
    outlets: Outlets;
  }
}

/** This channel sends nothing. `hh chat` and `hh watch` read the messages from `messages.jsonl`. */
const LOCAL_CHANNEL = 'cli';
const TYPING_INTERVAL_MS = 4 * SECOND;

export const name = 'outlets';
export const inject = ['config', 'persona', 'store', 'time', 'dice', 'net', 'health', 'outbox'];

export function apply(ctx: Context, { usesChannels = true }: OutletsOptions = {}) {
  const { time, outbox } = ctx;
  const { toOwner, toWorld } = ctx.config.outbound;
  const say = ctx.persona.locale.story.outbox;
  const channelsOf = createRegistry<Channel>(ctx, 'channel', { methods: ['send'] });
  const channels = channelsOf(ctx);
  const deliveries = createDeliveries(ctx, { channels, quietUntil, giveUp });

  function quietUntil(): number {
    const { quietHours } = ctx.config.outbound;
    if (!quietHours) return 0;

    const [from = 0, to = 0] = quietHours.map(hoursOf);
    const isQuiet = hoursBetween(from, time.hour()) < hoursBetween(from, to);
    return isQuiet ? Math.ceil(time.now() + hoursBetween(time.hour(), to) * HOUR) : 0;
  }

  /** `via` is the channel of the message that is answered. */
  function destinationOf(to: Audience, via?: string): Destination {
    if (to === PUBLIC) return { to, channel: toWorld.channel };
    return { to, channel: via ?? (to === OWNER ? toOwner.channel : to.slice(0, to.indexOf(':'))) };
  }

  function enqueue(delivery: Omit<Delivery, 'tries'>) {
    if (usesChannels && delivery.channel !== LOCAL_CHANNEL) deliveries.add(delivery);
  }

  function giveUp({ id, to, text, channel, chat }: Delivery, why: string) {
    const title = say.resend(channel, why);
    outbox.add({ kind: 'resend', title, text, data: { id, to, channel, chat } });
  }

  /** The message whose channel gets the answer. One from `hh ask` is the last choice, since that reads the log. */
  function addresseeOf({ answers }: Message): Heard | undefined {
    return answers?.findLast(({ awaitedUntil }) => !awaitedUntil) ?? answers?.at(-1);
  }

  /** A terminal may be closed by the time that an intention is kept, so the usual channel is used then. */
  function channelOf(message: Message): string | undefined {
    const via = message.intention?.via;
    return addresseeOf(message)?.via ?? (via === LOCAL_CHANNEL ? undefined : via);
  }

  function recordAndEnqueue(message: Message, unprompted: boolean) {
    const { to, text, answers, notice, notesAt } = message;
    const replyTo = notice ? undefined : answers?.map(({ id }) => id);
    const basedOn =
      unprompted && message.from?.length ? message.from.map(({ id }) => id) : undefined;
    const details = { replyTo, notice, notesAt, basedOn, intention: message.intention?.id };
    const said: Said = { id: ctx.dice.id(), at: time.iso(), to, text, ...details };

    ctx.store.open(MESSAGES).append(said);
    ctx.emit('message/said', said);

    const usual = { ...destinationOf(to, channelOf(message)), chat: addresseeOf(message)?.chat };
    const { channel, chat } = message.destination ?? usual;
    enqueue({ id: said.id, to, text, unprompted, channel, chat });
  }

  function send(message: Message) {
    const { to, from = [], answers = [] } = message;
    const text = plain(message.text).trim();
    const stamp = inherit(from);

    const flaw = saysSomething(text) ? leakIn(text) : 'nothing';
    if (flaw)
      throw new Fault('invalid', t`This is not speech, and was not sent: it holds ${flaw}.`);
    if (!mayHear(to, stamp.audience) || answers.some((heard) => audienceOf(heard.from) !== to)) {
      throw new Fault('refused', t`It draws on something that ${to} may not hear.`);
    }

    if (to === PUBLIC && !toWorld.autonomous) {
      const { destination: data } = message;
      const title = data?.title ?? say.post(toWorld.channel);
      outbox.add({ kind: 'post', title, text, from: stamp.from, data });
      return 'drafted';
    }

    const unprompted = answers.length === 0 && !message.intention && !message.isAwaited;
    if (unprompted && quietUntil() > 0) return 'quiet';

    recordAndEnqueue(
      { ...message, text, answers: answers.length > 0 ? answers : undefined },
      unprompted,
    );
    return 'sent';
  }

  function typing({ from, via, chat }: Heard) {
    const destination = destinationOf(audienceOf(from), via);
    const channel = usesChannels ? channels.get(destination.channel) : undefined;
    const done = new AbortController();

    async function showUntilDone() {
      while (channel?.typing && !done.signal.aborted) {
        await channel.typing(destination.to, chat);
        await time.sleep(TYPING_INTERVAL_MS, done.signal);
      }
    }

    // A failure is ignored here. If the channel is down, sending the answer reports it.
    showUntilDone().catch(() => {});
    return () => done.abort();
  }

  const maxLength = (to: Audience) =>
    channels.get(destinationOf(to).channel)?.maxLength ?? Infinity;

  function checkChannels() {
    const known = channels.all().map((channel) => channel.name);

    for (const [key, { channel }] of Object.entries({ toOwner, toWorld })) {
      if (!usesChannels || known.includes(channel)) continue;

      const cause = t`"outbound.${key}.channel" is "${channel}", which no plugin defines.`;
      ctx.health.report(
        `channel ${channel}`,
        cause + didYouMean(channel, [...known, ...SHIPPED_CHANNELS]),
      );
    }
  }

  const channelFor = ({ data }: Draft) =>
    (data as Message['destination'])?.channel ?? toWorld.channel;

  channels.define({ name: LOCAL_CHANNEL, send() {} });

  outbox.kinds.define({
    name: 'post',
    maxEditedLength: (draft) => channels.get(channelFor(draft))?.maxLength ?? Infinity,
    approved(draft) {
      const destination = draft.data as Message['destination'];
      recordAndEnqueue({ to: PUBLIC, text: draft.text, destination }, false);
      return channelFor(draft) === LOCAL_CHANNEL ? say.recorded : say.goesTo(channelFor(draft));
    },
  });

  outbox.kinds.define({
    name: 'resend',
    approved({ text, data }) {
      const delivery = data as Pick<Delivery, 'id' | 'to' | 'channel' | 'chat'>;
      enqueue({ ...delivery, text });
      return say.goesTo(delivery.channel);
    },
  });

  ctx.on('outbox/added', ({ id, kind }) => {
    const { channel } = toOwner;
    if (kind === 'resend' || !channels.get(channel)?.offer) return;

    enqueue({ id, to: OWNER, text: '', channel, draft: id, unprompted: true });
  });

  ctx.provide('outlets', (owner) => ({
    channels: channelsOf(owner),
    send,
    typing,
    checkChannels,
    deliver: deliveries.deliver,
    nextAt: deliveries.nextAt,
    isQuiet: () => quietUntil() > 0,
    maxLength,
  }));
}
