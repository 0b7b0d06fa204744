// The problems that stand, as they are kept for anyone to look at.
import type { Store } from './store.ts';

export interface Problem {
  since: string;
  message: string;
}

export const healthDoc = (store: Store) => store.doc<Record<string, Problem>>('health.json', {});
