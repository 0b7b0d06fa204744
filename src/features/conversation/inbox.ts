// The inbox holds what people have said. Any process may add a message, and the daemon records
// which are answered.
import { type Audience, audienceOf, OWNER, PUBLIC } from '../../lib/audience.ts';
import { withoutCredentials } from '../../lib/credentials.ts';
import { Fault } from '../../lib/fault.ts';
import { plain } from '../../lib/text.ts';
import type { Store } from '../../store/types.ts';
import type { Heard } from '../../voice/messages.ts';
import { latestSaid } from '../../voice/queries.ts';
import { ANSWERED, INBOX, MAX_MESSAGE_LENGTH, MAX_WAITING_PER_GUEST } from './state.ts';

/** If `answered.json` was restored from its spare, it is behind by fewer replies than this. */
const MAX_REPLIES_BEHIND = 20;

const isValid = ({ id, from, text }: Heard) =>
  [id, from, text].every((field) => typeof field === 'string' && field) && from !== PUBLIC;

/** Removes credentials. It is done on reading too, because the writer may not have known the daemon's keys. */
export function scrubbed(message: Heard, secrets?: string[]): Heard {
  return { ...message, text: withoutCredentials(message.text, secrets) };
}

export function openInbox(store: Store) {
  const mailbox = store.open(INBOX);
  const answered = store.open(ANSWERED);

  /** The ids that the agent's own messages answer. They make up for a lost or outdated `answered.json`. */
  function repliedIds(): Set<string> {
    const count = answered.get().offset > 0 ? MAX_REPLIES_BEHIND : Infinity;
    return new Set(latestSaid(store, count).flatMap(({ replyTo = [] }) => replyTo));
  }

  const cache = store.derived(() => ({
    /** The offset up to which the inbox has been read. */
    offset: answered.get().offset,
    /** Each unanswered message, with the offsets where its line starts and ends. */
    unanswered: [] as { message: Heard; start: number; end: number }[],
    repliedIds: repliedIds(),
  }));

  function readNew() {
    const known = cache();
    if (!store.readOnly) mailbox.padTo(known.offset);

    for (const [message, end] of mailbox.from(known.offset)) {
      const isAnswered = end <= (answered.get().people[message.from] ?? 0);
      if (isValid(message) && !isAnswered && !known.repliedIds.has(message.id)) {
        known.unanswered.push({ message: scrubbed(message), start: known.offset, end });
      }
      known.offset = end;
    }
    return known;
  }

  /** Oldest first. */
  function waiting(): Heard[] {
    return readNew().unanswered.map(({ message }) => message);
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
      waiting().filter((one) => one.from === from).length >= MAX_WAITING_PER_GUEST
    ) {
      const count = `${MAX_WAITING_PER_GUEST} messages from ${from}`;
      throw new Fault('usage', `${count} are waiting, which is the limit.`);
    }
  }

  /** Returns the message as it was saved. */
  function post(message: Heard): Heard {
    check(message);

    const { offset, people } = answered.get();
    const saved = scrubbed(message);
    mailbox.padTo(Math.max(offset, ...Object.values(people)));
    mailbox.post(saved);
    return saved;
  }

  /** Marks all of a person's messages as answered, up to the last of these. */
  function markAnswered(person: Audience, ids: readonly string[]) {
    store.claim();
    const known = readNew();
    const isTheirs = ({ from }: Heard) => audienceOf(from) === person;
    const last = known.unanswered.findLast(
      ({ message }) => isTheirs(message) && ids.includes(message.id),
    );
    if (!last) return;

    known.unanswered = known.unanswered.filter(
      ({ message, end }) => !isTheirs(message) || end > last.end,
    );

    answered.update((state) => {
      const offset = known.unanswered[0]?.start ?? known.offset;
      const people = Object.entries({ ...state.people, [person]: last.end });
      state.offset = offset;
      state.people = Object.fromEntries(people.filter(([, end]) => end > offset));
    });
  }

  return { post, waiting, markAnswered };
}
