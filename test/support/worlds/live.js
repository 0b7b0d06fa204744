// Lets a whole simulated life read a drawn world, with a scripted model that reports each page faithfully
// and cannot see what is true. Then it compares the beliefs, and a plain vote over the same pages, with the truth.
import { rmSync } from 'node:fs';
import { assemble } from '../../../dist/src/boot.js';
import { createDice } from '../../../dist/src/lib/dice.js';
import { sum } from '../../../dist/src/lib/math.js';
import { DAY } from '../../../dist/src/lib/units.js';
import { itemNumber, materialIn } from '../../../dist/src/simulation/model/material.js';
import { createHome, OUTSIDE } from '../home.js';
import { DAYS, START } from './draw.js';
import { webOf } from './web.js';

function answersFor({ seed }, { factIn }) {
  const dice = createDice(`model ${seed}`);
  const claimIn = (text) => factIn(text)?.claims.find((claim) => text.includes(claim));
  const score = () => Math.round(dice.between(3, 9));

  return {
    triage: (material) => ({ keep: material('headlines').slice(0, 3).map(itemNumber) }),
    query: (material) => ({ query: material('subject').join(' ') }),
    bet: () => ({ expect: 'It gives a figure.', chance: score() }),

    understand(material) {
      const claim = claimIn(material('page').join(' ')) ?? '';
      const rest = { verdict: 'partly', topics: ['figures'], question: '' };
      return { found: claim || 'Nothing.', quote: claim, claim, worth: score(), ...rest };
    },

    weigh(material) {
      const [claim] = material('claim');
      const isOnIt = (line) => factIn(line) === factIn(claim);
      const others = material('statements').filter((line) => isOnIt(line) && !line.includes(claim));
      const answers = itemNumber(material('questions').find(isOnIt));
      return { same: 'none', contradicts: others.slice(0, 3).map(itemNumber), answers };
    },

    reconcile(material) {
      const question = `What is the ${factIn(material('first')[0]).subject}?`;
      return { keep: 'unsure', reason: 'The sources differ.', question };
    },

    ponder: (material) => ({
      thought: 'Not yet.',
      settledBy: 'none',
      missing: material('question')[0],
    }),
  };
}

/** A tie counts as the share of the tied claims that is true. */
function plainVote(claims, truth) {
  const countOf = (claim) => claims.filter((one) => one === claim).length;
  const most = Math.max(...claims.map(countOf));
  const winners = [...new Set(claims)].filter((claim) => countOf(claim) === most);
  return winners.includes(truth) ? 1 / winners.length : 0;
}

/** Each figure is a count and what it is out of. `inspect(ctx)` sees the life before it ends. */
export async function readWorld(world, { days = DAYS, inspect } = {}) {
  const home = createHome({ disable: [...OUTSIDE, 'plugin:offline'], web: { minDelayMs: 0 } });
  let ctx;
  const web = webOf(world, () => ctx.time.now());
  const simulation = { seed: world.seed, start: START, web: web.transport };
  ({ ctx } = await assemble({ home: home.folder, simulation }));

  const answers = answersFor(world, web);
  const claimsRead = new Map();
  const hostsRead = [];

  ctx.world.senses.define({ name: 'world', pull: web.headlines });
  ctx.world.searches.define({ name: 'world', find: web.search });
  ctx.on('trace/line', ({ event, url }) => event === 'bet' && hostsRead.push(new URL(url).host));

  ctx.on('offline/answer', (request) => {
    const answer = answers[request.name]?.(materialIn(request));
    const fact = request.name === 'understand' && web.factIn(answer.claim);
    if (fact) claimsRead.set(fact, [...(claimsRead.get(fact) ?? []), answer.claim]);
    return answer;
  });

  await ctx.life.live({ until: () => START + days * DAY });

  const truthOf = (fact) => fact.truthAt(ctx.time.now());
  const held = ctx.beliefs.all().filter((belief) => belief.held);
  const heldTrue = held.filter(({ claim }) => claim === truthOf(web.factIn(claim)));
  const votes = [...claimsRead].map(([fact, claims]) => plainVote(claims, truthOf(fact)));
  const lately = hostsRead.slice(-100);
  const isCopier = (host) => world.sites.some((site) => site.host === host && site.ring);

  const figures = {
    ours: [heldTrue.length, held.length],
    vote: [sum(votes), votes.length],
    known: [heldTrue.length, votes.length],
    copiersRead: [lately.filter(isCopier).length, lately.length],
    pages: [hostsRead.length, 1],
  };

  await inspect?.(ctx);
  await ctx.dispose();
  rmSync(home.folder, { recursive: true });
  return figures;
}
