// Reads and changes one group's record. Following the talk there calls no model.
import type { Audience } from '../../../lib/audience.ts';
import type { Eraser } from '../../../store/erasure/types.ts';
import type { Store } from '../../../store/types.ts';
import { GROUPS, type Group, MAX_OVERHEARD, type Overheard } from './state.ts';

export const allGroups = (store: Store): readonly Group[] => store.open(GROUPS).get().groups;

/** An unknown group gets an empty record. */
export function groupOf(store: Store, id: Audience): Group {
  return allGroups(store).find((group) => group.id === id) ?? { id, lines: [] };
}

export function changeGroup(store: Store, id: Audience, changes: Partial<Group>) {
  const changed = { ...groupOf(store, id), ...changes };
  const others = allGroups(store).filter((group) => group.id !== id);
  store.open(GROUPS).update((state) => (state.groups = [changed, ...others]));
}

export function overhear(store: Store, id: Audience, line: Overheard) {
  changeGroup(store, id, { lines: [...groupOf(store, id).lines, line].slice(-MAX_OVERHEARD) });
}

/** Gives an overheard line a new text, or with none removes it. */
export function reviseOverheard(store: Store, id: Audience, line: Overheard, text?: string) {
  const revised = text ? [{ ...line, text }] : [];
  const lines = groupOf(store, id).lines.flatMap((one) => (one === line ? revised : one));
  changeGroup(store, id, { lines });
}

/** The sweep removes the lines, by their ids. */
export const overheardEraser = (store: Store): Eraser => ({
  name: 'message in a group',
  records: () =>
    allGroups(store).flatMap(({ id: audience, lines }) =>
      lines.map(({ id, at, text }) => ({ id, at, text, audience, voice: 'person' as const })),
    ),
  remove() {},
});
