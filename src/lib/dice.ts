// Seeded chance: the same seed gives the same rolls on every machine.
import { sum } from './math.ts';

export interface Dice {
  /** A number from 0 up to, but not including, 1. */
  roll(): number;
  between(low: number, high: number): number;
  normal(deviation: number): number;
  /** One of the items, which must not be empty, with odds in proportion to `weight`. */
  pick<T>(items: readonly T[], weight?: (item: T, index: number) => number): T;
  /** Ten hexadecimal digits, to name a record. */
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

  /** A counter, scrambled by two rounds of multiplying and shifting. */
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
      let left = roll() * sum(weights);
      const index = weights.findIndex((share) => {
        left -= share;
        return left < 0;
      });
      return items.at(index) as T;
    },
  };
}

/** For a record that no seed has a say in, such as one that a command leaves. */
export const randomId = () => createDice(`${Math.random()}`).id();
