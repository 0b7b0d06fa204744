// What is known about each site: how often its pages are worth reading, and how often its claims
// are confirmed. The two together are the site's pull.
import type { Context } from '../../kernel.ts';
import { siteOf } from '../../lib/address.ts';
import { round, toward } from '../../lib/math.ts';
import { allSources, DEFAULT_TRUST } from './queries.ts';
import { MAX_SOURCES, SOURCES, type Source, type Tally } from './state.ts';

export interface Sources {
  all(): readonly Source[];
  /** The record of the site at an address. An unknown site gets the default values. */
  of(url: string): Source;
  trustOf(site: string): number;
  /** How attractive an address is: 1 for an unknown site, and near 0 for one that is always wrong. */
  pull(url: string): number;
  /** Updates a site's `worth` after one more page. */
  learn(url: string, wasWorthIt: boolean): void;
  /** Replaces every site's tally, and recomputes its trust. */
  judge(tallies: ReadonlyMap<string, Tally>): void;
}

const UNKNOWN_SITE = { reads: 0, worth: 0.5, right: 0, wrong: 0, trust: DEFAULT_TRUST };
/** The default worth and trust each count as this many pages of experience. */
const PRIOR_PAGES = 3;
/** Worth follows about this many of the latest pages, so that it can change when a site does. */
const WORTH_WINDOW_PAGES = 30;

export function trustFrom({ right, wrong }: Tally = UNKNOWN_SITE): number {
  return (right + UNKNOWN_SITE.trust * PRIOR_PAGES) / (right + wrong + PRIOR_PAGES);
}

export function createSources({ store }: Context): Sources {
  const saved = store.open(SOURCES);
  const all = () => allSources(store);
  const of = (url: string) => find(siteOf(url));

  function find(site: string): Source {
    return all().find((one) => one.site === site) ?? { site, ...UNKNOWN_SITE };
  }

  /** Trust is squared, so that an interesting site cannot make up for being wrong. Alike sites share theirs. */
  function pull(url: string) {
    const { trust, worth, alike = [] } = of(url);
    return ((trust / UNKNOWN_SITE.trust) ** 2 * (0.5 + worth)) / (1 + alike.length);
  }

  function learn(url: string, wasWorthIt: boolean) {
    const source = of(url);
    const reads = source.reads + 1;
    const share = 1 / (Math.min(reads, WORTH_WINDOW_PAGES) + PRIOR_PAGES);
    const worth = round(toward(source.worth, Number(wasWorthIt), share));

    saved.update((state) => {
      const others = state.sources.filter(({ site }) => site !== source.site);
      state.sources = [{ ...source, reads, worth }, ...others].slice(0, MAX_SOURCES);
    });
  }

  function judge(tallies: ReadonlyMap<string, Tally>) {
    saved.update((state) => {
      for (const source of state.sources) {
        const tally: Tally = tallies.get(source.site) ?? UNKNOWN_SITE;
        source.alike = tally.alike?.length ? tally.alike : undefined;
        source.right = round(tally.right, 1);
        source.wrong = round(tally.wrong, 1);
        source.trust = round(trustFrom(tally));
      }
    });
  }

  return { all, of, trustOf: (site) => find(site).trust, pull, learn, judge };
}
