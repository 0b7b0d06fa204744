// Revises the agent's own lines in `self.md`, and records each change so that the owner can undo it.

import type { Context } from '../../kernel.ts';
import { Fault } from '../../lib/fault.ts';
import { findByIdPrefix } from '../../lib/ids.ts';
import { t } from '../../lib/translate.ts';
import type { MarkedLine } from '../../voice/marked-lines.ts';
import { selfChanges } from './queries.ts';
import { MAX_SELF_CHANGES, SELF_CHANGES, type SelfChange, UNDO_SELF } from './state.ts';

export const SELF_FILE = 'self.md';

export function createSelfPicture(ctx: Context) {
  const { store, time } = ctx;
  const files = ctx.voice.personaFiles;
  const lines = () => files.lines(SELF_FILE);

  const save = (changes: SelfChange[]) =>
    store.open(SELF_CHANGES).update((state) => (state.changes = changes.slice(-MAX_SELF_CHANGES)));

  /** Adds a sentence, removes a line, or both. Returns the change, if there was any. */
  function revise(sentence: string, outdated: MarkedLine | undefined, from: string[]) {
    if (sentence === outdated?.text) return undefined;
    const before = lines();

    if (outdated) files.drop(SELF_FILE, new Set([outdated.id]));
    const added =
      sentence && files.add(SELF_FILE, sentence, from) ? lines().at(-1)?.text : undefined;

    const gone = before.filter(({ id }) => !lines().some((line) => line.id === id));
    if (!added && gone.length === 0) return undefined;

    const removed = gone.map((line) => ({ text: line.text, from: line.from }));
    const change: SelfChange = { id: ctx.dice.id(), at: time.iso(), added, removed, from };
    save([...selfChanges(store), change]);
    return change;
  }

  /** Without an id, it undoes the latest change that stands. */
  function undo({ id }: Record<string, string | undefined>): SelfChange {
    const all = selfChanges(store);
    const standing = all.filter(({ undoneAt }) => !undoneAt);
    const change = id
      ? findByIdPrefix(standing, id, t`change`, t`"hh self" lists them.`)
      : standing.at(-1);
    if (!change) throw new Fault('usage', t`${SELF_FILE} has no change to undo.`);

    const added = lines().filter(({ text }) => text === change.added);
    files.drop(SELF_FILE, new Set(added.map((line) => line.id)));
    for (const { text, from } of change.removed) files.add(SELF_FILE, text, from);

    save(all.map((one) => (one === change ? { ...one, undoneAt: time.iso() } : one)));
    return change;
  }

  ctx.requests.define({ name: UNDO_SELF, run: undo });

  store.erasers.define({
    name: t`change to self.md`,
    records: () =>
      selfChanges(store).map(({ id, at, added = '', removed, from }) => ({
        id,
        at,
        text: [added, ...removed.map(({ text }) => text)].join(' ').trim(),
        from: [...from, ...removed.flatMap((line) => line.from)],
      })),

    remove(erased) {
      const kept = selfChanges(store).filter(({ id }) => !erased.has(id));
      if (kept.length < selfChanges(store).length) save(kept);
    },
  });

  /** The sentences that the owner has taken out, so that they are not written again. */
  const rejected = () =>
    selfChanges(store).flatMap(({ added, undoneAt }) => (undoneAt && added) || []);

  return { lines, revise, rejected };
}
