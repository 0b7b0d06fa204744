// Reads the body as it was last saved.
import type { Store } from '../store/types.ts';
import { CLOCK, DRIVES, MOOD } from './state.ts';

/** Undefined until the life is born. */
export function bodyOf(store: Store) {
  const { phase, since, until, sleepDebt } = store.open(CLOCK).get();
  if (!phase) return undefined;

  const { mood } = store.open(MOOD).get();
  const { drives } = store.open(DRIVES).get();
  return { phase, since, until, sleepDebt, mood, drives };
}
