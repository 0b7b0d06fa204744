// The pairs of beliefs that it holds though they clash. The chooser asks for them at every step, so
// only the beliefs that were in a clash, or have changed since, are looked at.
import type { Store } from '../../store/store.ts';
import type { BeliefList } from './belief-list.ts';
import { type Belief, lastHeard } from './evidence.ts';

type Clash = [Belief, Belief];

const isUnweighed = (belief: Belief) =>
  !(Date.parse(belief.reconciledAt ?? '') >= lastHeard(belief));

export function watchClashes(store: Store, list: BeliefList) {
  const suspects = store.derived(() => new Set(list.all()));

  /** A pair belongs to the one with the lower id. */
  function clashesOf(belief: Belief): Clash[] {
    if (!belief.held || !list.get(belief.id)) return [];

    return list
      .rivalsOf(belief)
      .filter((rival) => rival.held && belief.id < rival.id)
      .map((rival): Clash => [belief, rival])
      .filter((pair) => pair.some(isUnweighed));
  }

  function clashes(): Clash[] {
    for (const belief of suspects()) {
      if (clashesOf(belief).length === 0) suspects().delete(belief);
    }

    const placeOf = (belief: Belief) => list.all().indexOf(belief);
    return [...suspects()].sort((a, b) => placeOf(a) - placeOf(b)).flatMap(clashesOf);
  }

  function suspect(changed: readonly Belief[]) {
    for (const belief of changed.filter(({ held }) => held)) {
      for (const side of [belief, ...list.matter(belief).rivals]) suspects().add(side);
    }
  }

  return { clashes, suspect };
}
