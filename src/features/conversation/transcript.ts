// The transcript: what was heard and what was said, in one order.
import { type Audience, audienceOf } from '../../lib/audience.ts';
import { isDate } from '../../lib/calendar.ts';
import type { Store } from '../../store/types.ts';
import type { Heard, Said } from '../../voice/messages.ts';
import { latestSaid, saidFrom } from '../../voice/queries.ts';
import { INBOX } from './state.ts';

export type TranscriptLine = Heard | Said;

/** How many lines at the end of each log are searched for a person's messages. */
export const LOOK_BACK = 400;

export const isSaid = (line: TranscriptLine): line is Said => 'to' in line;

/** The other person in the conversation that this line belongs to. */
export const personOf = (line: TranscriptLine): Audience =>
  isSaid(line) ? line.to : audienceOf(line.from);

const isValid = ({ at, text }: TranscriptLine) =>
  typeof text === 'string' && isDate(at.slice(0, 10));

/** Merges the two logs by time. Times are whole seconds, so an answer is also put after what it answers. */
export function merge(allHeard: Heard[], allSaid: Said[]): TranscriptLine[] {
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
