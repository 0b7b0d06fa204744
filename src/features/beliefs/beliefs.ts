// What it holds to be so. A model proposes claims and says which of them clash; what they come to
// is counted here, from quotes and from the trust in those who wrote them.

import type { Context } from '../../kernel.ts';
import { siteOf } from '../../lib/address.ts';
import { decay, round, top } from '../../lib/math.ts';
import { inherit, type Stamped } from '../../lib/origin.ts';
import { isWordedAlike } from '../../lib/similarity.ts';
import { DAY } from '../../lib/units.ts';
import { appraise, type Occasion, reverse } from './appraise.ts';
import { createBeliefList } from './belief-list.ts';
import { watchClashes } from './clashes.ts';
import { audit, type Belief, lastHeard, type Reversal } from './evidence.ts';

export interface Testimony {
  claim: string;
  topic?: string;
  url: string;
  /** Words that the caller has found at that address. */
  quote: string;
  force?: number;
  /** The episode of reading it. */
  episode: Stamped;
  /** The id that `identify` gave the claim, and those of the beliefs that it contradicts. */
  id: string;
  contradicts?: readonly string[];
}

export interface Beliefs {
  all(): readonly Belief[];
  get(id: string): Belief | undefined;
  /** The nearest in wording, whether held or not. */
  about(text: string, count: number): Belief[];
  /** The id of the belief with these words, else `same`, which has the claim in others, else a new one. */
  identify(claim: string, same?: string): string;
  /** Takes in what a source says. Returns the belief that it spoke for, and those that fell. */
  hear(testimony: Testimony): { belief: Belief; fallen: Belief[] };
  /** The pairs that it holds though they clash, and has not weighed since it last heard of them. */
  clashes(): [Belief, Belief][];
  /** Gives up one of a pair, unless the evidence favours it. Returns whether it did. */
  concede(loser: Belief, winner: Belief): boolean;
  /** Leaves a pair standing: as undecided, or as no clash after all. */
  leave(pair: [Belief, Belief], as: 'undecided' | 'compatible'): void;
  /** Judges every source by the others, and every belief by its sources. Returns those that fell. */
  review(): Belief[];
}

declare module '../../kernel.ts' {
  interface Services {
    beliefs: Beliefs;
  }
}

/** Past this many, those that are weakest and longest unheard of go. */
const MAX_BELIEFS = 600;
const STALE_AFTER = 180 * DAY;
const MAX_EVIDENCE = 8;
/** What is left of the force of evidence that it has thought over and decided against. */
const DOUBTED = 0.5;

export const name = 'beliefs';
export const inject = ['store', 'time', 'dice', 'memory', 'sources'];

export function apply(ctx: Context) {
  const { time, sources } = ctx;
  const list = createBeliefList(ctx.store);
  const { all, get, about } = list;
  const { clashes, suspect } = watchClashes(ctx.store, list);

  function occasion(cause: Reversal['cause']): Occasion {
    return { at: time.iso(), cause, trust: sources.trustOf };
  }

  function reappraise(beliefs: readonly Belief[], cause: Reversal['cause']): Belief[] {
    const fallen = appraise(beliefs.map(list.matter), occasion(cause));
    suspect(beliefs);
    list.touch();
    return fallen;
  }

  function create({ id, claim, topic, episode }: Testimony): Belief {
    if (all().length >= MAX_BELIEFS) {
      const value = (one: Belief) =>
        one.confidence * one.evidence.length * decay(time.now() - lastHeard(one), STALE_AFTER);
      for (const least of top(all(), 1, (one) => -value(one))) list.remove(least);
    }

    const { origin, audience } = inherit([episode]);
    const belief: Belief = {
      id,
      at: time.iso(),
      claim,
      wordedBy: episode.id,
      topic,
      confidence: 0,
      held: false,
      origin,
      audience,
      evidence: [],
      rivals: [],
      reversals: [],
      history: [],
    };
    list.add(belief);
    return belief;
  }

  function identify(claim: string, same?: string) {
    const twin = about(claim, 3).find((one) => isWordedAlike(one.claim, claim));
    return twin?.id ?? same ?? ctx.dice.id();
  }

  function hear(testimony: Testimony) {
    const { id, url, quote, force = 1, episode, contradicts = [] } = testimony;
    ctx.store.claim();

    const belief = get(id) ?? create(testimony);
    const { origin, audience } = inherit([episode], belief);
    Object.assign(belief, { origin, audience });

    // A site that repeats itself is not heard twice, nor louder.
    const site = siteOf(url);
    const earlier = belief.evidence.find((piece) => piece.site === site);
    const piece = { at: time.iso(), url, site, quote, force: round(earlier?.force ?? force) };
    belief.evidence = [
      ...belief.evidence.filter((other) => other !== earlier),
      { ...piece, episode: episode.id },
    ].slice(-MAX_EVIDENCE);

    for (const rival of contradicts.flatMap((other) => get(other) ?? [])) {
      if (rival === belief || belief.rivals.includes(rival.id)) continue;
      belief.rivals.push(rival.id);
      rival.rivals.push(belief.id);
    }
    return { belief, fallen: reappraise(list.changed([belief]), 'evidence') };
  }

  function leave(pair: [Belief, Belief], as: 'undecided' | 'compatible') {
    for (const belief of pair) {
      belief.reconciledAt = time.iso();
      if (as === 'compatible') {
        belief.rivals = belief.rivals.filter((id) => !pair.some((one) => one.id === id));
      }
    }
    reappraise(list.changed(pair), 'reconcile');
  }

  function concede(loser: Belief, winner: Belief) {
    if (loser.confidence > winner.confidence) return false;

    for (const piece of loser.evidence) piece.force = round(piece.force * DOUBTED);
    reverse(loser, [winner], occasion('reconcile'));
    leave([loser, winner], 'undecided');
    return true;
  }

  function review() {
    if (all().length === 0) return [];

    sources.judge(audit(all().map(list.matter)));
    return reappraise(all(), 'trust');
  }

  ctx.memory.holders.define({
    name: 'belief',

    records: () =>
      all().map(({ id, claim, evidence, wordedBy }) => ({
        id,
        text: claim,
        restsOn: evidence.map(({ episode }) => episode),
        names: [wordedBy],
      })),

    remove(gone) {
      for (const belief of all()) {
        belief.evidence = belief.evidence.filter(({ episode }) => !gone.has(episode));

        // The words of a forgotten page go with it, and another source's take their place.
        const [other] = belief.evidence;
        if (other && gone.has(belief.wordedBy)) {
          list.reword(belief, { claim: other.quote, wordedBy: other.episode });
        }
      }
      for (const belief of all().filter(({ id }) => gone.has(id))) list.remove(belief);
      reappraise(list.changed(all()), 'forget');
    },
  });

  ctx.provide('beliefs', () => ({
    all,
    get,
    about,
    identify,
    hear,
    clashes,
    concede,
    leave,
    review,
  }));
}
