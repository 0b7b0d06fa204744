// The versions of a message. An edit, a deletion or an opened attachment adds a line that replaces the
// one before it.
import type { Store } from '../../store/types.ts';
import type { Heard } from '../../voice/messages.ts';
import { INBOX } from './state.ts';

/** A later version has the id of the first, this mark, and a number. */
const MARK = '~';

export const firstIdOf = (id: string) => id.split(MARK)[0] as string;

export function nextIdOf(id: string): string {
  const [first, number = 0] = id.split(MARK);
  return `${first}${MARK}${Number(number) + 1}`;
}

/** The line that replaces `previous`. */
export function nextVersion(previous: Heard, changes: Partial<Heard>): Heard {
  return { ...previous, ...changes, id: nextIdOf(previous.id), replaces: [previous.id] };
}

/** The latest version of each message among the lines, in the place of its first. A deleted one has none. */
export function currentVersions(lines: readonly Heard[]): Heard[] {
  if (!lines.some(({ id }) => id.includes(MARK))) return [...lines];

  const latest = new Map(lines.map((line) => [firstIdOf(line.id), line]));
  return [...latest.values()].filter(({ revision }) => revision !== 'deleted');
}

/** Undefined if the inbox does not have that message, or it was deleted. */
export function latestVersionOf(store: Store, id: string): Heard | undefined {
  const first = firstIdOf(id);

  for (const line of store.open(INBOX).backwards((json) => json.includes(first))) {
    if (firstIdOf(line.id) === first) return line.revision === 'deleted' ? undefined : line;
  }
}
