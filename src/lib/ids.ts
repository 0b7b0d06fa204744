// Finds a record by the start of its id, as people type it.
import { Fault } from './fault.ts';
import { cut, oneLine } from './text.ts';

const MOST_LISTED = 5;

/** `what` names the kind of record, and `hint` says where its ids are shown. */
export function byPrefix<T extends { id: string }>(
  records: Iterable<T>,
  prefix: string,
  what: string,
  hint: string,
): T {
  const given = cut(oneLine(prefix), 40);
  if (!given) throw new Fault('usage', `Give the id of a ${what}. ${hint}`);

  const matches = [...records].filter(({ id }) => id.startsWith(given));
  const ids = [...new Set(matches.map(({ id }) => id))];
  const found = matches.find(({ id }) => id === given || ids.length === 1);
  if (found) return found;
  if (ids.length === 0) throw new Fault('absent', `No ${what} has the id "${given}". ${hint}`);

  const listed = ids.slice(0, MOST_LISTED).join(', ') + (ids.length > MOST_LISTED ? ', …' : '');
  throw new Fault('usage', `"${given}" begins ${ids.length} ids: ${listed}. Give more of it.`);
}
