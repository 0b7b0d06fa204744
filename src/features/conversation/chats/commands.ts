// The commands that work in a chat. None of them calls a model, though "/again" leads to a new answer.
import { bodyOf } from '../../../body/queries.ts';
import type { Context } from '../../../kernel.ts';
import { audienceOf, OWNER, type Speaker } from '../../../lib/audience.ts';
import { clockTimeOf } from '../../../lib/calendar.ts';
import { isFatal, messageOf } from '../../../lib/fault.ts';
import { dollars, percent } from '../../../lib/format.ts';
import { leakIn } from '../../../lib/leaks.ts';
import { createRateLimit } from '../../../lib/rate-limit.ts';
import { cut, oneLine } from '../../../lib/text.ts';
import { HOUR } from '../../../lib/units.ts';
import { lastUpdateOf } from '../../../loop/queries.ts';
import { spentToday } from '../../../model/queries.ts';
import { lastWakingDate, problemsOf, storyOfDay } from '../../../store/queries.ts';
import type { Heard } from '../../../voice/messages.ts';
import { thoughtOf } from '../../../voice/queries.ts';
import { dayAndTime } from '../../intentions/queries.ts';
import { createContacts, MAX_PAUSE_DAYS } from '../contact.ts';
import type { Revising } from '../revising.ts';
import { nameOf } from './line.ts';
import type { Members } from './members.ts';
import type { ChatApp, ChatMessage } from './types.ts';

interface Parts {
  app: ChatApp;
  members: Members;
  revising: Revising;
  tell(line: Heard, text: string): void;
}

interface Command {
  /** "owner" is the owner in a private chat. "group" is the owner in a group, listed or not. */
  for: 'all' | 'owner' | 'group';
  /** Returns the answer, if there is one. */
  run(argument: string, line: Heard, message: ChatMessage): string | undefined;
}

/** Some apps keep "/" for their own commands, so "!" works too. A mention may come first. */
const COMMAND = /^(?:@\S+\s+)?[/!]([a-z]+)(?:\s+(.*))?$/is;
/** For each guest and each group. */
const MAX_PER_HOUR = 20;
/** In characters. */
const MAX_LINE_LENGTH = 300;
const MIN_DRAFT_ID_LENGTH = 4;

export function createCommands(ctx: Context, { app, members, revising, tell }: Parts) {
  const { store, time, outbox } = ctx;
  const { name, locale } = ctx.persona;
  const say = locale.chat;
  const contacts = createContacts(ctx);
  const limit = createRateLimit(time.now, MAX_PER_HOUR, HOUR);

  /** A text from outside may look like a model's internals, and the outlets would refuse the whole answer. */
  const joined = (lines: (string | false | undefined)[]) =>
    lines.filter((line) => line && !leakIn(line)).join('\n');

  function status(_: string, { from }: Heard) {
    const words = locale.commands.status;
    const { phase, since = '', until = '' } = bodyOf(store) ?? {};
    const body =
      phase === 'asleep'
        ? words.asleep(name, clockTimeOf(until))
        : words.awake(name, clockTimeOf(since));
    if (from !== OWNER) return body;

    const { usd, calls } = spentToday(ctx);
    const { energy } = lastUpdateOf(store) ?? {};
    const { pausedUntil = '' } = contacts.of(OWNER);
    const drafts = outbox
      .pending()
      .map(({ id, text }) => `${words.drafts}: ${id} ${cut(oneLine(text), MAX_LINE_LENGTH)}`);

    return joined([
      body,
      thoughtOf(store) && `${words.thought}: ${thoughtOf(store)}`,
      energy !== undefined && `${words.energy}: ${percent(energy)}`,
      `${words.money}: ${words.spend(dollars(usd), dollars(ctx.config.engine.maxUsdPerDay), calls)}`,
      contacts.isPaused(OWNER) && locale.story.contact.pause(dayAndTime(pausedUntil, locale)),
      ...drafts,
      ...Object.values(problemsOf(store)).map(({ message }) => `${words.problem}: ${message}`),
    ]);
  }

  /** The talk itself is left out, since the chat has it. */
  function day() {
    const story = storyOfDay(ctx, lastWakingDate(ctx) ?? time.date());
    const lines = story
      .filter(({ kind }) => kind !== 'heard' && kind !== 'reply')
      .map(({ at, text }) => `${clockTimeOf(at)}  ${cut(oneLine(text), MAX_LINE_LENGTH)}`);
    return joined(lines) || locale.commands.status.noStory;
  }

  function quiet(argument: string, { from }: Heard) {
    const isOff = argument.toLowerCase() === 'off';
    const days = isOff ? 0 : Number(argument || 1);
    if (!isOff && !(Number.isInteger(days) && days > 0 && days <= MAX_PAUSE_DAYS)) {
      return say.quietUsage(MAX_PAUSE_DAYS);
    }

    const person = audienceOf(from);
    const effect = contacts.effectOf(person, { change: isOff ? 'resume' : 'pause', days }, locale);
    contacts.update(person, effect.changes);
    return effect.note;
  }

  function again(_: string, line: Heard) {
    if (revising.hasWaiting(line)) return say.stillToAnswer;
    return revising.again(line) ? undefined : say.nothingAgain;
  }

  function decide(verdict: 'approve' | 'reject', argument: string) {
    const [, id = '', reason] = /^(\S*)\s*(.*)$/s.exec(argument) ?? [];
    const isWaiting = outbox.pending().some((draft) => draft.id.startsWith(id));
    if (id.length < MIN_DRAFT_ID_LENGTH || !isWaiting) return say.noSuchDraft;

    if (verdict === 'approve') return `${say.approved} ${outbox.approve(id).note ?? ''}`;
    outbox.reject(id, reason);
    return say.rejected;
  }

  function join(_: string, { from }: Heard, { group, chat }: ChatMessage) {
    members.pair({ person: from, appId: `${group?.id}`, name: nameOf(group?.name), chat });
    return say.joined(name);
  }

  function leave(_: string, { from }: Heard) {
    members.unpair(from);
    return members.isInConfig(from) ? say.listedInConfig(app.name) : say.left;
  }

  const help: Command['run'] = (_, { from }) => (from === OWNER ? say.help.owner : say.help.others);

  const COMMANDS = new Map<string, Command>(
    Object.entries({
      help: { for: 'all', run: help },
      start: { for: 'all', run: help },
      status: { for: 'all', run: status },
      quiet: { for: 'all', run: quiet },
      again: { for: 'all', run: again },
      day: { for: 'owner', run: day },
      approve: { for: 'owner', run: (argument) => decide('approve', argument) },
      reject: { for: 'owner', run: (argument) => decide('reject', argument) },
      join: { for: 'group', run: join },
      leave: { for: 'group', run: leave },
    } satisfies Record<string, Command>),
  );

  const unknown: Command = { for: 'all', run: () => say.noSuchCommand };

  function answerTo(command: Command, argument: string, line: Heard, message: ChatMessage) {
    if (command.for === 'owner' && line.from !== OWNER) return say.onlyForOwner;
    if (command.for === 'group' && !line.author?.isOwner) {
      return line.from === OWNER ? say.sendInGroup : say.onlyInGroup;
    }

    try {
      return command.run(argument.trim(), line, message);
    } catch (error) {
      if (isFatal(error)) throw error;
      return ctx.net.scrub(messageOf(error));
    }
  }

  /** Returns true if the message was a command. `known` is undefined for a stranger or an unlisted group. */
  return function handle(message: ChatMessage, line: Heard, known?: Speaker): boolean {
    const [, word = '', argument = ''] = COMMAND.exec(line.text) ?? [];
    const isMistyped = !message.group && /^\/[a-z]+$/i.test(line.text);
    const command = COMMANDS.get(word.toLowerCase()) ?? (isMistyped ? unknown : undefined);
    const isHeard = known !== undefined || (command?.for === 'group' && line.author?.isOwner);
    const isForOther = message.group && line.text.startsWith('@') && !message.isMention;
    if (!command || !isHeard || isForOther || message.sender.isBot) return false;

    const isAllowed = line.from === OWNER || line.author?.isOwner || limit.take(line.from);
    const answer = isAllowed && answerTo(command, argument, line, message);
    if (answer) tell(line, answer);
    return true;
  };
}
