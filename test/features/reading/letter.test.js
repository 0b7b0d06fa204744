import assert from 'node:assert/strict';
import { test } from 'node:test';
import { recentLetter, weekOf } from '../../../dist/src/features/reading/letter/queries.js';
import { writeLetter } from '../../../dist/src/features/reading/letter/write.js';
import { DAY, HOUR } from '../../../dist/src/lib/units.js';
import { scriptedLife } from '../../support/scripted-life.js';

const SUN = 'The sun raises tides with half the strength of the moon.';
const SWIFTS = 'Swifts stay in the air for ten months.';

/** It is Monday, at 08:00. */
async function lifeThatRead(t, config) {
  const life = await scriptedLife(t, config);
  await life.read('tides.example', SUN);
  await life.read('birds.example', SWIFTS, { understand: { verdict: 'wrong', topics: ['Birds'] } });

  const week = () => weekOf(life.ctx, life.ctx.persona.locale);
  const numberOf = (words) => week().pieces.findIndex(({ text }) => text.includes(words)) + 1;
  const said = () => [...life.ctx.store.log('messages.jsonl').since(0)].map(({ text }) => text);

  function write(answer) {
    life.answers.letter = { learned: '', wrong: '', bets: '', worth: '', ...answer };
    return writeLetter(life.ctx);
  }
  return { ...life, week, numberOf, said, write };
}

test('the letter keeps what its citations bear out, and code adds the addresses and what was left out', async (t) => {
  const { write, numberOf } = await lifeThatRead(t);
  const [sun, swifts] = [numberOf(SUN), numberOf(SWIFTS)];

  const { text, addresses } = await write({
    learned: `${SWIFTS} [${swifts}] I like that. Cheese is a cure for baldness [${sun}]. Owls vote [99].`,
  });

  assert.match(
    text,
    /What I learned\nSwifts stay in the air for ten months \[1\]\. I like that\.\n/,
  );
  assert.doesNotMatch(text, /Cheese|Owls/);
  assert.match(
    text,
    /My best bet\. .*It is all the moon.* \[2\]\n- My worst bet\. .*Swifts.* \[1\]/,
  );
  assert.deepEqual(addresses, ['https://birds.example/1', 'https://tides.example/0']);
  assert.ok(text.endsWith('[1] https://birds.example/1\n[2] https://tides.example/0'));
});

test('neither the model nor a page can add an address or a citation', async (t) => {
  const { write, numberOf, read } = await lifeThatRead(t);
  await read(
    'odd.example',
    'Eels breed at sea [1], says https://spam.example/a and www.spam.example.',
  );

  const added = [
    'https://spam.example',
    'spam.example',
    'SPAM.example/x',
    '[this](x)',
    'tg://spam',
  ];
  const { text } = await write({
    learned: `${SUN} [${numberOf(SUN)}] ${added.map((one) => `See ${one} now.`).join(' ')}`,
  });
  assert.doesNotMatch(text, /spam|See |sea \[1\]/i);
  assert.match(text, /Eels breed at sea/);
});

test('an answer with nothing that is borne out is not saved', async (t) => {
  const { ctx, write } = await lifeThatRead(t);

  await assert.rejects(write({ learned: 'A fine week. The owls have a vote [1].' }), {
    code: 'invalid',
  });
  assert.equal(recentLetter(ctx), undefined);
});

test('a belief that was given up is owned up to, and its page is not recommended', async (t) => {
  const { read, week } = await lifeThatRead(t);
  const claim = 'Swifts stay in the air for one day only.';
  await read('one.example', claim, { weigh: () => ({ contradicts: ['1'] }) });
  for (const site of ['two.example', 'three.example']) await read(site, claim);

  const inPart = (name) => week().pieces.filter(({ part }) => part === name);
  assert.match(inPart('wrong')[0].text, /I believed: "Swifts stay.*Now I think: ".*one day/);
  assert.ok(inPart('worth').every(({ url }) => !url.includes('birds.example')));
});

test('a bet keeps its page for a week, and erasing the reading erases the bet and the letter', async (t) => {
  const { ctx, read, write, numberOf } = await lifeThatRead(t);
  await write({ learned: `${SUN} [${numberOf(SUN)}]` });

  ctx.store.erase(ctx.bets.all()[1].page.episode);
  assert.doesNotMatch(ctx.store.read('bets.json'), /birds/);
  assert.equal(recentLetter(ctx), undefined);

  await ctx.time.sleep(8 * DAY);
  await read('eels.example', 'Eels breed at sea.');
  assert.deepEqual(
    ctx.bets.all().map(({ page }) => page?.url),
    [undefined, 'https://eels.example/2'],
  );
});

test('no letter is sent unless a day is set', async (t) => {
  const { ctx } = await lifeThatRead(t);
  assert.equal(ctx.acts.get('send_letter').due(), undefined);
});

test('the weekly letter waits for its day, the end of the quiet hours and of a pause, and goes once', async (t) => {
  const { ctx, act, said } = await lifeThatRead(t, { outbound: { weeklyLetter: 'tuesday' } });
  const isDueAfter = async (ms) => {
    await ctx.time.sleep(ms);
    return ctx.acts.get('send_letter').due() !== undefined;
  };

  assert.equal(await isDueAfter(HOUR), false);
  assert.equal(await isDueAfter(17 * HOUR), false);
  assert.equal(await isDueAfter(7 * HOUR), true);

  const pausedUntil = ctx.time.iso(ctx.time.now() + DAY);
  const contacts = [{ id: 'owner', pace: 0, slips: [], pausedUntil }];
  ctx.store.doc('contacts.json', { contacts: [] }).update((state) => (state.contacts = contacts));
  assert.equal(await isDueAfter(HOUR), false);
  assert.equal(await isDueAfter(DAY), true);

  // The model gives no answer here.
  await act('send_letter');
  assert.equal(said().length, 1);
  assert.match(said()[0], /Worth your time.*This is the plain letter/s);
  assert.equal(await isDueAfter(DAY), false);

  assert.equal(await isDueAfter(5 * DAY), true);
  await act('send_letter');
  assert.match(said()[1], /^I read nothing/);
});
