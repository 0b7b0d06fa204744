// The saved beliefs, with an index by id and an index by wording.
import { createSimilarityIndex } from '../../lib/similarity.ts';
import type { Store } from '../../store/types.ts';
import { allBeliefs, MIN_BELIEF_SIMILARITY } from './queries.ts';
import { BELIEFS, type Belief } from './state.ts';

export function createBeliefList(store: Store) {
  const saved = store.open(BELIEFS);
  const all = () => allBeliefs(store);

  const indexes = store.derived(() => ({
    byId: new Map(all().map((belief) => [belief.id, belief])),
    byWording: createSimilarityIndex(all(), ({ claim }) => claim),
  }));

  const get = (id: string) => indexes().byId.get(id);
  const rivalsOf = ({ rivals }: Belief) => rivals.map(get).filter((one) => one !== undefined);

  const about = (text: string, count: number) =>
    indexes().byWording.nearest(text, { count, minSimilarity: MIN_BELIEF_SIMILARITY });

  function add(belief: Belief) {
    const { byId, byWording } = indexes();
    byId.set(belief.id, belief);
    byWording.add(belief);
    saved.update(({ beliefs }) => beliefs.push(belief));
  }

  function remove(belief: Belief) {
    const { byId, byWording } = indexes();
    for (const rival of rivalsOf(belief)) {
      rival.rivals = rival.rivals.filter((id) => id !== belief.id);
    }

    byId.delete(belief.id);
    byWording.remove(belief);
    saved.update((state) => (state.beliefs = state.beliefs.filter((other) => other !== belief)));
  }

  function reword(belief: Belief, wording: Pick<Belief, 'claim' | 'wordedBy'>) {
    const { byWording } = indexes();
    byWording.remove(belief);
    byWording.add(Object.assign(belief, wording));
    saved.touch();
  }

  return { all, get, rivalsOf, about, add, remove, reword, save: saved.touch };
}
