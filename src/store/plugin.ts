// The door to the state folder, as a service.

import type { Context } from '../kernel.ts';
import { messageOf } from '../lib/fault.ts';
import { createRegistry, type Registry } from '../lib/registry.ts';
import { t } from '../lib/translate.ts';
import { planErasure } from './erasure/plan.ts';
import type { Erased, Eraser, Erasure, Target } from './erasure/types.ts';
import { HEALTH, PLUGIN_DOCUMENTS } from './state.ts';
import { openStore } from './store.ts';
import type { Doc, Store, StoreOptions } from './types.ts';

export interface StoreService extends Store {
  /** A document of this plugin's own: `plugins/NAME.json` in the state. */
  own<T extends object>(defaults: T): Doc<T>;
  /** Define an eraser for records that have an id, or for data that does not hold their words as text. */
  erasers: Registry<Eraser>;
  /** The same registry, as another plugin sees it. */
  erasersOf(owner: Context): Registry<Eraser>;
  /** Erases the record whose id starts with `prefix`, and all that derives from it, from every file. */
  erase(prefix: string, options?: { preview?: boolean }): Erased[];
  planErasure(target: Target): Erasure;
}

declare module '../kernel.ts' {
  interface Services {
    store: StoreService;
  }
}

export const name = 'store';
export const inject = ['config', 'time'];

export function apply(ctx: Context, options: StoreOptions) {
  const store = openStore(options);
  const erasersOf = createRegistry<Eraser>(ctx, 'eraser', { methods: ['records', 'remove'] });
  ctx.effect(() => store.close);

  function reportFailure(eraser: Eraser, error: unknown) {
    const plugin = ctx.config.blame(erasersOf(ctx).ownerOf(eraser.name));
    const message = t`${plugin}: its eraser failed, so its data may hold what was erased: ${messageOf(error)}`;
    store
      .open(HEALTH)
      .update((all) => (all[`eraser ${eraser.name}`] = { since: ctx.time.iso(), message }));
  }

  const plan = (target: Target) => planErasure(store, erasersOf(ctx).all(), target, reportFailure);

  function erase(id: string, { preview = false } = {}) {
    if (!preview) store.claim();

    const erasure = plan({ id });
    if (!preview) erasure.apply();
    return erasure.records;
  }

  ctx.provide('store', (owner) => ({
    ...store,
    erasersOf,
    erasers: erasersOf(owner),
    erase,
    planErasure: plan,
    own: (defaults) =>
      store.doc(`${PLUGIN_DOCUMENTS.file}/${encodeURIComponent(owner.name)}.json`, defaults),
  }));
}
