// Decides what becomes of each event from a chat app: a pairing, a command, a message to answer, a line
// that is only overheard, or nothing.

import type { Context } from '../../../kernel.ts';
import { audienceOf, OWNER, type Speaker } from '../../../lib/audience.ts';
import { withoutCredentials } from '../../../lib/credentials.ts';
import { sha256 } from '../../../lib/digest.ts';
import { codeOf, Fault, isFatal, messageOf } from '../../../lib/fault.ts';
import { createRateLimit } from '../../../lib/rate-limit.ts';
import { cut, oneLine } from '../../../lib/text.ts';
import { t } from '../../../lib/translate.ts';
import { HOUR } from '../../../lib/units.ts';
import type { Heard } from '../../../voice/messages.ts';
import type { Conversation } from '../conversation.ts';
import { changeGroup, groupOf, overhear, reviseOverheard } from '../groups/groups.ts';
import { MAX_OVERHEARD_LENGTH } from '../groups/state.ts';
import { fullText, isReaction } from '../message-text.ts';
import type { Revising } from '../revising.ts';
import { latestVersionOf } from '../versions.ts';
import { createCommands } from './commands.ts';
import { download } from './download.ts';
import { inboxIdOf, lineOf, nameOf } from './line.ts';
import type { Members } from './members.ts';
import { createPairing } from './pairing.ts';
import type { Progress } from './progress.ts';
import type { ChatApp, ChatEvent, ChatMessage } from './types.ts';

interface Parts {
  app: ChatApp;
  members: Members;
  progress: Progress;
  conversation: Conversation;
  revising: Revising;
  signal: AbortSignal;
}

/** For each chat: how many times in an hour it says that a message cannot be taken. */
const MAX_REFUSALS_TOLD = 2;

/** Two events with the same digest are one, delivered twice. */
function digestOf(event: ChatEvent): string {
  const version = event.type === 'edit' ? [event.at, event.text] : [];
  const { type, chat, scope = chat, id } = event;
  return sha256(JSON.stringify([type, scope, id, ...version])).slice(0, 12);
}

export function createReceiver(ctx: Context, parts: Parts) {
  const { app, members, progress, conversation, revising, signal } = parts;
  const { store, time } = ctx;
  const { locale } = ctx.persona;
  const refusals = createRateLimit(time.now, MAX_REFUSALS_TOLD, HOUR);

  function tell(line: Heard, text: string) {
    ctx.outlets.send({ to: audienceOf(line.from), text, answers: [line], notice: true });
  }

  const pairing = createPairing(ctx, members, tell);
  const runCommand = createCommands(ctx, { app, members, revising, tell });

  function refuse(line: Heard, text: string) {
    if (refusals.take(`${line.chat}`)) tell(line, text);
  }

  function overheardText(line: Heard): string {
    const text = fullText({ ...line, author: undefined }, locale, 0);
    return cut(oneLine(withoutCredentials(text)), MAX_OVERHEARD_LENGTH);
  }

  /** A bot is answered only if the last one to address the agent in this group was a person. */
  function isAddressed({ isMention, quote, sender }: ChatMessage, line: Heard): boolean {
    const group = audienceOf(line.from);
    const { isAfterBot = false } = groupOf(store, group);
    const isBot = Boolean(sender.isBot);
    if (!(isMention || quote?.isOwn) || (isBot && isAfterBot)) return false;

    if (isBot !== isAfterBot) changeGroup(store, group, { isAfterBot: isBot });
    return true;
  }

  function follow(line: Heard) {
    const { id, at, author: { id: authorId = '', name = '' } = {} } = line;
    const text = overheardText(line);
    if (text) overhear(store, audienceOf(line.from), { id, at, authorId, name, text });
  }

  async function takeMessage(message: ChatMessage, line: Heard) {
    const { group, sender, chat } = message;
    if (group && isReaction(line)) return;

    const name = nameOf(group ? group.name : sender.name);
    members.update({ person: line.from, appId: group?.id ?? sender.id, name, chat });
    if (group && !isAddressed(message, line)) return follow(line);

    conversation.check(line);
    const attachments = line.attachments && (await download(ctx, line, message.attachments ?? []));
    conversation.post({ ...line, attachments, receivedAt: time.iso() });
  }

  function takeEdit(line: Heard) {
    const group = audienceOf(line.from);
    const overheard = groupOf(store, group).lines.find(({ id }) => id === line.id);
    if (overheard) {
      const isTheirs = overheard.authorId === line.author?.id;
      return isTheirs && reviseOverheard(store, group, overheard, overheardText(line));
    }

    const previous = latestVersionOf(store, line.id);
    if (previous?.from === line.from && previous.author?.id === line.author?.id) {
      revising.edit(previous, line);
    }
  }

  function takeDeletion(event: ChatEvent) {
    const id = inboxIdOf(app.name, event);
    const group = event.group && members.personOf({ group: event.group.id });
    if (event.group && !group) return;

    const overheard = group && groupOf(store, audienceOf(group)).lines.find((one) => one.id === id);
    if (overheard) return reviseOverheard(store, audienceOf(group), overheard);

    const previous = latestVersionOf(store, id);
    if (previous) revising.remove(previous);
  }

  async function takeFrom(from: Speaker, message: ChatMessage, line: Heard) {
    try {
      if (message.type === 'edit') takeEdit(line);
      else await takeMessage(message, line);
    } catch (error) {
      if (codeOf(error) !== 'usage') throw error;

      ctx.trace.write('unheard', { from, via: app.name, why: messageOf(error) });
      if (line.text.trim()) refuse(line, locale.chat.notTaken(messageOf(error)));
    }
  }

  /** Resolves to false for a stranger's message, which leaves no trace. */
  async function take(event: ChatEvent): Promise<boolean> {
    if (event.type === 'delete') {
      takeDeletion(event);
      return true;
    }

    const user = members.personOf({ user: event.sender.id });
    const from = event.group ? members.personOf({ group: event.group.id }) : user;
    const line = lineOf(ctx, app.name, event, { from, isOwner: user === OWNER });

    if (event.type === 'message' && (pairing(event, line, from) || runCommand(event, line, from))) {
      return true;
    }

    // The owner's "/join" in an encrypted group cannot be read either, so they are told there too.
    if (event.isEncrypted && (from || user === OWNER)) refuse(line, locale.chat.encrypted);
    else if (from) await takeFrom(from, event, line);
    return from !== undefined;
  }

  /** After a fatal error the app delivers the event again. Any other would recur, and block the next. */
  function setAside(error: unknown): boolean {
    if (isFatal(error)) throw error;

    const cause = t`Channel ${app.name} could not take a message: ${messageOf(error)}`;
    ctx.health.report(`channel ${app.name} message`, ctx.net.scrub(cause));
    return true;
  }

  async function takeOnce(event: ChatEvent) {
    if (signal.aborted) throw new Fault('stopped', t`The life is stopping.`);

    const digest = digestOf(event);
    if (progress.hasSeen(digest) || !(await take(event).catch(setAside))) return;

    progress.markSeen(digest);
    store.flush();
  }

  // Events are taken one at a time, so that a picture's download keeps its place before the next message.
  let last = Promise.resolve();

  return function hear(event: ChatEvent): Promise<void> {
    const next = () => takeOnce(event);
    last = last.then(next, next);
    return last;
  };
}
