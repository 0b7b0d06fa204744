// How far it trusts each site to be worth its time, learned from the bets it has settled there.
import type { Context } from '../kernel.ts';
import { siteOf } from '../lib/address.ts';
import { clamp, round } from '../lib/math.ts';

interface Source {
  site: string;
  /** From 0 to 1. */
  trust: number;
  reads: number;
}

export interface Sources {
  trust(url: string): number;
  /** Moves trust in a page's site by a surprise, from -1 to 1. */
  learn(url: string, surprise: number): void;
}

declare module '../kernel.ts' {
  interface Services {
    sources: Sources;
  }
}

/** Past this many, the one read longest ago is dropped. */
const MAX_SOURCES = 500;
const STRANGER = { trust: 0.5, reads: 0 };
const LEARNING_RATE = 0.2;
/** No site is written off for good, or beyond doubt. */
const TRUST_RANGE = [0.05, 0.95] as const;

export const name = 'sources';
export const inject = ['store'];

export function apply(ctx: Context) {
  const doc = ctx.store.doc('sources.json', { sources: [] as Source[] });

  function find(url: string): Source {
    const site = siteOf(url);
    return doc.get().sources.find((source) => source.site === site) ?? { site, ...STRANGER };
  }

  function learn(url: string, surprise: number) {
    const { site, trust, reads } = find(url);
    const moved = {
      site,
      trust: round(clamp(trust + LEARNING_RATE * surprise, ...TRUST_RANGE)),
      reads: reads + 1,
    };

    doc.update((state) => {
      state.sources = [moved, ...state.sources.filter((source) => source.site !== site)].slice(
        0,
        MAX_SOURCES,
      );
    });
  }

  ctx.provide('sources', () => ({ trust: (url) => find(url).trust, learn }));
}
