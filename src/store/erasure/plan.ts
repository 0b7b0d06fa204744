// Plans an erasure. The owners of records remove those that are named, that derive from them, or that
// repeat them. Then every file is swept for what is left of their words.
import type { Store } from '../types.ts';
import { copyFinder } from './copies.ts';
import { namedPattern } from './patterns.ts';
import { namedRecords, withDerived } from './select.ts';
import { sweep } from './sweep.ts';
import { findTraces } from './traces.ts';
import type { Eraser, Erasure, Target } from './types.ts';

/** It changes nothing until `apply`. `onFailure` gets an eraser that threw, which does not stop the others. */
export function planErasure(
  store: Store,
  erasers: readonly Eraser[],
  target: Target,
  onFailure: (eraser: Eraser, error: unknown) => void,
): Erasure {
  const pattern = namedPattern(target);
  const untouched = erasers.flatMap((eraser) => [...(eraser.untouched?.() ?? [])]);
  const records = erasers.flatMap((eraser) =>
    Array.from(eraser.records(pattern), (record) => ({ ...record, kind: eraser.name })),
  );

  const named = namedRecords(records, target, pattern);
  const derived = withDerived(records, named);
  const derivedIds = new Set(derived.map(({ id }) => id));
  const others = records.filter(({ id }) => !derivedIds.has(id));

  const selection = { target, pattern, named, derived, others, untouched };
  const { since, hasAddress, isEcho, similarCount } = findTraces(selection);
  const isNamed = (text: string) => pattern?.test(text) ?? false;

  const repeating = others.filter(({ voice = 'agent', text }) => voice === 'agent' && isEcho(text));
  const erased = withDerived(records, [...derived, ...repeating]);
  const ids = new Set([
    ...erased.map(({ id }) => id),
    ...('guest' in target ? [target.guest] : []),
  ]);
  const matcher = { ids, isNamed, hasAddress, isEcho, since, isCopy: copyFinder(erased) };

  function apply(alsoIds: readonly string[] = []) {
    store.claim();
    for (const eraser of erasers) {
      try {
        eraser.remove(ids);
      } catch (error) {
        onFailure(eraser, error);
      }
    }

    sweep(store, { ...matcher, ids: new Set([...ids, ...alsoIds]) }, true);
    store.commitAndReload();
  }

  return {
    records: erased.filter(({ text }) => text).map(({ kind, id, text }) => ({ kind, id, text })),
    passages: () => sweep(store, matcher, false),
    untouched: untouched.filter(({ text }) => isNamed(text)).map(({ path }) => path),
    similarCount,
    apply,
  };
}
