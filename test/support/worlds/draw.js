// Draws a whole web at random: its facts, its sites, who copies whom and how loosely, and what changes.
import { createDice } from '../../../dist/src/lib/dice.js';
import { DAY } from '../../../dist/src/lib/units.js';

export const START = Date.parse('2027-03-01T08:00:00Z');
export const DAYS = 40;

const MEASURES = ['depth', 'length', 'height', 'width', 'span', 'range'];
const KINDS = ['lake', 'bridge', 'tower', 'cave', 'canal', 'wall', 'tunnel', 'dam'];
/** How much of a text a ring's sites change. At 1 they share no words, only what they claim. */
const LOOSENESS = [0, 0, 0.15, 0.3, 0.5, 1];

const whole = (dice, low, high) => Math.floor(dice.between(low, high + 1));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export function wordOf(dice, syllables = whole(dice, 2, 3)) {
  return times(syllables, () => dice.pick([...'bdfgklmnprstvz']) + dice.pick([...'aeiou'])).join(
    '',
  );
}

const nameOf = (dice) => wordOf(dice, 4).replace(/^./, (first) => first.toUpperCase());

function drawFact(dice, id, valueCount, changingShare) {
  const subject = `${dice.pick(MEASURES)} of the ${nameOf(dice)} ${dice.pick(KINDS)}`;
  const base = whole(dice, 11, 80);
  const claims = times(valueCount, (index) => `The ${subject} is ${base + 100 * index} metres.`);
  const first = whole(dice, 0, valueCount - 1);
  const changesAt =
    dice.roll() < changingShare ? START + dice.between(8, DAYS - 8) * DAY : Infinity;

  const truthAt = (time) => claims[time < changesAt ? first : (first + 1) % valueCount];
  return { id, subject, claims, truthAt };
}

function drawRing(dice) {
  return {
    name: nameOf(dice),
    accuracy: dice.pick([0, 0, 0.2, 0.4]),
    looseness: dice.pick(LOOSENESS),
    /** The share of its sites' pages that are copies. The others are their own work. */
    copiedShare: dice.pick([1, 1, 0.85, 0.7]),
    credit: dice.pick(['none', 'none', 'none', 'link', 'name']),
    size: whole(dice, 2, 5),
  };
}

/** `given` replaces what would be drawn. */
export function drawWorld(seed, hasCopiers, given = {}) {
  const dice = createDice(`world ${seed}`);
  const valueCount = whole(dice, 2, 4);
  const changingShare = dice.pick([0, 0.1, 0.2]);
  const factCount = whole(dice, 25, 100);
  const honestCount = whole(dice, 3, 8);
  const drawn = {
    accuracies: times(honestCount, () => dice.between(0.65, 0.95)),
    rings: hasCopiers ? times(dice.pick([1, 1, 2]), () => drawRing(dice)) : [],
    facts: times(factCount, (id) => drawFact(dice, id, valueCount, changingShare)),
    /** Whether a site stays with its first answer, or errs afresh on each page. */
    isSteady: dice.roll() < 0.5,
  };
  const { accuracies, rings, facts, isSteady } = { ...drawn, ...given };

  const siteOf = (more) => ({
    host: `${wordOf(dice, 4)}.example`,
    share: dice.between(1, 2),
    ...more,
  });
  const sites = [
    ...accuracies.map((accuracy) => siteOf({ accuracy })),
    ...rings.flatMap((ring) => times(ring.size, () => siteOf({ accuracy: 0.6, ring }))),
  ];
  return { seed, facts, sites, rings, isSteady };
}
