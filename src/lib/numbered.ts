// Lets a model choose among items by number. The schema lists the numbers as an enum, so the model
// can only name an item that was offered.
import * as s from './schema.ts';

const NONE = 'none';

export function numbered<T>(items: readonly T[], textOf: (item: T) => string) {
  const numbers = items.map((_, index) => `${index + 1}`);
  const itemAt = (number: string): T | undefined => items[Number(number) - 1];

  return {
    /** The items as a prompt shows them. */
    lines: items.map((item, index) => `${index + 1}. ${textOf(item)}`),

    itemAt,
    itemsAt: (chosen: readonly string[]) =>
      [...new Set(chosen)].flatMap((number) => itemAt(number) ?? []),

    /** The schema of a choice of one item, or of none. */
    oneOrNone: (description: string) => s.choice([NONE, ...numbers], { description }),

    /** The schema of a choice of several. An empty enum is invalid, so "none" stands in for it. */
    upTo: (maxItems: number, description: string) =>
      s.array(s.choice(numbers.length > 0 ? numbers : [NONE]), { maxItems, description }),
  };
}
