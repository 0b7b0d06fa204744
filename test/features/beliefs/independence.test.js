import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verdictOn } from '../../../dist/src/features/reading/support.js';
import { scriptedLife } from '../../support/scripted-life.js';

const CLAIM = 'The harbour wall is ninety metres long.';
const WIRE =
  'Engineers finished their survey on Tuesday after divers spent three cold weeks measuring granite footings along the northern breakwater, officials confirmed.';
const OWN = [
  'Our reporter paced it out at low tide, dodging lobster pots and one furious gull near the lighthouse steps.',
  'Council archives hold the original drawings, inked by a Victorian surveyor whose notes mention smuggled brandy.',
  'Satellite pictures taken last spring agree, once shadows from moored trawlers have been subtracted carefully.',
];

function believer(ctx) {
  return function believe(site, claim, { text = '', links = [], credits, contradicts } = {}) {
    const url = `https://${site}.example/${ctx.dice.id()}`;
    const episode = ctx.memory.remember({ text: claim, url, origin: 'web', audience: 'public' });
    const page = { text: `${text} ${claim}`, links, credits };
    ctx.sources.learn(url, true);

    const id = ctx.beliefs.identify(claim);
    return ctx.beliefs.addEvidence({ id, claim, quote: claim, url, episode, page, contradicts })
      .belief;
  };
}

for (const [why, pageOf] of [
  ['one text', (index) => ({ text: `${OWN[index]} ${WIRE}` })],
  ['one origin', (index) => ({ text: OWN[index], links: ['https://wire.example/story'] })],
  ['one origin', (index) => ({ text: OWN[index], credits: ['Northwire'] })],
]) {
  test(`three sites with ${why} count once, and "hh why" says so`, async (t) => {
    const { ctx, home } = await scriptedLife(t);
    const believe = believer(ctx);
    const { confidence, id } = believe('a', CLAIM, pageOf(0));
    believe('b', CLAIM, pageOf(1));

    assert.equal(believe('c', CLAIM, pageOf(2)).confidence, confidence);
    ctx.beliefs.review();
    assert.deepEqual(new Set(ctx.sources.all().map(({ trust }) => trust)), new Set([0.6]));

    ctx.store.commit();
    assert.match((await home.hh('why', id, '--dry')).stdout, new RegExp(`three sites, ${why}`));
  });
}

test('the same sentence, and words that a site puts around other claims too, show no copy', async (t) => {
  const { ctx } = await scriptedLife(t);
  const believe = believer(ctx);
  const { confidence } = believe('a', CLAIM, { text: `${OWN[0]} ${WIRE}` });
  believe('a', 'The ferry leaves at noon.', { text: WIRE });

  assert.ok(believe('b', CLAIM, { text: `${OWN[1]} ${WIRE}` }).confidence > confidence + 0.1);
});

test('sites that only share their errors become one, lose trust, and are outvoted', async (t) => {
  const { ctx } = await scriptedLife(t);
  const believe = believer(ctx);
  const honest = ['h0', 'h1', 'h2', 'h3'];

  for (let fact = 0; fact < 20; fact++) {
    const claimOf = (value) => `Pier number ${fact} has ${value} lamps.`;
    const { id } = ['c0', 'c1', 'c2'].map((site) => believe(site, claimOf(7)))[0];

    // Each honest site is wrong one time in five, and two of the four speak on each fact.
    for (const site of [honest[fact % 4], honest[(fact + 1 + (fact % 3)) % 4]]) {
      const value = site === honest[fact % 4] && fact % 5 < 2 ? 7 : 5;
      believe(site, claimOf(value), { contradicts: [id] });
    }
  }
  ctx.beliefs.review();

  const sourceOf = (site) => ctx.sources.of(`https://${site}.example/`);
  assert.deepEqual(sourceOf('c0').alike.toSorted(), ['c1.example', 'c2.example']);
  assert.ok(
    honest.every((site) => !sourceOf(site).alike && sourceOf(site).trust > sourceOf('c0').trust),
  );
  assert.ok(
    ctx.beliefs.all().some(({ claim, held }) => claim === 'Pier number 2 has 5 lamps.' && held),
  );
  assert.ok(
    ctx.beliefs.all().some(({ claim, held }) => claim === 'Pier number 2 has 7 lamps.' && !held),
  );
});

test('it searches for the other side of a belief that rests on one text, among other sites', async (t) => {
  const { ctx, act, seen, answers } = await scriptedLife(
    t,
    {},
    { persona: { interests: ['tides'] } },
  );
  const believe = believer(ctx);
  for (const site of ['a', 'b']) believe(site, CLAIM, { text: WIRE });

  const find = () =>
    ['a', 'b', 'new'].map((site) => ({
      url: `https://${site}.example/${ctx.dice.id()}`,
      title: `Wall by ${site}`,
    }));
  ctx.world.searches.define({ name: 'own', find });
  answers.triage = { keep: ['1'] };
  for (let tries = 0; tries < 8; tries++) await act('search');

  const tests = seen('query').filter((prompt) => prompt.includes(CLAIM));
  assert.equal(tests.length, 1);
  assert.deepEqual(
    ctx.world.readingList
      .all()
      .filter(({ sought }) => sought)
      .map(({ title }) => title),
    ['Wall by new'],
  );
});

test('code refuses a quote that is about something else, denies the claim, or has another figure', () => {
  for (const [statement, quote, verdict] of [
    ['Swifts sleep in flight.', 'Subscribe to our newsletter for the best deals.', 'no'],
    ['The drug cures asthma.', 'The drug does not cure asthma, the trial found.', 'no'],
    ['The wall is 900 metres long.', 'The wall is 90 metres long.', 'no'],
    ['这种药能治哮喘。', '这种药不能治哮喘。', 'no'],
    ['The wall is 900 metres long.', 'The wall is 912 metres long.', 'unclear'],
    ['Swifts can sleep in flight.', 'Swifts can sleep in flight, though not for long.', 'unclear'],
    ['雨燕能在飞行中睡觉。', 'Swifts are able to sleep in the air.', 'unclear'],
    ['Swifts can sleep in the air.', 'Mauersegler schlafen während des Fluges.', 'unclear'],
    ['The sun raises tides.', 'The sun raises tides too', 'yes'],
  ]) {
    assert.equal(verdictOn({ statement, quote }), verdict, `${statement} / ${quote}`);
  }
});

test('where code cannot tell, the model says whether the quote bears out the claim', async (t) => {
  const { ctx, read, seen, answers } = await scriptedLife(t);
  answers.support = { unsupported: ['1'] };
  const quote =
    'Some sailors believe that albatrosses sleep while gliding over the southern ocean.';
  const understand = { quote, claim: 'Albatrosses sleep while gliding.' };

  await read('a.example', quote, { understand });
  assert.match(seen('support')[0], /STATEMENT: Albatrosses sleep.*QUOTE: Some sailors/);
  assert.deepEqual(ctx.beliefs.all(), []);
});
