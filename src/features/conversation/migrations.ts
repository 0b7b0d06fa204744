// Brings the files of conversation from format 1 to format 2.
import { isTime } from '../../lib/shape.ts';
import type { OldState } from '../../store/declarations.ts';
import { servedRequestBytes } from '../../store/queries.ts';
import type { Request, TraceLine } from '../../store/state.ts';
import type { Heard, Said } from '../../voice/messages.ts';

type Saved = Record<string, unknown>;

function find<T>(records: Iterable<T>, isWanted: (record: T) => boolean): T | undefined {
  for (const record of records) if (isWanted(record)) return record;
}

/** Format 1 had byte offsets in the inbox. Each becomes the message just before it. */
export function answeredById({ offset, people, ...rest }: Saved, old: OldState): Saved {
  function cursorBefore(end: unknown, speaker?: string) {
    const lines = old.backwards<Heard>('inbox.jsonl', Math.floor(Number(end)) || 0);
    const line = find(
      lines,
      ({ id, at, from }) => typeof id === 'string' && isTime(at) && from === (speaker ?? from),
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

/** When the last `hh forget` that was not refused was carried out. */
function lastForgetAt(old: OldState): string | undefined {
  for (const { id, at, name } of old.backwards<Request>(
    'requests.jsonl',
    servedRequestBytes(old),
  )) {
    if (name !== 'forget') continue;

    const outcome = find(old.backwards<TraceLine>('trace.jsonl'), (line) => line.id === id);
    if (outcome?.fault === undefined) return outcome?.at ?? at;
  }
}

/**
 * In format 1, forgetting left the words in the files, and hid all that came before. Nothing tells which
 * words were meant, so that part of the life stays hidden.
 */
export function hiddenByOldForget(
  { historyAfter, erasedAt, ...rest }: Saved,
  old: OldState,
): Saved {
  const lastSaid =
    historyAfter && find(old.backwards<Said>('messages.jsonl'), ({ id }) => id === historyAfter);

  const times = [erasedAt, lastForgetAt(old), lastSaid && (lastSaid as Said).at];
  const latest = Math.max(0, ...times.map((time) => Date.parse(`${time}`) || 0));
  return { hiddenBefore: latest ? new Date(latest).toISOString() : '', ...rest };
}
