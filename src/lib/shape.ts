// Describes what a saved JSON value must look like. Damage checks use a shape to find impossible
// values, and erasure uses it to tell text from structure.
//
// A shape is a leaf, `[item]` for a list, or an object of shapes. A key that ends in "?" may be
// missing, and the key "*" stands for every other key. Keys that a shape leaves out are allowed.
// A key such as "event=act" has a further shape, for an object whose `event` is "act".
import { isDate } from './calendar.ts';
import { ORIGINS } from './origin.ts';
import { isRecord } from './validate.ts';

export interface Leaf {
  (value: unknown): boolean;
  /** What the value must be, for an error. */
  is: string;
  /**
   * What erasure does with it. It edits `prose`, and never changes `structure`. It removes the record
   * around an `id` that is erased, and around a `unit` that holds erased words.
   */
  role: 'prose' | 'structure' | 'id' | 'unit';
}

export type Shape = Leaf | readonly [Shape] | Fields;
export type Fields = { readonly [key: string]: Shape };

/** It leaves room for a time in milliseconds. */
const MAX_COUNT = 1e15;

/** It adds properties to `test`, so each leaf needs a function of its own. */
const leaf = (is: string, role: Leaf['role'], test: (value: unknown) => boolean): Leaf =>
  Object.assign(test, { is, role });

const isText = (value: unknown): value is string => typeof value === 'string';

export const isTime = (value: unknown) =>
  isText(value) && isDate(value.slice(0, 10)) && !Number.isNaN(Date.parse(value));

export const prose = leaf('text', 'prose', (value) => isText(value));
export const name = leaf('text', 'structure', (value) => isText(value));
export const id = leaf('an id', 'id', (value) => isText(value));
/** A text that is of no use in part, such as an address or a topic. */
export const unit = leaf('text', 'unit', (value) => isText(value));

export const audience = leaf(
  '"owner", "public" or "channel:id"',
  'id',
  (value) => isText(value) && /^(?:owner|public)$|:/.test(value),
);
/** A name in our own records, under a key that a plugin may use for any value. */
export const nameOrOther = leaf('a value', 'structure', () => true);

export const flag = leaf('true or false', 'structure', (value) => typeof value === 'boolean');
/** A date, with or without a time of day. */
export const time = leaf('a time', 'structure', (value) => isTime(value));
export const timeOrEmpty = leaf('a time', 'structure', (value) => value === '' || isTime(value));

export const dayOfYear = leaf('a day as MM-DD', 'structure', (value) => isDate(`2000-${value}`));

function describeRange(min: number, max: number): string {
  if (max < MAX_COUNT) return `a number from ${min} to ${max}`;
  return min > -Infinity ? `a number, ${min} or more, of a possible size` : 'a number';
}

export function number(min = -Infinity, max = Infinity): Leaf {
  const isInRange = (value: unknown) =>
    typeof value === 'number' && Number.isFinite(value) && value >= min && value <= max;
  return leaf(describeRange(min, max), 'structure', isInRange);
}

export const count = number(0, MAX_COUNT);
export const fraction = number(0, 1);

export function oneOf(...options: readonly string[]): Leaf {
  const is = `one of "${options.join('", "')}"`;
  return leaf(is, 'structure', (value) => isText(value) && options.includes(value));
}

/** The keys of a `Stamp`. */
export const stamp = { origin: oneOf(...ORIGINS), audience, 'from?': [name] } as const;

export const isList = (shape?: Shape): shape is readonly [Shape] => Array.isArray(shape);

/** The shape of one key of an object, if it has one. */
export function fieldOf(shape: Shape | undefined, key: string): Shape | undefined {
  if (typeof shape !== 'object' || isList(shape)) return undefined;
  return Object.hasOwn(shape, key) ? shape[key] : (shape[`${key}?`] ?? shape['*']);
}

function flawInFields(shape: Fields, value: Record<string, unknown>): string | undefined {
  for (const key in shape) {
    if (key === '*' || key.endsWith('?') || value[key] !== undefined) continue;

    const [tag = '', wanted] = key.split('=');
    if (wanted === undefined) return `.${key} is missing`;

    const flaw = value[tag] === wanted && flawIn(shape[key] as Shape, value);
    if (flaw) return flaw;
  }

  for (const key in value) {
    const field = value[key] === undefined ? undefined : fieldOf(shape, key);
    const flaw = field && flawIn(field, value[key]);
    if (flaw) return `.${key}${flaw}`;
  }
}

/** The first flaw, starting with its path, such as ".people[2].since is not a time". */
export function flawIn(shape: Shape, value: unknown): string | undefined {
  if (typeof shape === 'function') return shape(value) ? undefined : ` is not ${shape.is}`;
  if (!isList(shape)) return isRecord(value) ? flawInFields(shape, value) : ' is not an object';
  if (!Array.isArray(value)) return ' is not a list';

  for (const [index, item] of value.entries()) {
    const flaw = flawIn(shape[0], item);
    if (flaw) return `[${index}]${flaw}`;
  }
}

/** The value without the smallest parts that have flaws. Undefined if nothing of it can stay. */
export function withoutFlaws(shape: Shape | undefined, value: unknown): unknown {
  if (!shape || !flawIn(shape, value)) return value;
  if (typeof shape === 'function') return undefined;

  if (isList(shape)) {
    const items = Array.isArray(value) ? value.map((item) => withoutFlaws(shape[0], item)) : [];
    return items.filter((item) => item !== undefined);
  }
  if (!isRecord(value)) return undefined;

  const further = Object.entries(value).map(
    ([key, field]) => typeof field === 'string' && shape[`${key}=${field}`],
  );
  const fields: Fields = Object.assign({}, shape, ...further);
  const entries = Object.entries(value).map(([key, field]) => [
    key,
    withoutFlaws(fieldOf(fields, key), field),
  ]);
  const kept = Object.fromEntries(entries.filter(([, field]) => field !== undefined));
  return flawIn(shape, kept) ? undefined : kept;
}
