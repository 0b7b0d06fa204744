// Makes a chat app a channel: it finds the chat, splits a long text, and paces the parts.

import type { Context } from '../../../kernel.ts';
import { type Audience, isGroup, OWNER } from '../../../lib/audience.ts';
import { Fault } from '../../../lib/fault.ts';
import { splitText } from '../../../lib/split.ts';
import { t } from '../../../lib/translate.ts';
import type { Channel, Outgoing } from '../../../voice/channel.ts';
import type { Draft } from '../../../voice/state.ts';
import type { Members } from './members.ts';
import type { Progress } from './progress.ts';
import type { ChatApp, ChatPart } from './types.ts';

/** A draft is named by this much of its id in a command that is typed. */
const SHORT_ID_LENGTH = 6;

export function channelFor(ctx: Context, app: ChatApp, members: Members, progress: Progress) {
  const { time } = ctx;
  const say = ctx.persona.locale.chat;
  const lastSentAt = new Map<string, number>();

  function lacks(): string | undefined {
    const unpaired = t`No owner is paired. Run "hh pair", and send its code to the bot.`;
    const isForOwner = ctx.config.outbound.toOwner.channel === app.name;
    return app.lacks?.() ?? (isForOwner && !members.hasOwner() ? unpaired : undefined);
  }

  async function chatFor(to: Audience): Promise<string> {
    const address = members.addressOf(to);
    if (address) return address.chat ?? app.chatOf(address.who);

    // A message for an owner who is not yet paired waits for them.
    if (to === OWNER) throw new Fault('setup', t`no owner is paired. Run "hh pair".`);
    throw new Fault('rejected', t`it reaches only the owner and the guests, not "${to}".`);
  }

  function partsOf(text: string): string[] {
    const { maxLength } = app;
    const escaped = (part: string) => app.escape?.(part) ?? part;

    return splitText(text, maxLength)
      .flatMap((part) =>
        escaped(part).length > maxLength ? splitText(part, maxLength >> 1) : part,
      )
      .map(escaped);
  }

  async function sendPart(part: ChatPart) {
    const { minIntervalMs = 0 } = app;
    const dueAt = (lastSentAt.get(part.chat) ?? 0) + minIntervalMs;
    if (dueAt > time.now()) await time.sleep(Math.min(minIntervalMs, dueAt - time.now()));

    await app.send(part);
    lastSentAt.set(part.chat, time.now());
  }

  /** Only the last part has the buttons, so a draft is fully shown before it can be approved. */
  async function send({ id, to, text, chat: given }: Outgoing, buttons?: ChatPart['buttons']) {
    const missing = app.lacks?.();
    if (missing) throw new Fault('token', missing);

    const chat = given ?? (await chatFor(to));
    const parts = partsOf(text);

    for (let index = progress.partsSent(id); index < parts.length; index++) {
      const isLast = index === parts.length - 1;
      const part = { id: `${id}-${index}`, chat, isGroup: isGroup(to), text: `${parts[index]}` };
      await sendPart(isLast && buttons ? { ...part, buttons } : part);

      if (parts.length > 1) progress.setPartsSent(id, isLast ? undefined : index + 1);
      if (!isLast) ctx.store.flush();
    }
  }

  function offer({ id, title, text }: Draft) {
    const shown = { id, to: OWNER, text: `${title}\n\n${text}` };
    if (!app.hasButtons) {
      const howTo = say.howToDecide(id.slice(0, SHORT_ID_LENGTH));
      return send({ ...shown, text: `${shown.text}\n\n${howTo}` });
    }

    return send(shown, [
      { label: say.approve, command: `/approve ${id}` },
      { label: say.reject, command: `/reject ${id}` },
    ]);
  }

  const channel: Channel = {
    name: app.name,
    idempotentFor: app.idempotentFor,
    lacks,
    offer,
    send: (message) => send(message),
    typing: async (to, chat) => app.typing?.(chat ?? (await chatFor(to))),
  };
  return channel;
}
