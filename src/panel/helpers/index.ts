// The helpers that each built-in card and route receives.
import type { Actions } from './actions.ts';
import type { Labels } from './labels.ts';
import type { Snapshot } from './snapshot.ts';

export interface Helpers {
  labels: Labels;
  snapshot: Snapshot;
  actions: Actions;
}
