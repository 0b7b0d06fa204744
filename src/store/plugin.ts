// The door to the state folder, as a service.
import type { Context } from '../kernel.ts';
import { createRegistry, type Registry } from '../lib/registry.ts';
import { type Erased, type Eraser, erase } from './erasure.ts';
import { PLUGIN_DOCUMENTS } from './state.ts';
import { openStore } from './store.ts';
import type { Doc, Store, StoreOptions } from './types.ts';

export interface StoreService extends Store {
  /** A document of this plugin's own: `plugins/NAME.json` in the state. */
  own<T extends object>(defaults: T): Doc<T>;
  /** Define an eraser for records that can reach a prompt, so that `hh forget` finds them. */
  erasers: Registry<Eraser>;
  /** The same registry, as another plugin sees it. */
  erasersOf(owner: Context): Registry<Eraser>;
  /** Erases the record whose id starts with `prefix`, and every record that derives from it. */
  erase(prefix: string, options?: { preview?: boolean }): Erased[];
}

declare module '../kernel.ts' {
  interface Services {
    store: StoreService;
  }
}

export const name = 'store';
export const inject = ['config'];

export function apply(ctx: Context, options: StoreOptions) {
  const store = openStore(options);
  const erasersOf = createRegistry<Eraser>(ctx, 'eraser', { methods: ['records', 'remove'] });
  ctx.effect(() => store.close);

  ctx.provide('store', (owner) => ({
    ...store,
    erasersOf,
    erasers: erasersOf(owner),
    erase: (prefix, how = {}) => erase(erasersOf(ctx).all(), prefix, how),
    own: (defaults) =>
      store.doc(`${PLUGIN_DOCUMENTS.file}/${encodeURIComponent(owner.name)}.json`, defaults),
  }));
}
