// What it has learned of each site: how often a page there is worth reading, and how often what
// the site says has proved right. Together they are its pull.

import type { Context } from '../../kernel.ts';
import { siteOf } from '../../lib/address.ts';
import { round, toward } from '../../lib/math.ts';
import type { Store } from '../../store/store.ts';

export interface Tally {
  right: number;
  wrong: number;
}

export interface Source extends Tally {
  site: string;
  reads: number;
  /** The chance that a page there is worth reading. */
  worth: number;
  /** The chance that what it says is so. */
  trust: number;
}

export interface Sources {
  all(): readonly Source[];
  /** The record of the site behind an address, or a stranger's. */
  of(url: string): Source;
  trustOf(site: string): number;
  /** How much it is drawn to an address: 1 for a stranger, and near 0 for a proven liar. */
  pull(url: string): number;
  /** Moves a site's worth by the surprise of one more page. */
  learn(url: string, wasWorthIt: boolean): void;
  /** Replaces every site's tally of right and wrong. */
  judge(tallies: ReadonlyMap<string, Tally>): void;
}

declare module '../../kernel.ts' {
  interface Services {
    sources: Sources;
  }
}

/** Past this many, the one read longest ago is dropped. */
const MAX_SOURCES = 500;
const STRANGER = { reads: 0, worth: 0.5, right: 0, wrong: 0, trust: 0.6 };
/** A stranger's worth and trust each count as this many pages of experience. */
const BENEFIT_OF_DOUBT = 3;
/** Worth follows about this many of the latest pages, so that a site can change. */
const MEMORY_PAGES = 30;

export const sourcesDoc = (store: Store) => store.doc('sources.json', { sources: [] as Source[] });

export function trustFrom({ right, wrong }: Tally = STRANGER): number {
  return (right + STRANGER.trust * BENEFIT_OF_DOUBT) / (right + wrong + BENEFIT_OF_DOUBT);
}

export const name = 'sources';
export const inject = ['store'];

export function apply(ctx: Context) {
  const doc = sourcesDoc(ctx.store);
  const all = () => doc.get().sources;
  const find = (site: string) => all().find((one) => one.site === site) ?? { site, ...STRANGER };
  const of = (url: string) => find(siteOf(url));

  /** Trust counts twice over, so that no amount of excitement makes up for being wrong. */
  function pull(url: string) {
    const { trust, worth } = of(url);
    return (trust / STRANGER.trust) ** 2 * (0.5 + worth);
  }

  function learn(url: string, wasWorthIt: boolean) {
    const source = of(url);
    const reads = source.reads + 1;
    const share = 1 / (Math.min(reads, MEMORY_PAGES) + BENEFIT_OF_DOUBT);
    const worth = round(toward(source.worth, Number(wasWorthIt), share));

    doc.update((state) => {
      const others = state.sources.filter(({ site }) => site !== source.site);
      state.sources = [{ ...source, reads, worth }, ...others].slice(0, MAX_SOURCES);
    });
  }

  function judge(tallies: ReadonlyMap<string, Tally>) {
    doc.update((state) => {
      for (const source of state.sources) {
        const tally = tallies.get(source.site) ?? STRANGER;
        source.right = round(tally.right, 1);
        source.wrong = round(tally.wrong, 1);
        source.trust = round(trustFrom(tally));
      }
    });
  }

  const trustOf = (site: string) => find(site).trust;
  ctx.provide('sources', () => ({ all, of, trustOf, pull, learn, judge }));
}
