// What is saved of each feed: its health, its last sweep, and which entries it has offered.

import type { Context } from '../../../kernel.ts';
import { parseHttpUrl } from '../../../lib/address.ts';
import { cut } from '../../../lib/text.ts';
import { t } from '../../../lib/translate.ts';
import { FEEDS } from '../state.ts';
import type { FeedSense } from './feed-senses.ts';
import type { FeedRecord } from './state.ts';

const SUBJECT = 'feeds';
/** `hh status` names this many failing feeds, and counts the others. */
const MAX_NAMED = 3;

export type FeedRecords = ReturnType<typeof createFeedRecords>;

export function createFeedRecords({ store, health }: Context, feeds: () => FeedSense[]) {
  const doc = store.open(FEEDS);
  const unsaved = new Map<number, Partial<FeedRecord>>();

  function get(key: number): FeedRecord {
    return { key, ...doc.get().records.find((one) => one.key === key), ...unsaved.get(key) };
  }

  const labelOf = ({ key, feed, sense }: FeedSense) =>
    sense.label ?? get(key).title ?? parseHttpUrl(feed)?.host ?? sense.name;

  /** A feed without a title goes by its host, which the cause often names already. */
  function failureOf(feed: FeedSense): string {
    const label = labelOf(feed);
    const cause = cut(get(feed.key).cause ?? '', 120);
    return cause.includes(label) ? cause : `${label} (${cause})`;
  }

  /** Keeps one problem for all failing feeds. */
  function report() {
    const failing = feeds().filter(({ key }) => get(key).cause);
    if (failing.length === 0) return health.clear(SUBJECT);

    const named = failing.slice(0, MAX_NAMED).map(failureOf);
    const count = failing.length === 1 ? t`A feed is` : t`${failing.length} feeds are`;
    const more = failing.length > MAX_NAMED ? t`; and ${failing.length - MAX_NAMED} more` : '';
    health.report(SUBJECT, t`${count} failing: ${named.join('; ')}${more}. See "hh follow".`);
  }

  /** Saves the changes, and drops the records of feeds that are no longer there. */
  function save() {
    const records = feeds().map(({ key }) => get(key));
    if (store.readOnly || records.length + doc.get().records.length === 0) return;

    doc.update((state) => (state.records = records));
    unsaved.clear();
    report();
  }

  function change(key: number, changes: Partial<FeedRecord>) {
    unsaved.set(key, { ...unsaved.get(key), ...changes });
  }

  return { get, change, save, report, labelOf };
}
