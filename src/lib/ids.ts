// Finds a record by a prefix of its id, so that people need not type the whole id.

import { Fault } from './fault.ts';
import { cut, oneLine } from './text.ts';
import { t } from './translate.ts';

const MAX_LISTED_IDS = 5;

/** `what` names the kind of record, and `hint` says where its ids are shown. */
export function findByIdPrefix<T extends { id: string }>(
  records: Iterable<T>,
  prefix: string,
  what: string,
  hint: string,
): T {
  const given = cut(oneLine(prefix), 40);
  if (!given) throw new Fault('usage', t`Give the id of a ${what}. ${hint}`);

  const matches = [...records].filter(({ id }) => id.startsWith(given));
  const ids = [...new Set(matches.map(({ id }) => id))];
  const found = matches.find(({ id }) => id === given || ids.length === 1);
  if (found) return found;
  if (ids.length === 0) throw new Fault('absent', t`No ${what} has the id "${given}". ${hint}`);

  const listed =
    ids.slice(0, MAX_LISTED_IDS).join(', ') + (ids.length > MAX_LISTED_IDS ? ', …' : '');
  throw new Fault('usage', t`"${given}" begins ${ids.length} ids: ${listed}. Give more of it.`);
}
