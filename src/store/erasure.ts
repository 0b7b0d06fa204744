// Takes a record out of the mind, and with it all that derives from it, whoever holds that.
import { Fault } from '../lib/fault.ts';
import { byPrefix } from '../lib/ids.ts';

export interface Held {
  id: string;
  text: string;
  /** It goes when any of these does. */
  from?: readonly string[];
  /** It goes when this is the very record that is to be forgotten. */
  partOf?: string;
  /** It goes when all of these have. */
  restsOn?: readonly string[];
  /** @internal Any other ids that its holder's `remove` looks for. */
  names?: readonly string[];
}

/** A keeper of records that can reach a prompt. Its name says what kind they are. */
export interface Holder {
  name: string;
  records(): Iterable<Held>;
  /** Drops the records with these ids, and whatever else of its own came from them. */
  remove(gone: ReadonlySet<string>): void;
}

export interface Forgotten {
  kind: string;
  id: string;
  text: string;
}

/** Forgetting cannot be undone, so a slip of the finger must not name anything. */
const SHORTEST_PREFIX = 4;
const HINT = '"hh recall" and "hh mind" show ids.';
const TOPIC_HINT = '"hh mind" lists its interests. Those that it was given are in persona.json.';

function derives({ from = [], restsOn = [] }: Held, gone: ReadonlySet<string>): boolean {
  const isGone = (id: string) => gone.has(id);
  return from.some(isGone) || (restsOn.length > 0 && restsOn.every(isGone));
}

/** Returns what went, the record that was named first. */
export function forget(
  holders: readonly Holder[],
  prefix: string,
  { preview = false },
): Forgotten[] {
  if (prefix.length < SHORTEST_PREFIX) {
    throw new Fault(
      'usage',
      `Give the id, or at least ${SHORTEST_PREFIX} characters of it. ${HINT}`,
    );
  }

  const records = holders.flatMap((holder) =>
    Array.from(holder.records(), (record) => ({ ...record, kind: holder.name })),
  );
  const taken: typeof records = [];
  const gone = new Set<string>();

  const hint = prefix.startsWith('topic:') ? TOPIC_HINT : HINT;
  const named = byPrefix(records, prefix, 'record', hint);

  for (
    let next = [named, ...records.filter(({ partOf }) => partOf === named.id)];
    next.length > 0;
  ) {
    taken.push(...next);
    for (const { id } of next) gone.add(id);
    next = records.filter((record) => !gone.has(record.id) && derives(record, gone));
  }

  for (const holder of preview ? [] : holders) holder.remove(gone);
  return taken.filter(({ text }) => text).map(({ kind, id, text }) => ({ kind, id, text }));
}
