// Places interests on a staggered grid, each near those that it is linked to. With a grid, no label
// covers another and nothing drifts between updates.
import type { Interest } from '../../features/reading/state.ts';
import { sum, top } from '../../lib/math.ts';
import { type Point, point } from './svg.ts';

const COLUMNS = 3;
const ROWS = 7;

/** In percent of the figure. The sine terms shift each slot a little, to hide the grid. */
const SLOTS = Array.from({ length: COLUMNS * ROWS }, (_, slot) => {
  const row = Math.floor(slot / COLUMNS);
  const x = 13 + 29.5 * ((slot % COLUMNS) + (row % 2) / 2) + Math.sin(slot * 7);
  return point(x, 6 + 13.6 * row + Math.sin(slot * 5));
});
const CENTRE: Point = [50, 47];

/** The figure's height divided by its width. */
const ASPECT_RATIO = 0.7;
/** In percent of the width. More space than this does not make a slot better for a new cluster. */
const ENOUGH_SPACE = 40;

const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], (a[1] - b[1]) * ASPECT_RATIO);

/** The weight of the link between two interests, in its stronger direction. */
export const linkWeight = (a: Interest, b: Interest) =>
  Math.max(Number(a.links[b.topic]) || 0, Number(b.links[a.topic]) || 0);

export function layOutInterests(interests: readonly Interest[]): Map<Interest, Point> {
  const placed = new Map<Interest, Point>();
  const freeSlots = new Set(SLOTS);
  const linkedTo = (one: Interest) => interests.filter((other) => linkWeight(one, other) > 0);

  /** Higher is better. An interest with no placed neighbour starts a cluster where there is space. */
  function scoreOf(slot: Point, neighbours: readonly Point[]): number {
    if (neighbours.length > 0) return -sum(neighbours.map((other) => distance(slot, other)));

    const distances = [...placed.values()].map((other) => distance(slot, other));
    return Math.min(ENOUGH_SPACE, ...distances) - distance(slot, CENTRE) / 3;
  }

  function place(interest: Interest) {
    if (placed.has(interest)) return;

    const neighbours = [...placed]
      .filter(([other]) => linkWeight(interest, other) > 0)
      .map(([, slot]) => slot);
    const [best = CENTRE] = top(freeSlots, 1, (slot) => scoreOf(slot, neighbours));

    placed.set(interest, best);
    freeSlots.delete(best);
    for (const other of linkedTo(interest)) place(other);
  }

  const byName = interests.toSorted((a, b) => a.topic.localeCompare(b.topic));
  for (const interest of top(byName, Infinity, (one) => linkedTo(one).length)) place(interest);
  return placed;
}
