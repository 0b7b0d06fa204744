// Copies of plain objects.

/**
 * The same as `{ ...base, ...more }`, for code that runs at every step or call. A leading spread that gains a
 * key gives each copy its own hidden class in V8, which slows all code that reads those copies.
 */
export function extended<Base extends object, More extends object>(base: Base, more: More) {
  return Object.assign({}, base, more) as Omit<Base, keyof More> & More;
}
