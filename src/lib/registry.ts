// The mechanism behind every `define`. It validates an item, skips it if `disable` names it, and
// removes it when its plugin stops.

import type { Context, Undo } from '../kernel.ts';
import { Fault } from './fault.ts';
import type { Schema } from './schema.ts';
import { t } from './translate.ts';
import { validate } from './validate.ts';

export interface Registry<T> {
  define(item: T): Undo;
  get(name: string): T | undefined;
  /** In the order of first definition, which a reload does not change. */
  all(): readonly T[];
  /** The name of the plugin that defined it. */
  ownerOf(name: string): string | undefined;
}

interface Rules<T> {
  /** The methods that an item must have. */
  methods?: readonly (keyof T & string)[];
  /** The schemas of its other properties. */
  properties?: Record<string, Schema>;
  required?: readonly string[];
}

/** Makes a registry for one `kind` of thing, and returns each owner's view of it. */
export function createRegistry<T extends { name: string }>(
  ctx: Context,
  kind: string,
  { methods = [], properties, required = [] }: Rules<T> = {},
): (owner: Context) => Registry<T> {
  // A name keeps its place in this map when its item is removed.
  const slots = new Map<string, { item: T; owner: string } | undefined>();
  let items: readonly T[] = [];

  const shape: Schema = {
    type: 'object',
    properties: { name: { type: 'string', minLength: 1 }, ...properties },
    required: ['name', ...required],
  };

  function check(item: T, owner: string) {
    const [error] = validate(shape, item).errors;
    if (error) throw new Fault('plugin', t`cannot define this ${kind}: ${error}`);

    const missing = methods.find((method) => typeof item[method] !== 'function');
    if (missing) throw new Fault('plugin', t`${kind} "${item.name}" needs a function "${missing}"`);

    const other = slots.get(item.name)?.owner;
    const { replaceable, pluginFiles } = ctx.config;
    const givesWay = other && replaceable?.has(`${kind}:${item.name}`) && !pluginFiles.has(other);

    if (other && !givesWay) {
      const message = t`${kind} "${item.name}" of ${owner} is already defined by ${other}`;
      throw new Fault('plugin', message, { isConflict: true });
    }
  }

  function setSlot(name: string, slot?: { item: T; owner: string }) {
    slots.set(name, slot);
    if (slot) ctx.config.defined.set(`${kind}:${name}`, slot.owner);
    else ctx.config.defined.delete(`${kind}:${name}`);

    items = [...slots.values()].flatMap((filled) => (filled ? [filled.item] : []));
  }

  return (owner) => ({
    get: (name) => slots.get(name)?.item,
    all: () => items,
    ownerOf: (name) => slots.get(name)?.owner,

    define(item) {
      if (ctx.config.disables(kind, item?.name)) return () => {};

      check(item, owner.name);
      return owner.effect(() => {
        const replaced = slots.get(item.name);
        setSlot(item.name, { item, owner: owner.name });
        return () => setSlot(item.name, replaced);
      });
    },
  });
}
