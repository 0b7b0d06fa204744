// Draws from a list at random, as from a deck of cards: an item stays out until most others have had a turn.
import type { Dice } from './dice.ts';

export type Draw = <T>(items: readonly T[]) => T;

/** The share of a list that is always there to draw from, so that the order does not repeat. */
const SHARE_IN_DECK = 1 / 8;

/** Each list is a deck of its own, known by its identity. A draw takes one roll, as `dice.pick` does. */
export function createDraw(dice: Pick<Dice, 'roll'>): Draw {
  const decks = new WeakMap<readonly unknown[], { left: unknown[]; drawn: unknown[] }>();

  return <T>(items: readonly T[]) => {
    const deck = decks.get(items) ?? { left: [...items], drawn: [] };
    const { left, drawn } = deck;
    decks.set(items, deck);

    const [item] = left.splice(Math.floor(dice.roll() * left.length), 1);
    drawn.push(item);
    if (left.length < items.length * SHARE_IN_DECK) left.push(drawn.shift());
    return item as T;
  };
}

/** The item for a turn, where the items take turns in order. */
export const inTurn = <T>(items: readonly T[], turn: number) => items[turn % items.length] as T;
