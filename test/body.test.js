import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { hoursBetween, hoursOf } from '../dist/src/lib/calendar.js';
import { mean } from '../dist/src/lib/math.js';
import { DAY, HOUR } from '../dist/src/lib/units.js';
import { appFor, simulation } from './support/app.js';
import { homeFor, ROOT } from './support/home.js';

const deviation = (values) =>
  Math.sqrt(mean(values.map((value) => value ** 2)) - mean(values) ** 2);
const timeOf = ({ at }) => Date.parse(at);
const ofKind = (story, kind) => story.filter((line) => line.kind === kind);

// Each span takes in a change of daylight saving time.
const LIVES = [
  ['wren', 'Europe/London', '2027-03-01'],
  ['xiaoman', 'America/New_York', '2027-10-10'],
  ['achen', 'America/New_York', '2027-02-20'],
];

for (const [name, zone, start] of LIVES) {
  test(`${name} keeps a person's hours and pace for 60 days in ${zone}`, async (t) => {
    const home = homeFor(t, { disable: [] }, { HH_PERSONA: name, TZ: zone });
    await home.hh('dry', '--days', '60', '--seed', name, '--start', start);
    const { rhythm } = JSON.parse(
      readFileSync(join(ROOT, 'examples/personas', name, 'persona.json')),
    );
    const story = home.log('story', 'state-dry');
    const [wakes, sleeps] = [ofKind(story, 'wake'), ofKind(story, 'sleep')];

    assert.equal(new Set(story.map(({ at }) => at.slice(19))).size, 2, 'the offset changes');
    assert.deepEqual([wakes.length, sleeps.length, ofKind(story, 'orient').length], [60, 60, 60]);
    assert.equal(new Set(wakes.map(({ at }) => at.slice(0, 10))).size, 60);

    const nights = wakes
      .slice(1)
      .map((wake, index) => (timeOf(wake) - timeOf(sleeps[index])) / HOUR);
    assert.ok(
      Math.abs(mean(nights) - hoursBetween(hoursOf(rhythm.sleep), hoursOf(rhythm.wake))) < 0.5,
    );

    const bedtimes = sleeps.map(({ at }) =>
      hoursBetween(hoursOf(rhythm.wake), hoursOf(at.slice(11, 16))),
    );
    assert.ok(
      deviation(bedtimes) > 0.2 && deviation(bedtimes) < 1.2,
      `bedtime varies by ${deviation(bedtimes)} h`,
    );

    const steps = home.log('trace', 'state-dry').filter(({ event }) => event === 'act');
    assert.ok(steps.length / 60 >= 30 && steps.length / 60 <= 40);

    const gaps = steps
      .slice(1)
      .flatMap((step, index) => (step.act === 'orient' ? [] : timeOf(step) - timeOf(steps[index])));
    assert.ok(deviation(gaps) > mean(gaps));
  });
}

test('the same seed and start give the same story, byte for byte', async (t) => {
  const home = homeFor(t, { disable: [] });
  async function storyOf(seed) {
    await home.hh('dry', '--days', '3', '--seed', seed, '--start', '2027-03-09T08:00:00Z');
    return home.read('state-dry/story.jsonl');
  }

  const first = await storyOf('a');
  assert.equal(await storyOf('a'), first);
  assert.notEqual(await storyOf('b'), first);
});

test('a newborn stays awake for its first hour, at any time of day', async (t) => {
  for (const hour of ['00', '03', '05', '07', '23']) {
    const { ctx } = await appFor(t, {}, { simulation: simulation(`2027-03-01T${hour}:20:00Z`) });
    ctx.clock.advance();
    assert.equal(ctx.clock.phase(), 'awake');
    assert.ok(ctx.clock.until() - ctx.time.now() >= HOUR);
  }
});

test('after a month away it has one night and one waking, and no flood of steps', async (t) => {
  const { ctx } = await appFor(t, { disable: [] }, { simulation: simulation() });
  await ctx.life.live({ steps: 2 });
  await ctx.time.sleep(Date.parse('2027-03-31T14:00:00Z') - ctx.time.now());

  const seen = [];
  ctx.on('life/sleep', () => seen.push('sleep'));
  ctx.on('life/wake', () => seen.push('wake'));
  ctx.on('act/before', () => void seen.push('step'));
  await ctx.life.live({ until: () => Date.parse('2027-03-31T16:00:00Z') });

  assert.deepEqual(
    seen.filter((what) => what !== 'step'),
    ['sleep', 'wake'],
  );
  assert.ok(seen.length - 2 <= 10, `${seen.length - 2} steps in two hours`);
});

test('a short night leaves debt', async (t) => {
  const { ctx } = await appFor(t, {}, { simulation: simulation() });
  await ctx.life.live({ until: () => Date.parse('2027-03-02T03:00:00Z') });
  await ctx.life.hurry(1);
  assert.ok(ctx.store.doc('self.json', {}).get().sleepDebt > 3);
});

test('a tight allowance is spread over the day, and running out is said at most once', async (t) => {
  const engine = { maxUsdPerDay: 1, prices: { 'offline-deep': { input: 60, output: 60 } } };
  const { ctx, home } = await appFor(t, { engine, disable: [] }, { simulation: simulation() });
  const end = ctx.time.now() + 0.65 * DAY;
  await ctx.life.live({ until: () => end });
  ctx.store.commit();

  const spentBy = (hour) =>
    home
      .log('ledger', 'state-dry')
      .reduce((total, { at, usd = 0 }) => total + (at.slice(11, 13) < hour ? usd : 0), 0);
  assert.ok(
    spentBy('13') < 0.5 && spentBy('24') > spentBy('13') + 0.15 && spentBy('24') <= 0.85,
    `${spentBy('13')}, ${spentBy('24')}`,
  );
  assert.ok(home.log('story', 'state-dry').filter(({ text }) => /used up/.test(text)).length <= 1);
});

test('mood is pushed by an affect, loosens choice, and drifts home', async (t) => {
  const { ctx } = await appFor(t, {}, { simulation: simulation() });
  const calm = ctx.mood.temperature();

  ctx.mood.feel('delight');
  assert.ok(ctx.mood.now().valence > 0.5 && ctx.mood.temperature() > calm);
  ctx.mood.drift(48);
  assert.deepEqual(ctx.mood.now(), ctx.persona.temperament);
});
