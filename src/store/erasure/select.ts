// Finds the records that an erasure names, and those that derive from them.

import { Fault } from '../../lib/fault.ts';
import { findByIdPrefix } from '../../lib/ids.ts';
import { t } from '../../lib/translate.ts';
import type { ErasableRecord, Target } from './types.ts';

export type Listed = ErasableRecord & { kind: string };

/** Erasure cannot be undone, so a typing mistake must not match a record. */
const MIN_PREFIX_LENGTH = 4;

const HINT = t`"hh recall", "hh about" and "hh mind" show ids. To erase by words, use "hh forget --matching TEXT".`;
const TOPIC_HINT = t`"hh mind" lists its interests. Those that it was given are in persona.json.`;

export const timeOf = ({ at = '' }: Listed) => Date.parse(at);

function byPrefix(records: readonly Listed[], prefix: string): Listed {
  if (prefix.length < MIN_PREFIX_LENGTH) {
    const message = t`Give the id, or at least ${MIN_PREFIX_LENGTH} characters of it. ${HINT}`;
    throw new Fault('usage', message);
  }
  return findByIdPrefix(
    records,
    prefix,
    t`record`,
    prefix.startsWith('topic:') ? TOPIC_HINT : HINT,
  );
}

/** Adds the records that the named ones restate, and their parts. */
function withOriginals(records: readonly Listed[], named: readonly Listed[]): Listed[] {
  const namedIds = new Set(named.map(({ id }) => id));
  const found = new Set([...named, ...records.filter(({ partOf = '' }) => namedIds.has(partOf))]);
  const byId = new Map(records.map((record) => [record.id, record]));

  // A set's loop also visits what is added meanwhile.
  for (const { restates = [] } of found) {
    for (const original of restates.flatMap((id) => byId.get(id) ?? [])) found.add(original);
  }
  return [...found];
}

export function namedRecords(
  records: readonly Listed[],
  target: Target,
  pattern?: RegExp,
): Listed[] {
  if ('id' in target) return withOriginals(records, [byPrefix(records, target.id)]);
  if ('guest' in target) return records.filter(({ audience }) => audience === target.guest);

  if ('ids' in target) {
    const named = records.filter(({ id }) => target.ids.includes(id));
    return withOriginals(records, named);
  }

  return records.filter(
    ({ voice, text, url, details }) =>
      voice !== 'message' && [text, url, details].some((one) => one && pattern?.test(one)),
  );
}

/** The given records, and all that derive from them, in the order in which they were found. */
export function withDerived(records: readonly Listed[], given: readonly Listed[]): Listed[] {
  const erased: Listed[] = [];
  const ids = new Set<string>();
  const isErased = (id: string) => ids.has(id);

  const derives = ({ id, from = [], restsOn = [] }: Listed) =>
    !ids.has(id) && (from.some(isErased) || (restsOn.length > 0 && restsOn.every(isErased)));

  for (let next = given; next.length > 0; next = records.filter(derives)) {
    for (const record of next) {
      erased.push(record);
      ids.add(record.id);
    }
  }
  return erased;
}
