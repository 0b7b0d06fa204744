// Brings the files of conversation from format 1 to format 2.
import type { OldState } from '../../store/declarations.ts';
import type { Request, TraceLine } from '../../store/state.ts';
import type { Heard, Said } from '../../voice/messages.ts';

type Saved = Record<string, unknown>;

function find<T>(records: Iterable<T>, isWanted: (record: T) => boolean): T | undefined {
  for (const record of records) if (isWanted(record)) return record;
}

/** Format 1 had byte offsets in the inbox. Each becomes the message just before it. */
export function answeredById({ offset, people, ...rest }: Saved, old: OldState): Saved {
  function cursorBefore(end: unknown, speaker?: string) {
    const lines = old.backwards<Heard>('inbox.jsonl', Number(end) || 0);
    const line = find(
      lines,
      ({ id, from }) => typeof id === 'string' && from === (speaker ?? from),
    );
    return line && { id: line.id, time: line.at };
  }

  const cursors = Object.entries(people ?? {}).map(([speaker, end]) => [
    speaker,
    cursorBefore(end, speaker),
  ]);
  const upToBySpeaker = Object.fromEntries(cursors.filter(([, cursor]) => cursor));
  return { upTo: cursorBefore(offset), upToBySpeaker, ...rest };
}

function lastForgetAt(old: OldState, served: number): string | undefined {
  const wasRefused = ({ id }: Request) =>
    find(old.backwards<TraceLine>('trace.jsonl'), (line) => line.id === id)?.fault !== undefined;

  const requests = old.backwards<Request>('requests.jsonl', served);
  return find(requests, (request) => request.name === 'forget' && !wasRefused(request))?.at;
}

/**
 * In format 1, forgetting left the words in the files, and hid all that came before. Nothing tells which
 * words were meant, so that part of the life stays hidden.
 */
export function hiddenByOldForget(
  { historyAfter, erasedAt, ...rest }: Saved,
  old: OldState,
): Saved {
  const served = Number(old.document('self.json').requestsServed) || 0;
  const lastSaid =
    historyAfter && find(old.backwards<Said>('messages.jsonl'), ({ id }) => id === historyAfter);

  const times = [erasedAt, lastForgetAt(old, served), lastSaid && (lastSaid as Said).at];
  const latest = Math.max(0, ...times.map((time) => Date.parse(`${time}`) || 0));
  return { hiddenBefore: latest ? new Date(latest).toISOString() : '', ...rest };
}
