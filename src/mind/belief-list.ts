// The beliefs as they are kept, and the ways of finding one: by id, by wording, and by rivalry.
import type { Store } from '../ground/store.ts';
import { indexByLikeness } from '../lib/likeness.ts';
import type { Belief } from './evidence.ts';

const LEAST_LIKENESS = 0.25;

export const beliefsDoc = (store: Store) => store.doc('beliefs.json', { beliefs: [] as Belief[] });

function catalogueOf(list: readonly Belief[]) {
  const byId = new Map(list.map((belief) => [belief.id, belief]));
  return { list, byId, alike: indexByLikeness(list, ({ claim }) => claim) };
}

export function createBeliefList(store: Store) {
  const doc = beliefsDoc(store);
  const all = (): readonly Belief[] => doc.get().beliefs;
  let known = catalogueOf([]);

  /** The list is replaced whenever a belief comes, goes or is reworded. */
  function catalogue() {
    if (known.list !== all()) known = catalogueOf(all());
    return known;
  }

  function replace(beliefs: Belief[]) {
    doc.update((state) => (state.beliefs = beliefs));
  }

  function keepOnly(stays: (belief: Belief) => boolean) {
    const kept = all().filter(stays);
    const ids = new Set(kept.map(({ id }) => id));
    for (const belief of kept) belief.rivals = belief.rivals.filter((id) => ids.has(id));
    replace(kept);
  }

  function rivalsOf({ rivals }: Belief): Belief[] {
    const { byId } = catalogue();
    return rivals.map((id) => byId.get(id)).filter((rival) => rival !== undefined);
  }

  return {
    all,
    keepOnly,
    rivalsOf,
    touch: doc.touch,
    add: (belief: Belief) => replace([...all(), belief]),
    get: (id: string) => catalogue().byId.get(id),
    about: (text: string, count: number) =>
      catalogue().alike(text, { count, least: LEAST_LIKENESS }),
  };
}
