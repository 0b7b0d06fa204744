// Reads the conversation: the transcript of both sides, and the messages that wait for an answer.
import { type Audience, audienceOf, type Speaker } from '../../lib/audience.ts';
import { isDate } from '../../lib/calendar.ts';
import type { LifeView, Store } from '../../store/types.ts';
import type { Heard, Said } from '../../voice/messages.ts';
import { latestSaid, saidBackwards, saidFrom } from '../../voice/queries.ts';
import { openInbox, scrubbed } from './inbox.ts';
import { HISTORY_START, INBOX, REPLY_QUOTAS } from './state.ts';

export type TranscriptLine = Heard | Said;

/** How many lines at the end of each log are searched for a person's messages. */
export const LOOK_BACK = 400;
const HISTORY_LINES = 12;

export const isSaid = (line: TranscriptLine): line is Said => 'to' in line;

/** The other person in the conversation that this line belongs to. */
export const personOf = (line: TranscriptLine): Audience =>
  isSaid(line) ? line.to : audienceOf(line.from);

const isValid = ({ at, text }: TranscriptLine) =>
  typeof text === 'string' && isDate(at.slice(0, 10));

/** Merges the two logs by time. Times are whole seconds, so an answer is also put after what it answers. */
function merge(allHeard: Heard[], allSaid: Said[]): TranscriptLine[] {
  const heard = allHeard.filter(isValid);
  const indexById = new Map(heard.map(({ id }, index) => [id, index]));
  const lines: TranscriptLine[] = [];
  let next = 0;

  for (const said of allSaid.filter(isValid)) {
    const lastAnswered = indexById.get(said.replyTo?.at(-1) ?? '') ?? -1;
    const isEarlier = (line?: Heard) => line && Date.parse(line.at) < Date.parse(said.at);

    while (next <= lastAnswered || isEarlier(heard[next])) lines.push(heard[next++] as Heard);
    lines.push(said);
  }
  return [...lines, ...heard.slice(next)];
}

/** The last lines of the transcript with everyone, oldest first. */
export function latestTranscript(store: Store, count: number): TranscriptLine[] {
  return merge(store.open(INBOX).tail(count), latestSaid(store, count)).slice(-count);
}

/** Returns a function that gives the whole transcript at its first call, and then only new lines. */
export function followTranscript(store: Store): () => TranscriptLine[] {
  function follow<T>(readFrom: (offset: number) => Iterable<[T, number]>) {
    let offset = 0;

    return () => {
      const found = [...readFrom(offset)];
      offset = found.at(-1)?.[1] ?? offset;
      return found.map(([line]) => line);
    };
  }

  const newHeard = follow(store.open(INBOX).from);
  const newSaid = follow((offset) => saidFrom(store, offset));

  return () => {
    // The answers are read first, so that none can arrive before its question.
    const said = newSaid();
    return merge(newHeard(), said);
  };
}

/** What a prompt shows of a conversation: the agent's latest messages, each after those that it answered. */
export function historyWith(store: Store, person: Audience): TranscriptLine[] {
  const { historyAfter } = store.open(HISTORY_START).get();

  function latest<T extends TranscriptLine>(
    log: Iterable<T>,
    count: number,
    fits: (one: T) => boolean,
  ) {
    const found: T[] = [];
    let searched = 0;

    for (const line of log) {
      if (found.length >= count || searched++ >= LOOK_BACK || line.id === historyAfter) break;
      if (fits(line)) found.unshift(line);
    }
    return found;
  }

  const said = latest(
    saidBackwards(store),
    HISTORY_LINES,
    (one) => one.to === person && !one.notice,
  );
  const ids = new Set(said.flatMap(({ replyTo = [] }) => replyTo.slice(-HISTORY_LINES)));
  const heard = latest(store.open(INBOX).backwards(), ids.size, ({ id }) => ids.has(id)).map(
    scrubbed,
  );

  return said
    .flatMap((answer) => [...heard.filter(({ id }) => answer.replyTo?.includes(id)), answer])
    .slice(-HISTORY_LINES);
}

/** The unanswered messages, oldest first. */
export const waitingMessages = (store: Store): Heard[] => openInbox(store).waiting();

/** Whether this person was told today that their answer will come tomorrow. */
export function isDeferredToday(
  { store, time }: Pick<LifeView, 'store' | 'time'>,
  person: Speaker,
) {
  const { day, told } = store.open(REPLY_QUOTAS).get().replies;
  return day === time.date(time.now()) && told.includes(person);
}
