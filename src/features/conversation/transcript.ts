// The transcript: what was heard and what was said, in one order.
import { type Audience, audienceOf } from '../../lib/audience.ts';
import { isDate } from '../../lib/calendar.ts';
import { DAY } from '../../lib/units.ts';
import { committedLines, followLog } from '../../store/queries.ts';
import type { Store } from '../../store/types.ts';
import type { Heard, Said } from '../../voice/messages.ts';
import { allSaid, followSaid, saidBackwards } from '../../voice/queries.ts';
import { INBOX } from './state.ts';
import { currentVersions } from './versions.ts';

export type TranscriptLine = Heard | Said;

/** How many lines at the end of each log are searched for a person's messages. */
export const LOOK_BACK = 400;
/** How many lines of each log a merge holds in memory. */
const LOOK_AHEAD = { heard: 400, said: 50 };

export const isSaid = (line: TranscriptLine): line is Said => 'to' in line;

/** The other person in the conversation that this line belongs to. */
export const personOf = (line: TranscriptLine): Audience =>
  isSaid(line) ? line.to : audienceOf(line.from);

const isValid = ({ at, text }: TranscriptLine) =>
  typeof text === 'string' && isDate(at.slice(0, 10));

/** The valid lines of a log as a queue, of which the first `size` can be seen. */
function queueOf<T extends TranscriptLine>(log: Iterable<T>, size: number) {
  const source = log[Symbol.iterator]();
  const ahead: { line: T; time: number }[] = [];

  function fill() {
    while (ahead.length < size) {
      const { done, value } = source.next();
      if (done) return;
      if (isValid(value)) ahead.push({ line: value, time: Date.parse(value.at) });
    }
  }

  function take() {
    const first = ahead.shift() as (typeof ahead)[number];
    fill();
    return first;
  }

  fill();
  return { ahead, take, close: () => source.return?.() };
}

/**
 * Merges the two logs by time, oldest first, and reads them only a little ahead of what it yields.
 * Times are whole seconds, so an answer is also put after what it answers.
 */
export function* mergeStreams(
  heardLog: Iterable<Heard>,
  saidLog: Iterable<Said>,
): Generator<TranscriptLine> {
  // The answers are opened first, so that none can arrive before its question.
  const said = queueOf(saidLog, LOOK_AHEAD.said);
  const heard = queueOf(heardLog, LOOK_AHEAD.heard);

  try {
    while (said.ahead.length > 0) {
      const { line, time } = said.take();
      const answered = line.replyTo?.at(-1);
      const count = answered ? heard.ahead.findIndex((one) => one.line.id === answered) + 1 : 0;
      for (let taken = 0; taken < count; taken++) yield heard.take().line;

      // A line from a clock that was far ahead would otherwise come after all later questions.
      const isMisdated = said.ahead.some((later) => later.time < time - DAY);
      while (!isMisdated && (heard.ahead[0]?.time ?? Infinity) < time) yield heard.take().line;
      yield line;
    }
    while (heard.ahead.length > 0) yield heard.take().line;
  } finally {
    said.close();
    heard.close();
  }
}

export function merge(heard: Heard[], said: Said[]): TranscriptLine[] {
  return [...mergeStreams(heard, said)];
}

/** The last lines with one person, oldest first. Each message is in its latest version. */
export function transcriptWith(store: Store, person: Audience, count: number): TranscriptLine[] {
  function latest<T extends TranscriptLine>(log: Iterable<T>, isCounted = (_: T) => true): T[] {
    const found: T[] = [];
    let left = count;

    for (const line of log) {
      if (personOf(line) !== person) continue;
      found.push(line);
      if (isCounted(line) && --left === 0) break;
    }
    return found.reverse();
  }

  const heard = latest(store.open(INBOX).backwards(), ({ revision }) => !revision);
  return merge(currentVersions(heard), latest(saidBackwards(store))).slice(-count);
}

/** The whole transcript as a stream. An erasure meanwhile does not disturb it. */
export function wholeTranscript(store: Store): Iterable<TranscriptLine> {
  return mergeStreams(committedLines(store, INBOX), allSaid(store));
}

/** Returns a function that gives the last `count` wanted lines at its first call, and then the new ones. */
export function followTranscript(
  store: Store,
  count: number,
  isWanted: (line: TranscriptLine) => boolean,
): () => TranscriptLine[] {
  const isShown = (line: TranscriptLine) => isValid(line) && isWanted(line);
  const newHeard = followLog<Heard>(store, INBOX, count, isShown);
  const newSaid = followSaid(store, count, isShown);
  let limit = count;

  return () => {
    // The answers are read first, so that none can arrive before its question.
    const said = newSaid();
    const lines = merge(newHeard(), said).slice(-limit);
    limit = Infinity;
    return lines;
  };
}

/** Like `followTranscript`, for the agent's side alone. */
export const followAnswers = (store: Store, count: number) => followSaid(store, count, isValid);
