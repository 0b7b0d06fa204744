// Offers records to the model by number. The schema lists the numbers, so only a real one comes back.
import * as s from './schema.ts';

const NONE = 'none';

export function numbered<T>(items: readonly T[], textOf: (item: T) => string) {
  const numbers = items.map((_, index) => `${index + 1}`);
  const at = (number: string): T | undefined => items[Number(number) - 1];

  return {
    lines: items.map((item, index) => `${index + 1}. ${textOf(item)}`),
    at,
    each: (chosen: readonly string[]) => [...new Set(chosen)].flatMap((number) => at(number) ?? []),

    oneOrNone: (description: string) => s.choice([NONE, ...numbers], { description }),

    /** An empty enum is no valid schema, so with nothing on offer the list can hold only "none". */
    some: (maxItems: number, description: string) =>
      s.array(s.choice(numbers.length > 0 ? numbers : [NONE]), { maxItems, description }),
  };
}
