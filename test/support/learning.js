// Runs a simulation, and compares the agent's beliefs with the simulation's hidden truths.
import { rmSync } from 'node:fs';
import { assemble } from '../../dist/src/boot.js';
import { betScore } from '../../dist/src/features/reading/queries.js';
import { DAY } from '../../dist/src/lib/units.js';
import { WEB_CONTENT } from '../../dist/src/simulation/facts.js';
import { createTruths, SITES } from '../../dist/src/simulation/truth.js';
import { createHome } from './home.js';

const START = Date.parse('2027-03-01T08:00:00Z');
/** No single site can give a belief this much confidence. */
const CONFIDENT = 0.8;
const LIAR = SITES.find(({ kind }) => kind === 'sensational').host;
const { facts } = WEB_CONTENT.en;

const factOf = ({ claim }) => facts.find(({ claims }) => claims.includes(claim));
const outOf = (all, counts) => [all.filter(counts).length, all.length];

/** Each figure is a pair, a count and what it is out of, so that several lives can be pooled. */
export async function liveAndMeasure(seed, days, disable = []) {
  const home = createHome({ disable });
  const { ctx } = await assemble({ home: home.folder, simulation: { seed, start: START } });
  const truths = createTruths(facts, seed, START);
  const { time, beliefs } = ctx;

  const reads = [];
  ctx.on('trace/line', ({ event, url }) => event === 'bet' && reads.push({ at: time.now(), url }));

  const isTrue = (belief) => belief.claim === truths.truth(factOf(belief), time.now());
  const held = () => beliefs.all().filter((belief) => belief.held && factOf(belief));
  const liveTo = (day) => ctx.life.live({ until: () => START + day * DAY });

  await liveTo(3);
  const early = outOf(held(), isTrue);

  // A truth can only be reversed if the old one was believed when it changed.
  const outdated = [];
  for (const fact of facts.toSorted((a, b) => truths.changesAt(a) - truths.changesAt(b))) {
    const day = (truths.changesAt(fact) - START) / DAY;
    if (!(day < days)) break;

    await liveTo(day);
    const old = truths.truth(fact, START);
    outdated.push(...held().filter(({ claim }) => claim === old));
  }
  await liveTo(days);

  const liarsShare = (from, to) =>
    outOf(
      reads.filter(({ at }) => at >= START + from * DAY && at < START + to * DAY),
      ({ url }) => url.includes(LIAR),
    );
  const lastMonth = ctx.bets.all().filter(({ at }) => Date.parse(at) > time.now() - 30 * DAY);

  const figures = {
    early,
    late: outOf(held(), isTrue),
    confident: outOf(
      held().filter(({ confidence }) => confidence >= CONFIDENT),
      isTrue,
    ),
    reversed: outOf(outdated, ({ id }) => !beliefs.get(id)?.held),
    liarFirst: liarsShare(0, 14),
    liarLast: liarsShare(days - 14, days),
    bets: betScore(lastMonth),
  };

  await ctx.dispose();
  rmSync(home.folder, { recursive: true });
  return figures;
}
