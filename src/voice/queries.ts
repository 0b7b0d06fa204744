// The drafts as they lie in `outbox/pending/`, a file each, for the daemon and for anyone looking.

import { isRecord, parseJson } from '../lib/validate.ts';
import type { Store } from '../store/store.ts';

export interface Draft {
  /** A digest of the rest, so that to approve an id is to approve exactly this. */
  id: string;
  at: string;
  kind: string;
  /** What the owner is asked, and the text that the answer is about. */
  title: string;
  text: string;
  /** Whatever else its kind needs. */
  data?: unknown;
  /** The ids of the records that it derives from. */
  from?: string[];
}

export const PENDING = 'outbox/pending';
export const fileOf = (id: string) => `${PENDING}/${id}.json`;

/** Oldest first. */
export function pendingDrafts(store: Store): Draft[] {
  return store
    .list(PENDING)
    .map((file) => ({ file, draft: parseJson(store.read(`${PENDING}/${file}`) ?? '') }))
    .filter(({ file, draft }) => isRecord(draft) && file === `${draft.id}.json`)
    .map(({ draft }) => draft as Draft)
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
