// What people have said to it. Any process may add a line; the daemon keeps track of the answered.

import { type Audience, OWNER, PUBLIC } from '../../lib/audience.ts';
import { withoutCredentials } from '../../lib/credentials.ts';
import { Fault } from '../../lib/fault.ts';
import { plain } from '../../lib/text.ts';
import type { Store } from '../../store/store.ts';

export interface Heard {
  id: string;
  at: string;
  /** "owner", or a guest as "channel:id". */
  from: Audience;
  text: string;
  /** The channel that it came by, and that the answer goes back on. */
  via?: string;
}

export const INBOX_FILE = 'inbox.jsonl';
export const MESSAGES_FILE = 'messages.jsonl';
const MAX_MESSAGE_LENGTH = 8000;
/** A guest with this many messages waiting is refused more. */
const MAX_WAITING = 100;

/** A spare of the record of answers may be a commit behind, which is fewer replies than this. */
const LATEST_REPLIES = 20;

const isWhole = ({ id, from, text }: Heard) =>
  [id, from, text].every((field) => typeof field === 'string' && field) && from !== PUBLIC;

/** Done on reading too, since whoever wrote the line may not have had the daemon's keys. */
export function cleaned(message: Heard): Heard {
  return { ...message, text: withoutCredentials(message.text) };
}

function repliesIn(store: Store, count: number): string[] {
  const said = store.log<{ at: string; replyTo?: string[] }>(MESSAGES_FILE).tail(count);
  return said.flatMap(({ replyTo = [] }) => replyTo);
}

/** `isShared` is false in a simulation, where nobody else writes, and there is no need to look. */
export function openInbox(store: Store, isShared = true) {
  const mailbox = store.mailbox<Heard>(INBOX_FILE);
  // All before `offset` is answered, and so is what each person said before their own offset.
  const answered = store.doc('answered.json', { offset: 0, people: {} as Record<string, number> });

  /** Each unanswered message, with the offsets where its line starts and ends. */
  const unanswered = store.derived(() => ({
    read: answered.get().offset,
    hasLooked: false,
    lines: [] as { message: Heard; start: number; end: number }[],
    // Should that record be lost or behind, what it has said shows what it has answered.
    repliedTo: new Set(repliesIn(store, answered.get().offset > 0 ? LATEST_REPLIES : Infinity)),
  }));

  function readOn() {
    const known = unanswered();
    known.hasLooked = true;
    if (!store.readOnly) mailbox.reach(known.read);

    for (const [message, end] of mailbox.from(known.read)) {
      const isAnswered = end <= (answered.get().people[message.from] ?? 0);
      if (isWhole(message) && !isAnswered && !known.repliedTo.has(message.id)) {
        known.lines.push({ message: cleaned(message), start: known.read, end });
      }
      known.read = end;
    }
    return known;
  }

  /** Oldest first. */
  function waiting(): Heard[] {
    const { lines } = isShared || !unanswered().hasLooked ? readOn() : unanswered();
    return lines.map(({ message }) => message);
  }

  /** Returns the message as it was kept. */
  function post(message: Heard): Heard {
    const { from, text } = message;
    if (typeof text !== 'string' || !/[^\s\p{Cf}]/u.test(plain(text))) {
      throw new Fault('usage', 'There is nothing to say: the message is empty.');
    }
    if (text.length > MAX_MESSAGE_LENGTH) {
      const size = `The message has ${text.length} characters`;
      throw new Fault('usage', `${size}; the limit is ${MAX_MESSAGE_LENGTH}.`);
    }
    if (from !== OWNER && waiting().filter((one) => one.from === from).length >= MAX_WAITING) {
      throw new Fault(
        'usage',
        `${MAX_WAITING} messages from ${from} are waiting, which is the limit.`,
      );
    }

    const { offset, people } = answered.get();
    const kept = cleaned(message);
    mailbox.reach(Math.max(offset, ...Object.values(people)));
    mailbox.post(kept);
    if (!isShared) readOn();
    return kept;
  }

  /** An answer covers all that a person said, up to the last of these messages. */
  function markAnswered(person: Audience, ids: readonly string[]) {
    store.claim();
    const known = readOn();
    const theirs = known.lines.filter(({ message }) => message.from === person);
    const upTo = theirs.findLast(({ message }) => ids.includes(message.id))?.end;
    if (upTo === undefined) return;

    known.lines = known.lines.filter(({ message, end }) => message.from !== person || end > upTo);
    answered.update((state) => {
      const offset = known.lines[0]?.start ?? known.read;
      const people = Object.entries({ ...state.people, [person]: upTo });
      state.offset = offset;
      state.people = Object.fromEntries(people.filter(([, end]) => end > offset));
    });
  }

  return { post, waiting, markAnswered };
}
