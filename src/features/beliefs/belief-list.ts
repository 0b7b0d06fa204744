// The beliefs as they are kept, and the ways of finding one: by id, by wording, and by rivalry.

import { createSimilarityIndex } from '../../lib/similarity.ts';
import type { Store } from '../../store/store.ts';
import { type Belief, disputeOf, type Matter } from './evidence.ts';

const LEAST_LIKENESS = 0.25;

export const beliefsDoc = (store: Store) => store.doc('beliefs.json', { beliefs: [] as Belief[] });

export type BeliefList = ReturnType<typeof createBeliefList>;

export function createBeliefList(store: Store) {
  const doc = beliefsDoc(store);
  const all = (): readonly Belief[] => doc.get().beliefs;

  const catalogue = store.derived(() => ({
    byId: new Map(all().map((belief) => [belief.id, belief])),
    byWording: createSimilarityIndex(all(), ({ claim }) => claim),
    matters: new Map<Belief, Matter>(),
  }));

  function rivalsOf({ rivals }: Belief): Belief[] {
    const { byId } = catalogue();
    return rivals.map((id) => byId.get(id)).filter((rival) => rival !== undefined);
  }

  function matter(belief: Belief): Matter {
    const { matters } = catalogue();
    const known = matters.get(belief);
    if (known) return known;

    const gathered = disputeOf(belief, rivalsOf(belief));
    matters.set(belief, gathered);
    return gathered;
  }

  /** Saves a change to the evidence or the rivals of these. Returns all that it bears on. */
  function changed(beliefs: readonly Belief[]): Belief[] {
    const touched = [...new Set([...beliefs, ...beliefs.flatMap(rivalsOf)])];
    for (const belief of touched) catalogue().matters.delete(belief);

    doc.touch();
    return touched;
  }

  function add(belief: Belief) {
    const { byId, byWording } = catalogue();
    byId.set(belief.id, belief);
    byWording.add(belief);
    doc.update(({ beliefs }) => beliefs.push(belief));
  }

  function remove(belief: Belief) {
    const { byId, byWording } = catalogue();
    for (const other of changed([belief])) {
      other.rivals = other.rivals.filter((id) => id !== belief.id);
    }

    byId.delete(belief.id);
    byWording.remove(belief);
    doc.update((state) => (state.beliefs = state.beliefs.filter((other) => other !== belief)));
  }

  function reword(belief: Belief, wording: Pick<Belief, 'claim' | 'wordedBy'>) {
    const { byWording } = catalogue();
    byWording.remove(belief);
    byWording.add(Object.assign(belief, wording));
    doc.touch();
  }

  return {
    all,
    rivalsOf,
    matter,
    changed,
    add,
    remove,
    reword,
    touch: doc.touch,
    get: (id: string) => catalogue().byId.get(id),
    about: (text: string, count: number) =>
      catalogue().byWording.nearest(text, { count, least: LEAST_LIKENESS }),
  };
}
