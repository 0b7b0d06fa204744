// Reads what the agent said, the drafts and deliveries that wait, and today's thought.
import { type Audience, OWNER } from '../lib/audience.ts';
import { findByIdPrefix } from '../lib/ids.ts';
import { t } from '../lib/translate.ts';
import { parseJson } from '../lib/validate.ts';
import { committedLines, flawInRecordFile, followLog } from '../store/queries.ts';
import type { Store } from '../store/types.ts';
import type { Said } from './messages.ts';
import {
  DECISIONS,
  DELIVERIES,
  type Decision,
  type Delivery,
  DRAFTS,
  type Draft,
  MESSAGES,
  THOUGHT,
} from './state.ts';

export const SAID_FILE = MESSAGES.file;

export const saidLog = (store: Store) => store.open(MESSAGES);

/** Newest first. */
export const saidBackwards = (store: Store): Iterable<Said> => store.open(MESSAGES).backwards();

/** Oldest first. */
export const latestSaid = (store: Store, count: number): Said[] => store.open(MESSAGES).tail(count);

/** The committed messages as a stream, oldest first. */
export const allSaid = (store: Store): Iterable<Said> => committedLines(store, MESSAGES);

/** Returns a function that gives the last `count` wanted messages at its first call, and then the new ones. */
export function followSaid(store: Store, count: number, isWanted: (said: Said) => boolean) {
  return followLog(store, MESSAGES, count, isWanted);
}

/** Oldest first. */
export function pendingDrafts(store: Store): Draft[] {
  return store
    .list(DRAFTS.file)
    .map((file) => ({ file, draft: parseJson(store.read(`${DRAFTS.file}/${file}`) ?? '') }))
    .filter(({ file, draft }) => !flawInRecordFile(file, draft, DRAFTS.recordShape))
    .map(({ draft }) => draft as Draft)
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

/** A unique prefix of the id is enough. */
export function draftWithId(drafts: readonly Draft[], prefix: string): Draft {
  return findByIdPrefix(drafts, prefix, t`waiting draft`, t`"hh outbox" lists them.`);
}

/** The latest decisions on drafts, oldest first. */
export function latestDecisions(store: Store, count: number): Decision[] {
  return store.open(DECISIONS).tail(count);
}

export function pendingDeliveries(store: Store): readonly Delivery[] {
  return store.open(DELIVERIES).get().deliveries;
}

export function thoughtOf(store: Store, listener: Audience = OWNER): string {
  const { thought, publicThought = thought } = store.open(THOUGHT).get();
  return listener === OWNER ? thought : publicThought;
}
