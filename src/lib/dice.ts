// A seeded random number generator. The same seed gives the same numbers on every machine.
import { sum } from './math.ts';

export interface Dice {
  /** A number from 0 up to, but not including, 1. */
  roll(): number;
  between(low: number, high: number): number;
  /** A normally distributed number with a mean of 0. */
  normal(deviation: number): number;
  /** Picks an item with a probability in proportion to `weight`. The list must not be empty. */
  pick<T>(items: readonly T[], weight?: (item: T, index: number) => number): T;
  /** Ten hexadecimal digits, for a record's id. */
  id(): string;
}

/** FNV-1a, 32 bits. */
export function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  }
  return value >>> 0;
}

export function createDice(seed: string): Dice {
  let counter = hash(seed);
  const stream = hash(`${seed}/stream`);

  /** Advances a counter, and mixes its bits with two rounds of multiplying and shifting. */
  function roll() {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad) ^ stream;
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  }

  const fiveDigits = () =>
    Math.floor(roll() * 16 ** 5)
      .toString(16)
      .padStart(5, '0');

  return {
    roll,
    between: (low, high) => low + roll() * (high - low),
    id: () => fiveDigits() + fiveDigits(),

    normal(deviation) {
      const radius = Math.sqrt(-2 * Math.log(1 - roll()));
      return deviation * radius * Math.cos(2 * Math.PI * roll());
    },

    pick<T>(items: readonly T[], weight: (item: T, index: number) => number = () => 1) {
      const weights = items.map(weight);
      let remaining = roll() * sum(weights);
      const index = weights.findIndex((share) => {
        remaining -= share;
        return remaining < 0;
      });
      return items.at(index) as T;
    },
  };
}

/** An unseeded id, for a record from outside the seeded life, such as one written by a command. */
export const randomId = () => createDice(`${Math.random()}`).id();
