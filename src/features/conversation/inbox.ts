// The inbox holds what people have said. Any process may add a message, and the daemon records
// which are answered.
import { type Audience, audienceOf, OWNER, PUBLIC } from '../../lib/audience.ts';
import { withoutCredentials } from '../../lib/credentials.ts';
import { Fault } from '../../lib/fault.ts';
import { plain } from '../../lib/text.ts';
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

/** If `answered.json` was restored from its spare, it is behind by fewer replies than this. */
const MAX_REPLIES_BEHIND = 20;

const isValid = ({ id, from, text }: Heard) => id && from && text && from !== PUBLIC;
const isAt = (cursor: Cursor) => (line: Heard) => line.id === cursor.id && line.at === cursor.time;

/** For a cursor whose own line is gone, as after an edit by hand. */
const isNoLaterThan = (cursor: Cursor) => (line: Heard) =>
  Date.parse(line.at) <= Date.parse(cursor.time);

/** Removes credentials on reading, because the process that posted may not have known the daemon's keys. */
export function scrubbed(message: Heard, secrets?: string[]): Heard {
  return { ...message, text: withoutCredentials(message.text, secrets) };
}

export function openInbox(store: Store) {
  const mailbox = store.open(INBOX);
  const answered = store.open(ANSWERED);

  /** The ids that the agent's own messages answer. They make up for a lost or outdated `answered.json`. */
  function repliedIds(): Set<string> {
    const ids = new Set<string>();
    let left = answered.get().upTo ? MAX_REPLIES_BEHIND : Infinity;

    for (const { replyTo = [] } of saidBackwards(store)) {
      if (left-- <= 0) break;
      for (const id of replyTo) ids.add(id);
    }
    return ids;
  }

  function boundaryAt(cursor: Cursor | undefined): (line: Heard) => boolean {
    if (!cursor) return () => false;

    const json = JSON.stringify(cursor.id);
    for (const line of mailbox.backwards((text) => text.includes(json))) {
      if (isAt(cursor)(line)) return isAt(cursor);
    }
    return isNoLaterThan(cursor);
  }

  /** The messages after the common cursor, oldest first, and those of them that wait. */
  function readTail() {
    const size = mailbox.size();
    const { upTo, upToBySpeaker } = answered.get();
    const isBoundary = boundaryAt(upTo);
    const lines: Heard[] = [];

    for (const line of mailbox.backwards()) {
      if (isBoundary(line)) break;
      if (isValid(line)) lines.push(line);
    }
    lines.reverse();

    const lastAnswered = new Map(
      Object.entries(upToBySpeaker).map(([speaker, cursor]) => {
        const index = lines.findLastIndex(isAt(cursor));
        return [speaker, index >= 0 ? index : lines.findLastIndex(isNoLaterThan(cursor))];
      }),
    );

    const unanswered = lines.filter(({ from }, index) => index > (lastAnswered.get(from) ?? -1));
    const replied = unanswered.length > 0 ? repliedIds() : undefined;
    const waiting = unanswered.filter(({ id }) => !replied?.has(id)).map((line) => scrubbed(line));
    return { size, lines, waiting };
  }

  const cache = store.derived(() => ({
    tail: undefined as ReturnType<typeof readTail> | undefined,
  }));

  function tail() {
    const known = cache();
    if (known.tail?.size !== mailbox.size()) known.tail = readTail();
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
    cache().tail = { size: cache().tail?.size ?? -1, lines: later, waiting };
  }

  function check({ from, text }: Heard) {
    if (typeof text !== 'string' || !/[^\s\p{Cf}]/u.test(plain(text))) {
      throw new Fault('usage', 'There is nothing to say: the message is empty.');
    }
    if (text.length > MAX_MESSAGE_LENGTH) {
      const size = `The message has ${text.length} characters`;
      throw new Fault('usage', `${size}; the limit is ${MAX_MESSAGE_LENGTH}.`);
    }
    if (
      from !== OWNER &&
      tail().waiting.filter((one) => one.from === from).length >= MAX_WAITING_PER_GUEST
    ) {
      const count = `${MAX_WAITING_PER_GUEST} messages from ${from}`;
      throw new Fault('usage', `${count} are waiting, which is the limit.`);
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
    const { lines, waiting } = tail();
    const isTheirs = ({ from }: Heard) => audienceOf(from) === person;

    const last = lines.findLastIndex((line) => isTheirs(line) && ids.includes(line.id));
    const done = new Set(
      lines.slice(0, last + 1).flatMap((line) => (isTheirs(line) ? line.id : [])),
    );
    const rest = waiting.filter(({ id }) => !done.has(id));
    if (last >= 0) saveCursors(lines, rest, answered.get().upTo);
  }

  /** Moves the cursors off the messages that an erasure is about to remove. */
  function release(erased: ReadonlySet<string>) {
    const { lines, waiting } = tail();
    const stays = ({ id }: Heard) => !erased.has(id);
    const isBoundary = boundaryAt(answered.get().upTo);
    let isPassed = false;
    let before: Cursor | undefined;

    for (const line of mailbox.backwards()) {
      isPassed ||= isBoundary(line);
      if (isPassed && stays(line)) before = cursorAt(line);
      if (before) break;
    }
    saveCursors(lines.filter(stays), waiting.filter(stays), before);
  }

  return { post, markAnswered, release, waiting: () => [...tail().waiting] };
}
