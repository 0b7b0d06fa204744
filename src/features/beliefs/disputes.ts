// Turns the evidence for a belief and for its rivals into votes. Each voice has one vote, however many
// sites and pages it has.
import { decay, mean } from '../../lib/math.ts';
import { DAY } from '../../lib/units.ts';
import type { LivedTime } from '../../loop/queries.ts';
import type { Belief, Evidence } from './state.ts';
import { type AlikeOf, voicesOf } from './voices.ts';

export interface Vote {
  belief: Belief;
  sites: string[];
  /** Of its latest page, in lived time, where now is 0. */
  time: number;
  force: number;
  /** From 0 to 1. A site whose pages disagree splits its vote between the sides. */
  share: number;
}

/** A belief, its rivals, and the votes for any of them. */
export interface Dispute {
  belief: Belief;
  rivals: readonly Belief[];
  votes: readonly Vote[];
}

/** When a site splits its vote, a page counts half after this long, since the site may have corrected it. */
export const PAGE_HALF_LIFE_MS = 14 * DAY;

/** What a voice says for one side, whichever dispute that side is in. */
interface Statement extends Omit<Vote, 'share'> {
  /** For each of `sites`, how many of its pages say it. */
  pages: number[];
}

function statementOf(belief: Belief, evidence: readonly Evidence[], lived: LivedTime): Statement {
  const ages = evidence.map(({ at }) => lived.since(Date.parse(at)));
  // A floor keeps a site's only page from vanishing with age.
  const freshness = ages.map((age) => Math.max(1e-9, decay(age, PAGE_HALF_LIFE_MS)));

  return {
    belief,
    sites: evidence.map(({ site }) => site),
    time: -Math.min(...ages),
    force: mean(evidence.map(({ force }) => force)),
    pages: evidence.map(({ pages = 1 }, index) => pages * (freshness[index] as number)),
  };
}

function votesFrom(statements: readonly Statement[]): Vote[] {
  const pagesBySite = new Map<string, number>();

  for (const { sites, pages } of statements) {
    sites.forEach((site, index) => {
      pagesBySite.set(site, (pagesBySite.get(site) ?? 0) + (pages[index] as number));
    });
  }

  return statements.map(({ belief, sites, time, force, pages }) => {
    const shareOf = (site: string, index: number) =>
      (pages[index] as number) / (pagesBySite.get(site) as number);
    return { belief, sites, time, force, share: Math.max(...sites.map(shareOf)) };
  });
}

export function disputesOf(
  beliefs: readonly Belief[],
  rivalsOf: (one: Belief) => Belief[],
  { lived, alikeOf }: { lived: LivedTime; alikeOf: AlikeOf },
) {
  /** Each side is part of several disputes, so this is worked out once. */
  const prepared = new Map<Belief, Statement[]>();

  function statementsFor(side: Belief): Statement[] {
    const statements =
      prepared.get(side) ??
      voicesOf(side.evidence, alikeOf).map(({ evidence }) => statementOf(side, evidence, lived));

    prepared.set(side, statements);
    return statements;
  }

  return beliefs.map((belief): Dispute => {
    const rivals = rivalsOf(belief);
    const statements = statementsFor(belief).concat(...rivals.map(statementsFor));
    return { belief, rivals, votes: votesFrom(statements) };
  });
}
