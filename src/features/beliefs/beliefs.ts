// The beliefs service. A model proposes claims and says which contradict each other. Code computes
// the confidence, from the evidence and the trust in its sources.
import type { Context } from '../../kernel.ts';
import { decay, round, top } from '../../lib/math.ts';
import { inherit } from '../../lib/origin.ts';
import { isSameSentence } from '../../lib/similarity.ts';
import { DAY } from '../../lib/units.ts';
import { livedTime } from '../../loop/queries.ts';
import { appraise, reverse } from './appraise.ts';
import { createBeliefList } from './belief-list.ts';
import { lastEvidenceTime } from './confidence.ts';
import { findAlike } from './dependence.ts';
import { type Dispute, disputesOf } from './disputes.ts';
import { addPiece, type Quotation } from './evidence.ts';
import { alikeIn } from './queries.ts';
import { BELIEFS, type Belief, MAX_BELIEFS, type Reversal } from './state.ts';
import { tallySites } from './trust.ts';
import type { AlikeOf } from './voices.ts';

export interface NewEvidence extends Quotation {
  /** The id that `identify` gave the claim. */
  id: string;
  claim: string;
  topic?: string;
  /** The ids of the beliefs that the claim contradicts. */
  contradicts?: readonly string[];
}

type Pair = [Belief, Belief];

export interface Beliefs {
  all(): readonly Belief[];
  get(id: string): Belief | undefined;
  /** The beliefs most similar in wording, whether held or not. */
  about(text: string, count: number): Belief[];
  /** The id for a claim: that of a belief with the same wording, else `same`, else a new one. */
  identify(claim: string, same?: string): string;
  /** Returns the belief that the evidence supports, and the beliefs that were given up as a result. */
  addEvidence(evidence: NewEvidence): { belief: Belief; fallen: Belief[] };
  /** The pairs of held beliefs that contradict each other, and have new evidence since the last `reconcile`. */
  clashes(): Pair[];
  /** Gives up `loser`, unless it has more confidence than `winner`. Returns whether it did. */
  concede(loser: Belief, winner: Belief): boolean;
  /** Marks a pair as reconciled without giving one up. A "compatible" pair stops being rivals. */
  keepBoth(pair: Pair, as: 'undecided' | 'compatible'): void;
  /** Recomputes which sites are alike, the trust in each, and every confidence. Returns the beliefs given up. */
  review(): Belief[];
  /** Records a search for other voices on a belief. */
  markTested(belief: Belief): void;
}

/** When a belief must be removed, its value halves with each such time since its last evidence. */
const STALENESS_HALF_LIFE_MS = 180 * DAY;
/** The force of a conceded belief's evidence is multiplied by this. */
const CONCEDED_FORCE = 0.5;

const hasNewEvidence = (belief: Belief) =>
  !(Date.parse(belief.reconciledAt ?? '') >= lastEvidenceTime(belief));

export function createBeliefs({ store, time, dice, sources }: Context): Beliefs {
  const list = createBeliefList(store);
  const { all, get, about, rivalsOf } = list;
  const livedNow = () => livedTime(store, time.now());

  const disputesFor = (beliefs: readonly Belief[], alikeOf: AlikeOf = alikeIn(sources.all())) =>
    disputesOf(beliefs, rivalsOf, { lived: livedNow(), alikeOf });

  /** Returns the beliefs that were given up. */
  function appraiseAndSave(disputes: readonly Dispute[], cause: Reversal['cause']): Belief[] {
    list.save();
    return appraise(disputes, sources.trustOf, { at: time.iso(), cause });
  }

  /** Appraises beliefs that have changed, and their rivals. */
  function reappraise(changed: readonly Belief[], cause: Reversal['cause']): Belief[] {
    const affected = new Set([...changed, ...changed.flatMap(rivalsOf)]);
    return appraiseAndSave(disputesFor([...affected]), cause);
  }

  function removeLeastValuable() {
    const lived = livedNow();
    const freshness = (one: Belief) =>
      decay(lived.since(lastEvidenceTime(one)), STALENESS_HALF_LIFE_MS);
    const value = (one: Belief) => one.confidence * one.evidence.length * freshness(one);

    for (const least of top(all(), 1, (one) => -value(one))) list.remove(least);
  }

  function create({ id, claim, topic, episode }: NewEvidence): Belief {
    if (all().length >= MAX_BELIEFS) removeLeastValuable();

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
    const sameWording = about(claim, 3).find((one) => isSameSentence(one.claim, claim));
    return sameWording?.id ?? same ?? dice.id();
  }

  function addEvidence(given: NewEvidence) {
    const { id, episode, contradicts = [] } = given;
    store.claim();

    const belief = get(id) ?? create(given);
    const { origin, audience } = inherit([episode], belief);
    Object.assign(belief, { origin, audience });

    for (const rival of contradicts.flatMap((other) => get(other) ?? [])) {
      if (rival === belief || belief.rivals.includes(rival.id)) continue;
      belief.rivals.push(rival.id);
      rival.rivals.push(belief.id);
    }

    store.open(BELIEFS).update((saved) => addPiece(saved, belief, given, time.iso()));
    return { belief, fallen: reappraise([belief], 'evidence') };
  }

  function clashes(): Pair[] {
    const pairs: Pair[] = [];

    for (const belief of all()) {
      if (!belief.held) continue;

      // Comparing the ids lists each pair once.
      for (const id of belief.rivals) {
        const rival = belief.id < id ? get(id) : undefined;
        if (rival?.held && [belief, rival].some(hasNewEvidence)) pairs.push([belief, rival]);
      }
    }
    return pairs;
  }

  function keepBoth(pair: Pair, as: 'undecided' | 'compatible') {
    for (const belief of pair) {
      belief.reconciledAt = time.iso();
      if (as === 'compatible') {
        belief.rivals = belief.rivals.filter((id) => !pair.some((one) => one.id === id));
      }
    }
    reappraise(pair, 'reconcile');
  }

  function concede(loser: Belief, winner: Belief) {
    if (loser.confidence > winner.confidence) return false;

    for (const piece of loser.evidence) piece.force = round(piece.force * CONCEDED_FORCE);
    reverse(loser, [winner], { at: time.iso(), cause: 'reconcile' });
    keepBoth([loser, winner], 'undecided');
    return true;
  }

  function review() {
    if (all().length === 0) return [];

    store.claim();
    const apart = disputesFor(all(), () => []);
    const alike = findAlike(apart);
    const areAnyAlike = [...alike.values()].some((others) => others.length > 0);
    const disputes = areAnyAlike ? disputesFor(all(), (site) => alike.get(site) ?? []) : apart;
    const tallies = tallySites(disputes);

    for (const [site, others] of alike) {
      tallies.set(site, { right: 0, wrong: 0, ...tallies.get(site), alike: others });
    }
    sources.judge(tallies);
    return appraiseAndSave(disputes, 'trust');
  }

  function markTested(belief: Belief) {
    belief.testedAt = time.iso();
    list.save();
  }

  /** Undoes what erased rivals did to a belief. It stays given up while another rival is held. */
  function restore(belief: Belief, erased: ReadonlySet<string>) {
    const concessions = belief.reversals.filter(
      ({ cause, to = '' }) => cause === 'reconcile' && erased.has(to),
    );
    for (const piece of belief.evidence)
      piece.force = round(piece.force / CONCEDED_FORCE ** concessions.length);

    if (!rivalsOf(belief).some(({ held }) => held))
      reverse(belief, [], { at: time.iso(), cause: 'forget' });
  }

  store.erasers.define({
    name: 'belief',

    records: () =>
      all().map(({ id, at, claim, evidence }) => ({
        id,
        at,
        text: claim,
        voice: 'page',
        details: evidence.map(({ quote, url }) => `${quote} ${url}`).join('\n'),
        restsOn: evidence.map(({ episode }) => episode),
      })),

    remove(erased) {
      for (const belief of all()) {
        belief.evidence = belief.evidence.filter(({ episode }) => !erased.has(episode));

        // A claim that was worded from an erased page takes the words of another source.
        const [other] = belief.evidence;
        if (other && erased.has(belief.wordedBy)) {
          list.reword(belief, { claim: other.quote, wordedBy: other.episode });
        }
      }

      const gone = all().filter(({ id }) => erased.has(id));
      const defeated = gone.flatMap(rivalsOf).filter(({ id, held }) => !held && !erased.has(id));
      for (const belief of gone) list.remove(belief);

      for (const belief of new Set(defeated)) restore(belief, erased);
      reappraise(all(), 'forget');
    },
  });

  return { all, get, about, identify, addEvidence, clashes, concede, keepBoth, review, markTested };
}
