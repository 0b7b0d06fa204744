// The inbox holds what people have said. Any process may add a message, and the daemon records
// which are answered.

import { type Audience, audienceOf, OWNER, PUBLIC } from '../../lib/audience.ts';
import { withoutCredentials } from '../../lib/credentials.ts';
import { Fault } from '../../lib/fault.ts';
import { plain } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';
import type { Store } from '../../store/types.ts';
import type { Heard } from '../../voice/messages.ts';
import { saidBackwards } from '../../voice/queries.ts';
import {
  ANSWERED,
  type Cursor,
  cursorAt,
  INBOX,
  MAX_MESSAGE_LENGTH,
  MAX_WAITING_PER_GUEST,
} from './state.ts';
import { currentVersions } from './versions.ts';

/** If `answered.json` was restored from its spare, it is behind by fewer replies than this. */
const MAX_REPLIES_BEHIND = 20;

/** Such a line stands without words of its own. */
const needsNoWords = ({ forwarded, attachments = [], revision }: Heard) =>
  Boolean(forwarded ?? revision) || attachments.length > 0;

const isValid = (line: Heard) =>
  line.id && line.from && line.from !== PUBLIC && (line.text || needsNoWords(line));
const isAt = (cursor: Cursor) => (line: Heard) => line.id === cursor.id && line.at === cursor.time;

/** Removes credentials on reading, because the process that posted may not have known the daemon's keys. */
export function scrubbed(message: Heard, secrets?: string[]): Heard {
  return { ...message, text: withoutCredentials(message.text, secrets) };
}

export function openInbox(store: Store) {
  const mailbox = store.open(INBOX);
  const answered = store.open(ANSWERED);

  /** The ids that the agent's last `count` messages answer. They make up for a lost or outdated cursor. */
  function repliedIds(count: number): Set<string> {
    const ids = new Set<string>();
    let left = count;

    for (const { replyTo = [] } of saidBackwards(store)) {
      if (left-- <= 0) break;
      for (const id of replyTo) ids.add(id);
    }
    return ids;
  }

  /**
   * The common cursor. If its line is gone, as after an edit by hand, it is the last earlier message that
   * has a reply. A time alone proves nothing: a new message may be of the same second, or of a slow clock.
   */
  function findBoundary(): Cursor | undefined {
    const { upTo } = answered.get();
    if (!upTo) return undefined;

    const json = JSON.stringify(upTo.id);
    for (const line of mailbox.backwards((text) => text.includes(json))) {
      if (isAt(upTo)(line)) return upTo;
    }

    const replied = repliedIds(Infinity);
    for (const line of mailbox.backwards()) {
      if (replied.has(line.id) && Date.parse(line.at) < Date.parse(upTo.time))
        return cursorAt(line);
    }
  }

  /** Those of the lines that come after their speaker's cursor, and after their last message with a reply. */
  function unansweredOf(lines: Heard[], boundary: Cursor | undefined): Heard[] {
    if (lines.length === 0) return [];

    const { upTo, upToBySpeaker } = answered.get();
    const cursors = Object.values(upToBySpeaker);
    const isIntact =
      boundary && boundary === upTo && cursors.every((cursor) => lines.some(isAt(cursor)));
    const replied = repliedIds(isIntact ? MAX_REPLIES_BEHIND : Infinity);
    const lastAnswered = new Map<string, number>();

    for (const [index, line] of lines.entries()) {
      const cursor = upToBySpeaker[line.from];
      if (replied.has(line.id) || (cursor && isAt(cursor)(line)))
        lastAnswered.set(line.from, index);
    }
    return lines.filter(({ from }, index) => index > (lastAnswered.get(from) ?? -1));
  }

  /** The messages after the common cursor, oldest first, and those that wait. `seen` waited at the last read. */
  function readTail(seen: readonly Heard[]) {
    const version = mailbox.version();
    const boundary = findBoundary();
    const saved: Heard[] = [];

    for (const line of mailbox.backwards()) {
      if (boundary && isAt(boundary)(line)) break;
      if (isValid(line)) saved.push(line);
    }

    // A message that was seen is answered even if the file has lost it since.
    const ids = new Set(saved.map(({ id }) => id));
    const lines = [...seen.filter(({ id }) => !ids.has(id)), ...saved.reverse()];
    const waiting = unansweredOf(lines, boundary).map((line) => scrubbed(line));
    return { version, boundary, lines, waiting };
  }

  const cache = store.derived(() => ({
    tail: undefined as ReturnType<typeof readTail> | undefined,
  }));

  function tail() {
    const known = cache();
    if (known.tail?.version !== mailbox.version()) known.tail = readTail(known.tail?.waiting ?? []);
    return known.tail;
  }

  /** Saves the cursors by which, of these lines, only `waiting` are unanswered. `before` precedes the lines. */
  function saveCursors(lines: Heard[], waiting: Heard[], before: Cursor | undefined) {
    const ids = new Set(waiting.map(({ id }) => id));
    const firstWaiting = lines.findIndex(({ id }) => ids.has(id));
    const settledCount = firstWaiting < 0 ? lines.length : firstWaiting;

    const lastSettled = lines[settledCount - 1];
    const later = lines.slice(settledCount);
    const upTo = lastSettled ? cursorAt(lastSettled) : before;
    const bySpeaker = later
      .filter(({ id }) => !ids.has(id))
      .map((line) => [line.from, cursorAt(line)]);

    answered.update((state) =>
      Object.assign(state, { upTo, upToBySpeaker: Object.fromEntries(bySpeaker) }),
    );
    cache().tail = { version: cache().tail?.version ?? '', boundary: upTo, lines: later, waiting };
  }

  /** Throws a "usage" fault if the message cannot be posted. */
  function check(message: Heard) {
    const { from, text, revision } = message;
    if (typeof text !== 'string' || !(/[^\s\p{Cf}]/u.test(plain(text)) || needsNoWords(message))) {
      throw new Fault('usage', t`There is nothing to say: the message is empty.`);
    }
    if (text.length > MAX_MESSAGE_LENGTH) {
      const size = t`The message has ${text.length} characters`;
      throw new Fault('usage', t`${size}; the limit is ${MAX_MESSAGE_LENGTH}.`);
    }

    const isCapped = from !== OWNER && revision !== 'opened' && revision !== 'deleted';
    const isTheirs = (one: Heard) => one.from === from;
    if (isCapped && tail().waiting.filter(isTheirs).length >= MAX_WAITING_PER_GUEST) {
      const count = t`${MAX_WAITING_PER_GUEST} messages from ${from}`;
      throw new Fault('usage', t`${count} are waiting, which is the limit.`);
    }
  }

  /** Returns the message as it was saved. */
  function post(message: Heard): Heard {
    check(message);

    const saved = scrubbed(message);
    mailbox.post(saved);
    return saved;
  }

  /** Marks all of a person's messages as answered, up to the last of these. */
  function markAnswered(person: Audience, ids: readonly string[]) {
    store.claim();
    const { lines, waiting, boundary } = tail();
    const isTheirs = ({ from }: Heard) => audienceOf(from) === person;

    const last = lines.findLastIndex((line) => isTheirs(line) && ids.includes(line.id));
    const done = new Set(
      lines.slice(0, last + 1).flatMap((line) => (isTheirs(line) ? line.id : [])),
    );
    const rest = waiting.filter(({ id }) => !done.has(id));
    if (last >= 0) saveCursors(lines, rest, boundary);
  }

  /** Moves the cursors off the messages that an erasure is about to remove. */
  function release(erased: ReadonlySet<string>) {
    const { lines, waiting, boundary } = tail();
    const stays = ({ id }: Heard) => !erased.has(id);
    let isPassed = false;
    let before: Cursor | undefined;

    for (const line of mailbox.backwards()) {
      isPassed ||= boundary !== undefined && isAt(boundary)(line);
      if (isPassed && stays(line)) before = cursorAt(line);
      if (before) break;
    }
    saveCursors(lines.filter(stays), waiting.filter(stays), before);
  }

  // The cursors count every line, so outdated versions are left out only here.
  return { check, post, markAnswered, release, waiting: () => currentVersions(tail().waiting) };
}
