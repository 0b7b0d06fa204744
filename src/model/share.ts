// Divides the room in a prompt among its pieces.
import { sum } from '../lib/math.ts';

/** Small pieces get all that they need. The large ones divide the rest by their weights. */
export function share(sizes: number[], room: number, weights: number[] = []): number[] {
  if (sum(sizes) <= room) return sizes;

  const pieces = sizes.map((size, index) => ({ size, weight: weights[index] ?? 1 }));
  let roomLeft = room;
  let weightLeft = sum(pieces.map(({ weight }) => weight));

  for (const { size, weight } of pieces.toSorted((a, b) => a.size / a.weight - b.size / b.weight)) {
    if (size > Math.floor((roomLeft * weight) / weightLeft)) break;

    roomLeft -= size;
    weightLeft -= weight;
  }
  return pieces.map(({ size, weight }) =>
    Math.min(size, Math.floor((roomLeft * weight) / weightLeft)),
  );
}
